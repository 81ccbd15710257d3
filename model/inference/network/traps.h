#pragma once

#include "model/inference/network/sampling.h"

namespace bayesboard {

/// Whether all the settings that the evidence leaves possible can be reached from one another by changing one
/// variable at a time. An ε counts as a zero, since a sampler would wait as good as for ever to pass it.
Trap trapOf(const Query &query, WorkBudget &budget);

} // namespace bayesboard
