#pragma once

#include "model/explain/solution/panel.h"
#include "model/explain/solution/step_player.h"
#include "model/topics/naive_bayes/outline.h"

namespace bayesboard {

/// What a slide shows beside the board: the rows that are counted, the likelihood tables so far, and the
/// charts.
QList<Panel> naiveBayesPanels(const StepPlayer &player, StepPlace place);

} // namespace bayesboard
