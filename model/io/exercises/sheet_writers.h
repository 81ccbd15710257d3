#pragma once

#include "model/explain/exercises/worksheets.h"
#include "model/io/handouts/page_style.h"

namespace bayesboard {

// Worksheets for programs and for the web. In each, a user's text stays text.

/// As the manual describes it. Released fields never change.
QByteArray sheetsJsonOf(const Worksheets &sheets, bool withAnswers);
/// The key as a workbook: a row for each sheet, and a column for each blank.
QByteArray keyWorkbookOf(const Worksheets &sheets, const handout::PageStyle &style);
/// One HTML file that marks its own answers, and loads nothing.
QByteArray practicePageOf(const Worksheets &sheets, const handout::PageStyle &style);
/// Moodle XML: a category with a cloze question for each sheet.
QByteArray moodleQuizOf(const Worksheets &sheets, const handout::PageStyle &style);

/// The steps of the working as HTML, without those that are the same in every lesson.
QStringList workingHtmlOf(const Exercise &exercise, const handout::PageStyle &style);

} // namespace bayesboard
