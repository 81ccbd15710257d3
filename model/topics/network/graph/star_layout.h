#pragma once

#include "model/inference/network/dag.h"

#include <QRectF>
#include <optional>

namespace bayesboard {

/// Naive Bayes with many attributes would be one long thin layer, so they are set round the class instead.
/// Nothing for a graph of another shape.
std::optional<QList<QRectF>> starLayout(const Parents &parents, const QList<QSizeF> &sizes);

} // namespace bayesboard
