#pragma once

#include "model/bayes/derivation.h"
#include "model/steps/board.h"

namespace bayesboard {

/// The board as it stands at a step. Nothing that a later step reveals is shown.
Board boardAt(const Derivation &derivation, int index);

} // namespace bayesboard
