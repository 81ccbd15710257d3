#include "model/topics/network/graph/star_layout.h"

#include <algorithm>

namespace bayesboard {
namespace {

/// Boxes in a row or a column, round the origin.
struct Rank {
    QList<QRectF> boxes;
    QSizeF size;
};

Rank rankOf(const QList<QSizeF> &sizes, Qt::Orientation way) {
    constexpr double gap = 18;
    Rank rank;
    QRectF bounds;
    for (const QSizeF size : sizes) {
        rank.boxes.append({way == Qt::Horizontal ? QPointF(bounds.right() + gap, -size.height() / 2)
                                                 : QPointF(-size.width() / 2, bounds.bottom() + gap),
                           size});
        bounds |= rank.boxes.last();
    }
    for (QRectF &box : rank.boxes) {
        box.translate(-bounds.center());
    }
    rank.size = bounds.size();
    return rank;
}

/// The hub, then the leaves above it, on its left, on its right and below it.
QList<QRectF> framed(QSizeF hub, const QList<QSizeF> &leaves, qsizetype onEachSide) {
    constexpr double roomForArcs = 58;
    const qsizetype above = leaves.size() / 2 - onEachSide;
    const Rank top = rankOf(leaves.first(above), Qt::Horizontal);
    const Rank left = rankOf(leaves.mid(above, onEachSide), Qt::Vertical);
    const Rank right = rankOf(leaves.mid(above + onEachSide, onEachSide), Qt::Vertical);
    const Rank bottom = rankOf(leaves.mid(above + 2 * onEachSide), Qt::Horizontal);
    const double sideWidth = std::max(left.size.width(), right.size.width());
    const double across = std::max({hub.width() / 2 + 2 * roomForArcs, top.size.width() / 2 - sideWidth,
                                    bottom.size.width() / 2 - sideWidth});
    const double down = std::max({hub.height(), left.size.height(), right.size.height()}) / 2 + roomForArcs;
    QList<QRectF> boxes;
    const auto place = [&](const Rank &rank, QPointF middle) {
        for (const QRectF &box : rank.boxes) {
            boxes.append({(box.topLeft() + middle).toPoint(), box.size()});
        }
    };
    place(rankOf({hub}, Qt::Horizontal), {});
    place(top, {0, -down - top.size.height() / 2});
    place(left, {-across - left.size.width() / 2, 0});
    place(right, {across + right.size.width() / 2, 0});
    place(bottom, {0, down + bottom.size.height() / 2});
    return boxes;
}

/// The width of the smallest view, of the usual shape, that holds them.
double viewWidthFor(const QList<QRectF> &boxes) {
    constexpr double usualAspect = 1.7;
    QRectF bounds;
    for (const QRectF &box : boxes) {
        bounds |= box;
    }
    return std::max(bounds.width(), bounds.height() * usualAspect);
}

} // namespace

std::optional<QList<QRectF>> starLayout(const Parents &parents, const QList<QSizeF> &sizes) {
    constexpr int longestLayer = 5;
    const auto hub = static_cast<int>(parents.indexOf(QList<int>()));
    if (sizes.size() - 1 <= longestLayer || parents.count(QList{hub}) != sizes.size() - 1) {
        return std::nullopt;
    }
    QList<QSizeF> leaves = sizes;
    leaves.removeAt(hub);
    QList<QRectF> best = framed(sizes[hub], leaves, 0);
    // Among hundreds, a few more or fewer on a side make no difference.
    const qsizetype stride = 1 + leaves.size() / 60;
    for (qsizetype onEachSide = stride; onEachSide <= leaves.size() / 3; onEachSide += stride) {
        if (const QList<QRectF> boxes = framed(sizes[hub], leaves, onEachSide);
            viewWidthFor(boxes) < viewWidthFor(best)) {
            best = boxes;
        }
    }
    best.move(0, hub);
    return best;
}

} // namespace bayesboard
