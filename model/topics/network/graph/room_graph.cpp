#include "model/topics/network/graph/room_graph.h"

#include "model/base/names.h"
#include "model/explain/handout/fitting.h"
#include "model/lesson/query_edits.h"
#include "model/topics/network/graph/arc_routes.h"
#include "model/topics/network/graph/beliefs.h"
#include "model/topics/network/graph/diagram.h"
#include "model/topics/network/graph/layers.h"
#include <QTransform>

namespace bayesboard {

namespace {

/// Of the diagram's units, to the em.
constexpr double nodeEm = 20;

QStringList wordsOn(const Query &query, int index, const Highlights &highlights) {
    const Node &node = query.nodes[index];
    const int state = highlights.states.value(index, node.observed);
    QStringList words{shortened(node.name, 16)};
    if (state != unobserved) {
        return words << "= " + shortened(node.states[state].text, 12);
    }
    // While states are being given, each node keeps the room for one.
    if (!highlights.states.isEmpty()) {
        return words << QString();
    }
    return query.asked.contains(index) && query.method != Method::Separation ? words << "?" : words;
}

LiveEditor observer(const Node &node) {
    QStringList states;
    for (const Label &state : node.states.mid(0, 12)) {
        states << state.text;
    }
    return [name = node.name, states,
            seen = node.observed == unobserved ? QString() : node.states[node.observed].text] {
        return LiveEdit{shortened(name), seen, states + QStringList{QString()}, false,
                        [=](const QString &state) { return edits::observe(name, state); }};
    };
}

void addNode(handout::Drawing &drawing, const Query &query, int index, const QRectF &box,
             const Highlights &highlights) {
    const Node &node = query.nodes[index];
    const bool isGone = highlights.gone.contains(index);
    const bool isInHand = highlights.inHand.contains(index);
    const bool isAsked = query.asked.contains(index);
    if (!isGone) {
        drawing.patches.append({box,
                                isInHand  ? std::optional(1)
                                : isAsked ? std::optional(0)
                                          : std::nullopt,
                                node.observed != unobserved || isInHand ? 0.3 : 0.1});
        drawing.lines.append({handout::outlineOf(box)});
    }
    if (highlights.blocking.contains(index)) {
        const QRectF frame = box.adjusted(-0.12, -0.12, 0.12, 0.12);
        drawing.lines.append({handout::outlineOf(frame), {}, true});
        drawing.words.append({frame.topRight() + QPointF(0.6, 0.8), Span{"×"}, 1.4, true, true});
    }
    double baseline = box.top();
    for (const QString &word : wordsOn(query, index, highlights)) {
        drawing.words.append({{box.center().x(), baseline += 1.2}, Span{word}, 1, true, !isGone});
    }
    if (node.role != Node::Role::NumberOrText && !isAsked) {
        drawing.handles.append({box, observer(node)});
    }
}

} // namespace

std::optional<handout::Figure> roomGraph(const Query &query, const Highlights &highlights) {
    constexpr int mostNodes = 20;
    constexpr QSizeF largest(45, 25);
    if (query.nodes.size() > mostNodes) {
        return std::nullopt;
    }
    QList<QSizeF> sizes;
    for (int node = 0; node < query.nodes.size(); ++node) {
        const QStringList words = wordsOn(query, node, highlights);
        double width = highlights.states.isEmpty() ? 0 : 3.5;
        for (const QString &word : words) {
            width = std::max(width, 1.1 * handout::estimatedWidth(maths::name(word)));
        }
        sizes << QSizeF(width + 1, 0.5 + 1.2 * static_cast<double>(words.size())) * nodeEm;
    }
    const LayeredLayout layout = layeredLayout(parentsOf(query.nodes), sizes);
    QRectF bounds;
    QList<ArcPath> arcs;
    for (int child = 0; child < query.nodes.size(); ++child) {
        bounds |= layout.boxes[child];
        for (const int parent : query.nodes[child].parents) {
            arcs.append({parent, child,
                         routeOfArc(layout.boxes, parent, child, layout.lanes.value({parent, child}))});
            bounds |= arcs.last().points.boundingRect();
        }
    }
    const QTransform toSlide =
        QTransform::fromScale(1 / nodeEm, 1 / nodeEm).translate(-bounds.left(), -bounds.top());
    handout::Figure figure{{}, handout::Drawing{.size = bounds.size() / nodeEm}};
    handout::Drawing &drawing = figure.drawing;
    for (const ArcPath &arc : std::as_const(arcs)) {
        const bool isFaint = highlights.gone.contains(arc.parent) || highlights.gone.contains(arc.child) ||
                             !highlights.path.isEmpty();
        const std::optional<int> colour =
            highlights.lightsArc(arc.parent, arc.child) ? std::optional(1) : std::nullopt;
        drawing.lines.append(
            {{toSlide.map(arc.points), colour, !isFaint}, {toSlide.map(arc.arrowhead()), colour, !isFaint}});
    }
    for (int index = 0; index < query.nodes.size(); ++index) {
        addNode(drawing, query, index, toSlide.mapRect(layout.boxes[index]), highlights);
        figure.sketch << nodeDescription(query, index, {});
    }
    figure.description = figure.sketch.join('\n');
    return drawing.size.boundedTo(largest) == drawing.size ? std::optional(figure) : std::nullopt;
}

} // namespace bayesboard
