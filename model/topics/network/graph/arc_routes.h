#pragma once

#include <QPolygonF>
#include <QRectF>

namespace bayesboard {

/// From the edge of one box to that of another: straight if the way is clear, else down its lanes, else by
/// the bend that passes behind the least.
QPolygonF routeOfArc(const QList<QRectF> &boxes, int parent, int child, const QList<QRectF> &lanes);

} // namespace bayesboard
