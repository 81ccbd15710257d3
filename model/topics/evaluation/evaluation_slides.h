#pragma once

#include "model/explain/solution/panel.h"
#include "model/explain/solution/step_player.h"
#include "model/topics/evaluation/evaluation.h"

namespace bayesboard {

/// The measures, after the test and its matrix, and before the baseline and the ROC curve.
QList<LazyStep> presentedEvaluation(const Evaluation &evaluation, const QList<LazyStep> &measures);
QList<Panel> evaluationPanels(const Evaluation &evaluation, const StepPlayer &player);
/// Beside that of always naming the commonest class.
handout::Chart accuracyChart(const Evaluation &evaluation);

} // namespace bayesboard
