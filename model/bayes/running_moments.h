#pragma once

#include "model/bayes/number_counts.h"

#include <algorithm>

namespace bayesboard {

/// Welford's method, which keeps a small spread accurate around a large mean.
inline void addNumber(Moments &moments, double number) {
    const long double distance = number - moments.mean;
    moments.least = moments.n == 0 ? number : std::min(moments.least, number);
    moments.greatest = moments.n == 0 ? number : std::max(moments.greatest, number);
    moments.mean += distance / ++moments.n;
    moments.squares += distance * (number - moments.mean);
}

} // namespace bayesboard
