#pragma once

#include "model/io/handouts/page_style.h"

namespace bayesboard::handout {

enum class LatexClass { Article, Beamer };

/// All that comes before \begin{document}, with the engine and fonts that the body's characters need.
QString latexPreamble(const QString &body, const PageStyle &style, LatexClass kind = LatexClass::Article);

/// With each character that a text font may lack given to a command of the preamble.
QString withFallbackFonts(const QString &body);

} // namespace bayesboard::handout
