#pragma once

#include "model/explain/exercises/worksheets.h"
#include "model/explain/handout/handout.h"

namespace bayesboard {

/// Each sheet from a new page, with no answer and no note anywhere.
handout::Handout exerciseSheets(const Worksheets &sheets);
/// A table for quick marking, and then every sheet's answers.
handout::Handout answerKey(const Worksheets &sheets);
/// "007", and then any number and name, for the file of one student.
QString fileEndingOf(const Worksheet &sheet);
/// "2 points"
QString pointsText(int points);
/// Whether the task's quantity says all that its prompt does.
bool speaksForItself(const Task &task);

} // namespace bayesboard
