#pragma once

#include "model/inference/network/query.h"

#include <QPolygonF>
#include <QRectF>

namespace bayesboard {

/// A node as a box: its name over a row for each state that is shown.
struct NodeBox {
    static constexpr double headHeight = 25;
    static constexpr double rowHeight = 20;

    QRectF frame;
    /// The first few, and always the observed one.
    QList<int> states;
    /// How many more there are, for a last row to say.
    int otherStates = 0;
    double labelWidth = 0;

    QRectF head() const { return {frame.topLeft(), QSizeF(frame.width(), headHeight)}; }
    QRectF row(qsizetype place) const;
    // The three parts of a row.
    QRectF label(qsizetype place) const;
    QRectF bar(qsizetype place, double share = 1) const;
    QRectF figure(qsizetype place) const;
};

struct ArcPath {
    int parent = 0;
    int child = 0;
    /// From the edge of one box to the edge of the other, bending round those between.
    QPolygonF points;

    /// The three corners of its head, the tip in the middle.
    QPolygonF arrowhead() const;
    double distanceTo(QPointF point) const;
};

/// A network's picture, in units of which its text is 14 high.
struct Diagram {
    QList<NodeBox> boxes;
    QList<ArcPath> arcs;
    QRectF bounds;

    /// The topmost.
    std::optional<int> nodeAt(QPointF point) const;
    /// The nearest node that lies that way.
    std::optional<int> neighbourOf(int node, QPointF direction) const;
    /// Of every node, so that moving one leaves the others where they are.
    QMap<QString, QPointF> places(const Query &query) const;
};

/// In layers, unless there are places. A node that then has none goes under the others.
Diagram diagramOf(const Query &query, const QMap<QString, QPointF> &places);
/// Small enough for a large network: a node has only its name, and its state if that is observed.
Diagram namesDiagramOf(const Query &query);

} // namespace bayesboard
