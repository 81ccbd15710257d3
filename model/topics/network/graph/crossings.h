#pragma once

#include "model/inference/network/dag.h"

namespace bayesboard {

/// The variables of each layer, from left to right.
using Layers = QList<QList<int>>;

/// The same layers, each in an order in which few arcs cross. Arcs join neighbouring layers.
/// It sorts by the neighbours' mean place and swaps pairs, from a few fixed shuffles, and keeps the best.
Layers untangled(const Layers &layers, const Parents &parents);

} // namespace bayesboard
