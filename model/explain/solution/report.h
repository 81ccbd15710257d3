#pragma once

#include "model/explain/solution/solution.h"
#include "model/explain/solution/step_player.h"
#include "model/inference/naive_bayes/derivation.h"
#include <QJsonArray>
#include <QJsonObject>

namespace bayesboard {

// A solution on paper and for scripts.

/// The mathematics of a board.
handout::Blocks boardBlocks(const Board &board);
/// The current step's title and sentence, and the whole board as it stands.
handout::Blocks shownBlocks(const StepPlayer &player);
/// One step of the working, without its figures.
handout::Blocks stepBlocks(const LazyStep &named, const Step &step, int index);
/// The steps that are printed, with their figures, under a heading.
handout::Blocks workingBlocks(const QList<LazyStep> &steps);

handout::Handout handoutOf(const QString &title, const Solution &solution);

/// As the manual describes it. Released fields never change.
QJsonObject jsonOf(const Solution &solution);
/// The fields "prediction" and "classes".
QJsonObject scoresJson(const QList<ClassWorking> &workings, bool exact);
/// With the fields "evidence", "log_evidence" and "free_parameters" too.
QJsonObject answerJson(const QList<ClassWorking> &workings, bool exact,
                       const std::optional<FreeParameters> &parameters);
/// Null if a double cannot hold it.
QJsonValue doubleJson(const Real &number);

} // namespace bayesboard
