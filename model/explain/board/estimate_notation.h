#pragma once

#include "model/explain/board/formula.h"
#include "model/inference/naive_bayes/estimate.h"

namespace bayesboard {

/// An estimate with its counts showing: 2/3, 0/3 → ε, (2 + 1)/(3 + 3).
Formula speltEstimate(const Tally &tally, const Smoothing &smoothing);

/// As it stands in a product, where 0/3 → ε is just ε.
Formula factorEstimate(const Tally &tally, const Smoothing &smoothing);

/// "kept", "Laplace +1"
QString ruleSummary(const Smoothing &smoothing);

} // namespace bayesboard
