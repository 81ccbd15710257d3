#pragma once

#include "model/explain/board/board.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/topics/naive_bayes/outline.h"

namespace bayesboard {

/// The board as it stands at a step. Nothing that a later step reveals is shown.
/// Of a product of hundreds of factors, it has the stretch that the step is in.
Board boardAt(const Derivation &derivation, StepPlace place);
/// At the last step, with every factor.
Board wholeBoard(const Derivation &derivation);

} // namespace bayesboard
