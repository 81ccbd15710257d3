#pragma once

#include "model/explain/handout/handout.h"
#include "model/io/handouts/page_style.h"

// The formats that need no fonts. In each, a user's text stays text.
namespace bayesboard::handout {

QString textOf(const Handout &document);

/// GitHub's dialect, with fractions between dollar signs.
QString markdownOf(const Handout &document);

/// One file with MathML, which loads nothing else.
QString htmlOf(const Handout &document, const PageStyle &style);

/// For a page of another writer's: the blocks alone, their style sheet, and the page around a head and a
/// body.
QString htmlBodyOf(const Blocks &blocks, const PageStyle &style);
QString htmlStyleOf(const PageStyle &style);
QString htmlPageOf(const QString &title, const QString &head, const QString &body);
/// A whole file, whose first line names the engine to compile it with.
QString latexOf(const Handout &document, const PageStyle &style);

/// Headings, paragraphs and formulas to paste into a slide, needing only amsmath.
QString latexExcerptOf(const Blocks &blocks);

/// For a document that has latexPreamble, in lines of so many ems.
QString latexBodyOf(const Blocks &blocks, const PageStyle &style, double ems);

} // namespace bayesboard::handout
