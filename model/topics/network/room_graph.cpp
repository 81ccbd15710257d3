#include "model/topics/network/room_graph.h"

#include "model/base/names.h"
#include "model/explain/handout/fitting.h"
#include "model/lesson/query_edits.h"
#include "model/topics/network/arc_routes.h"
#include "model/topics/network/diagram.h"
#include "model/topics/network/layers.h"
#include "model/topics/network/network_solution.h"
#include <QTransform>

namespace bayesboard {

namespace {

/// Of the diagram's units, to the em.
constexpr double nodeEm = 20;

QStringList wordsOn(const Query &query, int index) {
    const Node &node = query.nodes[index];
    const QString state = node.observed == unobserved ? (index == query.asked ? "?" : QString())
                                                      : "= " + shortened(node.states[node.observed].text, 12);
    return state.isEmpty() ? QStringList{shortened(node.name, 16)}
                           : QStringList{shortened(node.name, 16), state};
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

} // namespace

std::optional<handout::Figure> roomGraph(const Query &query, const QString &inHand) {
    constexpr int mostNodes = 20;
    constexpr QSizeF largest(45, 25);
    if (query.nodes.size() > mostNodes) {
        return std::nullopt;
    }
    QList<QSizeF> sizes;
    for (int node = 0; node < query.nodes.size(); ++node) {
        const QStringList words = wordsOn(query, node);
        double width = 0;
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
        drawing.lines.append({{toSlide.map(arc.points), {}, true}, {toSlide.map(arc.arrowhead()), {}, true}});
    }
    for (int index = 0; index < query.nodes.size(); ++index) {
        const Node &node = query.nodes[index];
        const QRectF box = toSlide.mapRect(layout.boxes[index]);
        const bool isInHand = shortened(node.name) == inHand;
        drawing.patches.append({box,
                                isInHand               ? std::optional(1)
                                : index == query.asked ? std::optional(0)
                                                       : std::nullopt,
                                node.observed != unobserved || isInHand ? 0.3 : 0.1});
        drawing.lines.append({handout::outlineOf(box)});
        double baseline = box.top();
        for (const QString &word : wordsOn(query, index)) {
            drawing.words.append({{box.center().x(), baseline += 1.2}, Span{word}, 1, true, true});
        }
        if (node.role != Node::Role::NumberOrText && index != query.asked) {
            drawing.handles.append({box, observer(node)});
        }
        figure.sketch << nodeDescription(query, index, {});
    }
    figure.description = figure.sketch.join('\n');
    return drawing.size.boundedTo(largest) == drawing.size ? std::optional(figure) : std::nullopt;
}

} // namespace bayesboard
