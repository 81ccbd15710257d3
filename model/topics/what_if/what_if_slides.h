#pragma once

#include "model/explain/solution/panel.h"
#include "model/explain/solution/step_player.h"
#include "model/topics/what_if/comparison.h"
#include "model/topics/what_if/flips.h"

namespace bayesboard::what_if {

struct Findings {
    Flips flips;
    QList<Alternative> comparison;
};

/// The steps that a room gets after the odds: the weights, the flips and the other rules. Other tools come
/// only if they are asked for.
QList<LazyStep> findingSteps(const Lesson &lesson);
/// `findings` is null while they are being worked out.
QList<Panel> whatIfPanels(const StepPlayer &player, const Findings *findings);

} // namespace bayesboard::what_if
