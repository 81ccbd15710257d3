#include "model/topics/network/graph/diagram.h"

#include "model/base/names.h"
#include "model/explain/handout/fitting.h"
#include "model/topics/network/graph/arc_routes.h"
#include "model/topics/network/graph/layers.h"

#include <QLineF>

#include <cmath>

namespace bayesboard {

namespace {

constexpr double boxPadding = 8;
constexpr double barWidth = 44;
constexpr double figureWidth = 50;

double guessedWidth(const QString &text) {
    return std::ceil(14 * handout::estimatedWidth(maths::name(shortened(text, 28))));
}

NodeBox boxOfNode(const Node &node) {
    constexpr int mostStates = 7;
    NodeBox box;
    for (int state = 0; state < (node.size() > mostStates ? mostStates - 1 : node.size()); ++state) {
        box.states << state;
    }
    if (node.observed > box.states.last()) {
        box.states.last() = node.observed;
    }
    box.otherStates = node.size() - static_cast<int>(box.states.size());
    for (const int state : std::as_const(box.states)) {
        box.labelWidth = std::max(box.labelWidth, guessedWidth(node.states[state].text) * 1.1 +
                                                      (node.role == Node::Role::Class ? 20 : 6));
    }
    const double beside = 2 * boxPadding + barWidth + figureWidth;
    const double width = std::min(
        240.0, std::max(box.labelWidth + beside, guessedWidth(node.name) * 1.1 + 2 * boxPadding + 18));
    box.labelWidth = width - beside;
    const qsizetype rows = box.states.size() + (box.otherStates > 0 ? 1 : 0);
    box.frame.setSize({width, NodeBox::headHeight + static_cast<double>(rows) * NodeBox::rowHeight + 4});
    return box;
}

LayeredLayout placedLayout(const QList<NodeBox> &boxes, const Query &query,
                           const QMap<QString, QPointF> &places) {
    QList<QSizeF> sizes;
    std::ranges::transform(boxes, std::back_inserter(sizes),
                           [](const NodeBox &box) { return box.frame.size(); });
    LayeredLayout layout = layeredLayout(parentsOf(query.nodes), sizes);
    QRectF taken;
    for (int node = 0; node < boxes.size(); ++node) {
        if (places.contains(query.nodes[node].name)) {
            layout.boxes[node].moveTo(places[query.nodes[node].name]);
            taken |= layout.boxes[node];
        }
    }
    QPointF free = taken.bottomLeft() + QPointF(0, 40);
    for (int node = 0; node < boxes.size() && !taken.isNull(); ++node) {
        if (!places.contains(query.nodes[node].name)) {
            layout.boxes[node].moveTo(free);
            free.rx() += sizes[node].width() + 20;
        }
    }
    return layout;
}

Diagram arranged(const QList<NodeBox> &boxes, const Query &query, const QMap<QString, QPointF> &places) {
    Diagram diagram{boxes};
    const LayeredLayout layout = placedLayout(boxes, query, places);
    for (int child = 0; child < query.nodes.size(); ++child) {
        diagram.boxes[child].frame = layout.boxes[child];
        diagram.bounds |= layout.boxes[child];
        for (const int parent : query.nodes[child].parents) {
            diagram.arcs.append(
                {parent, child,
                 routeOfArc(layout.boxes, parent, child, layout.lanes.value({parent, child}))});
            diagram.bounds |= diagram.arcs.last().points.boundingRect();
        }
    }
    return diagram;
}

} // namespace

QRectF NodeBox::row(qsizetype place) const {
    return {frame.left() + 3, frame.top() + headHeight + 1 + static_cast<double>(place) * rowHeight,
            frame.width() - 6, rowHeight};
}

QRectF NodeBox::label(qsizetype place) const {
    return {frame.left() + boxPadding, row(place).top(), labelWidth, rowHeight};
}

QRectF NodeBox::bar(qsizetype place, double share) const {
    return {label(place).right() + 2, row(place).top() + 4, (barWidth - 2) * share, rowHeight - 8};
}

QRectF NodeBox::figure(qsizetype place) const {
    return {bar(place).right(), row(place).top(), figureWidth + 2, rowHeight};
}

QPolygonF ArcPath::arrowhead() const {
    QLineF shaft(points.last(), points[std::max<qsizetype>(0, points.size() - 3)]);
    shaft = QLineF::fromPolar(11, shaft.angle());
    const QPointF wing = QPointF(shaft.dy(), -shaft.dx()) * 0.4;
    return QList{points.last() + shaft.p2() + wing, points.last(), points.last() + shaft.p2() - wing};
}

double ArcPath::distanceTo(QPointF point) const {
    double least = HUGE_VAL;
    for (qsizetype end = 1; end < points.size(); ++end) {
        const QPointF along = points[end] - points[end - 1];
        const double part = QPointF::dotProduct(point - points[end - 1], along) /
                            std::max(1e-9, QPointF::dotProduct(along, along));
        least = std::min(least, QLineF(point, points[end - 1] + along * std::clamp(part, 0.0, 1.0)).length());
    }
    return least;
}

std::optional<int> Diagram::nodeAt(QPointF point) const {
    for (auto node = static_cast<int>(boxes.size()) - 1; node >= 0; --node) {
        if (boxes[node].frame.contains(point)) {
            return node;
        }
    }
    return std::nullopt;
}

std::optional<int> Diagram::neighbourOf(int node, QPointF direction) const {
    std::optional<int> nearest;
    double least = HUGE_VAL;
    for (int other = 0; other < boxes.size(); ++other) {
        const QPointF way = boxes[other].head().center() - boxes[node].head().center();
        const double ahead = QPointF::dotProduct(way, direction);
        if (const double cost = ahead + 3 * (way - direction * ahead).manhattanLength();
            ahead > 1 && cost < least) {
            least = cost;
            nearest = other;
        }
    }
    return nearest;
}

QMap<QString, QPointF> Diagram::places(const Query &query) const {
    QMap<QString, QPointF> all;
    for (int node = 0; node < boxes.size(); ++node) {
        all[query.nodes[node].name] = boxes[node].frame.topLeft();
    }
    return all;
}

Diagram diagramOf(const Query &query, const QMap<QString, QPointF> &places) {
    QList<NodeBox> boxes;
    std::ranges::transform(query.nodes, std::back_inserter(boxes), boxOfNode);
    return arranged(boxes, query, places);
}

Diagram namesDiagramOf(const Query &query) {
    QList<NodeBox> boxes;
    for (const Node &node : query.nodes) {
        NodeBox &box = boxes.emplaceBack();
        const bool isObserved = node.observed != unobserved;
        const double width = 1.1 * std::max(guessedWidth(node.name),
                                            isObserved ? guessedWidth(node.states[node.observed].text) : 0);
        box.states << (isObserved ? QList{node.observed} : QList<int>());
        box.labelWidth = width;
        box.frame.setSize({width + 2 * boxPadding + (query.asked.contains(boxes.size() - 1) ? 14 : 0),
                           NodeBox::headHeight + (isObserved ? NodeBox::rowHeight + 4 : 1)});
    }
    return arranged(boxes, query, {});
}

} // namespace bayesboard
