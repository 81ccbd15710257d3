#pragma once

#include "model/explain/handout/handout.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/lesson/lesson_content.h"
#include "model/topics/naive_bayes/likelihoods.h"
#include "model/topics/naive_bayes/outline.h"

// Each takes a derivation that has rows. What is too large for paper is cut, with a remark that says so.
namespace bayesboard::handout {

/// The training table and the likelihoods.
Blocks dataSections(const Table &table, const Counts &counts, const Derivation &derivation);
Blocks printedLines(const Derivation &derivation, StepPlace place, const QList<Formula> &all);
Blocks stepFigures(const LessonContent &content, const Counts &counts, const Derivation &derivation,
                   StepPlace place);
/// The two charts.
Blocks comparisonSection(const Derivation &derivation, Scale scoreScale);

Blocks scoreChartBlocks(const Derivation &derivation, StepPlace place, Scale scale);
Blocks posteriorChartBlocks(const Derivation &derivation, StepPlace place);
/// For one of curveColumns().
Blocks bellChartBlocks(const LessonContent &content, const Counts &counts, int column);

/// The priors, and the likelihoods of so many values.
Tabular likelihoodTable(const Likelihoods &likelihoods, int mostValues);

} // namespace bayesboard::handout
