#pragma once

#include "model/explain/handout/handout.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/lesson/lesson_content.h"

#include "model/explain/solution/solution.h"
#include "model/lesson/lesson.h"
#include "model/topics/what_if/comparison.h"
#include "model/topics/what_if/flips.h"
#include <QJsonObject>

// The blocks and the JSON take a derivation that has rows.
namespace bayesboard::what_if {

/// The weights, the flips and the comparison, to follow a working.
handout::Blocks whatIfBlocks(const LessonContent &content, const Counts &counts,
                             const Derivation &derivation);

/// Its steps are the odds, and its handout first says what the case is and then has whatIfBlocks.
Solution whatIfSolution(const Lesson &lesson);

/// As docs/what-if.md describes.
QJsonObject whatIfJson(const LessonContent &content, const Counts &counts, const Derivation &derivation);

handout::Tabular flipsTable(const Flips &flips, const LessonContent &content, const Derivation &derivation);
handout::Tabular comparisonTable(const QList<Alternative> &comparison, const Derivation &derivation);

} // namespace bayesboard::what_if
