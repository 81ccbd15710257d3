#pragma once

#include "model/inference/network/sampling.h"
#include "model/topics/network/methods/working.h"

namespace bayesboard {

/// One variable's turn in the first sample: its random number and the state that this picks, or its evidence
/// and the weight.
NetworkStep drawStep(const std::shared_ptr<const Sampling> &run, int index);
/// Of a whole sample: the product of the evidence's entries.
EpsilonMultiple weightOf(const Query &query, const QList<int> &states);

} // namespace bayesboard
