#pragma once

#include "model/inference/network/dag.h"

#include <QMap>
#include <QRectF>

namespace bayesboard {

struct LayeredLayout {
    QList<QRectF> boxes;
    /// By parent and child: the gap that is kept for their arc in each layer between them.
    QMap<std::pair<int, int>, QList<QRectF>> lanes;
};

/// Places boxes of these sizes in layers, with arcs pointing down and crossing little; or else as a
/// starLayout.
LayeredLayout layeredLayout(const Parents &parents, const QList<QSizeF> &sizes);

} // namespace bayesboard
