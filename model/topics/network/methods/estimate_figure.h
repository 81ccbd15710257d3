#pragma once

#include "model/explain/handout/drawing.h"
#include "model/inference/network/sampling.h"

namespace bayesboard {

/// The estimate for one setting against the number of samples, on a logarithmic axis, with a line at the
/// exact answer if that is known.
handout::Figure estimateFigure(const Sampling &run, qint64 setting, const std::optional<Real> &exact);

} // namespace bayesboard
