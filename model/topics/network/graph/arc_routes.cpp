#include "model/topics/network/graph/arc_routes.h"

#include <algorithm>
#include <cmath>

namespace bayesboard {
namespace {

QPointF edgeCrossing(const QRectF &box, QPointF inside, QPointF outside) {
    for (int halving = 0; halving < 10; ++halving) {
        const QPointF middle = (inside + outside) / 2;
        (box.contains(middle) ? inside : outside) = middle;
    }
    return outside;
}

/// Just inside the edge that faces the other box, or the middle if they are side by side.
QPointF anchorTowards(const QRectF &box, const QRectF &other) {
    constexpr double inset = 5;
    const double lean =
        std::clamp((other.center().x() - box.center().x()) / 8, -box.width() / 3, box.width() / 3);
    if (other.top() > box.bottom()) {
        return {box.center().x() + lean, box.bottom() - inset};
    }
    return other.bottom() < box.top() ? QPointF(box.center().x() + lean, box.top() + inset) : box.center();
}

/// A parabola from one box to the other, `bend` off the straight line.
QPolygonF curveBetween(const QRectF &from, const QRectF &to, double bend) {
    constexpr int pieces = 32;
    const QPointF start = anchorTowards(from, to);
    const QPointF along = anchorTowards(to, from) - start;
    const QPointF across = QPointF(along.y(), -along.x()) / std::max(1.0, std::hypot(along.x(), along.y()));
    const QRectF target = to.marginsAdded({2, 2, 2, 2});
    QPolygonF points;
    QPointF before = start;
    for (int piece = 1; piece <= pieces; ++piece) {
        const double part = static_cast<double>(piece) / pieces;
        const QPointF point = start + along * part + across * bend * 4 * part * (1 - part);
        if (points.isEmpty() && !from.contains(point)) {
            points << edgeCrossing(from, before, point);
        }
        if (!points.isEmpty() && target.contains(point)) {
            return points << edgeCrossing(target, point, before);
        }
        if (!points.isEmpty()) {
            points << point;
        }
        before = point;
    }
    return QList{from.center(), to.center() + QPointF(0, 1)}; // one box covers the other
}

/// Straight down each lane, and in an S from one to the next.
QPolygonF curveThrough(const QRectF &from, const QList<QRectF> &lanes, const QRectF &to) {
    QPolygonF points{QPointF(anchorTowards(from, lanes.first()).x(), from.bottom() + 0.5)};
    const auto swingTo = [&](QPointF end, double firstPull, double lastPull) {
        constexpr int pieces = 12;
        const QPointF start = points.last();
        const QPointF drop(0, end.y() - start.y());
        for (int piece = 1; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const double u = 1 - t;
            points << u * u * (1 + 2 * t) * start + 3 * u * t * (u * firstPull - t * lastPull) * drop +
                          t * t * (1 + 2 * u) * end;
        }
    };
    for (const QRectF &lane : lanes) {
        swingTo({lane.center().x(), lane.top() + 8}, points.size() == 1 ? 0.1 : 0.6, 0.6);
        swingTo({lane.center().x(), lane.bottom() - 8}, 0.3, 0.3);
    }
    swingTo({anchorTowards(to, lanes.last()).x(), to.top() - 2}, 0.6, 0.15);
    return points;
}

qsizetype pointsHidden(const QPolygonF &points, const QList<QRectF> &boxes, int parent, int child) {
    const QRectF span = points.boundingRect().marginsAdded({6, 6, 6, 6});
    qsizetype hidden = 0;
    for (int node = 0; node < boxes.size(); ++node) {
        if (node != parent && node != child && span.intersects(boxes[node])) {
            const QRectF room = boxes[node].marginsAdded({5, 2, 5, 2});
            hidden += std::ranges::count_if(points, [&](QPointF point) { return room.contains(point); });
        }
    }
    return hidden;
}

} // namespace

QPolygonF routeOfArc(const QList<QRectF> &boxes, int parent, int child, const QList<QRectF> &lanes) {
    constexpr qsizetype mostAvoided = 150;
    constexpr int widestBend = 168;
    constexpr int bendStep = 24;
    const QRectF &from = boxes[parent];
    const QRectF &to = boxes[child];
    QPolygonF best = curveBetween(from, to, 0);
    qsizetype fewest = boxes.size() > mostAvoided ? 0 : pointsHidden(best, boxes, parent, child);
    const auto consider = [&](const QPolygonF &points) {
        if (const qsizetype hidden = pointsHidden(points, boxes, parent, child); hidden < fewest) {
            fewest = hidden;
            best = points;
        }
    };
    if (!lanes.isEmpty() && from.bottom() < lanes.first().top() && lanes.last().bottom() < to.top()) {
        consider(curveThrough(from, lanes, to));
    }
    for (int bend = bendStep; bend <= widestBend && fewest > 0; bend += bendStep) {
        consider(curveBetween(from, to, bend));
        consider(curveBetween(from, to, -bend));
    }
    return best;
}

} // namespace bayesboard
