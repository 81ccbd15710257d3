#include "ui/pages/network/graph_painter.h"

#include "model/base/tr.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"

#include <QPainter>

namespace bayesboard {

namespace {

/// Of a fixed size, since the painter does the zooming.
QFont graphFont(int pixels, bool bold = false) {
    QFont font = fonts::text(pixels, bold ? QFont::Bold : QFont::Normal);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawArrow(QPainter &painter, const ArcPath &arc, const QColor &colour, qreal width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(arc.points);
    painter.setBrush(colour);
    painter.drawPolygon(arc.arrowhead());
}

constexpr qreal goneOpacity = 0.35;

class GraphPainter {
public:
    GraphPainter(QPainter &painter, const NetworkTopic &topic, const GraphMarks &marks)
        : m_painter(painter), m_topic(topic), m_query(topic.query()), m_marks(marks),
          m_selected(topic.selected()), m_highlights(topic.highlights()) {}

    void drawArc(qsizetype index) {
        const ArcPath &arc = m_topic.diagram().arcs[index];
        m_painter.setOpacity(m_highlights.gone.contains(arc.parent) || m_highlights.gone.contains(arc.child)
                                 ? goneOpacity
                                 : 1);
        if (m_highlights.lightsArc(arc.parent, arc.child)) {
            drawArrow(m_painter, arc, colours().currentEdge, 7);
        }
        const bool isAdded = !m_query.hasOwnGraph && m_query.nodes[arc.parent].role != Node::Role::Class;
        if (m_marks.chosenArc == index) {
            drawArrow(m_painter, arc, colours().ofClass(0), 3.2);
        } else {
            drawArrow(m_painter, arc, isAdded ? colours().ink : colours().quiet, isAdded ? 2.2 : 1.3);
        }
    }

    void drawNode(int index) {
        const Node &node = m_query.nodes[index];
        const NodeBox &box = m_topic.diagram().boxes[index];
        const bool isObserved = node.observed != unobserved;
        m_painter.setOpacity(1);
        drawHalo(index);
        drawRounded(m_painter, box.frame, colours().paper);
        m_painter.setOpacity(m_highlights.gone.contains(index) ? goneOpacity : 1);
        const bool isMarked = (m_query.asked.contains(index) && m_query.method != Method::Separation) ||
                              !node.problem.isEmpty();
        drawRounded(m_painter, box.head().adjusted(1, 1, -1, 0), headColour(index));
        drawLabel(m_painter, box.head().adjusted(8, 0, isMarked ? -18 : -2, 0), node.name, m_bold,
                  isObserved ? colours().paper : colours().ink);
        if (isMarked) {
            drawLabel(m_painter, box.head().adjusted(0, 0, -7, 0), node.problem.isEmpty() ? "?" : "⚠", m_bold,
                      isObserved ? colours().paper : colours().ink, Qt::AlignRight);
        }
        for (qsizetype place = 0; place < box.states.size(); ++place) {
            drawState(index, place);
        }
        if (box.otherStates > 0) {
            drawLabel(m_painter, box.row(box.states.size()).adjusted(5, 0, 0, 0),
                      Tr::tr("and %L1 more").arg(box.otherStates), m_plain, colours().quiet);
        }
        const bool isPicked = index == m_selected;
        const qreal pickedWidth = m_marks.hasFocus && index == m_selected ? 3 : 2;
        drawRounded(m_painter, box.frame, Qt::transparent, isPicked ? colours().focus : colours().faint,
                    isPicked ? pickedWidth : 1);
        if (index == m_marks.hovered && node.role != Node::Role::NumberOrText) {
            m_painter.setPen(QPen(colours().paper, 1.5));
            m_painter.setBrush(colours().focus);
            m_painter.drawEllipse(arcHandleOf(box), 6.5, 6.5);
        }
    }

private:
    void drawHalo(int index) {
        const QRectF halo = m_topic.diagram().boxes[index].frame.adjusted(-6, -6, 6, 6);
        if (m_highlights.blocking.contains(index)) {
            drawRounded(m_painter, halo, colours().problem, Qt::transparent, 0, 10);
            drawLabel(m_painter, QRectF(halo.topRight(), QSizeF(24, 24)), "✗", graphFont(20, true),
                      colours().problem, Qt::AlignHCenter);
        } else if (m_highlights.inHand.contains(index)) {
            drawRounded(m_painter, halo, colours().currentEdge, Qt::transparent, 0, 10);
        }
    }

    QColor headColour(int index) const {
        const Node &node = m_query.nodes[index];
        if (node.observed != unobserved) {
            return colours().quiet;
        }
        if (!node.problem.isEmpty()) {
            return colours().problemPaper;
        }
        return m_query.asked.contains(index) ? colours().current : colours().noticePaper;
    }

    void drawState(int index, qsizetype place) {
        const Node &node = m_query.nodes[index];
        const NodeBox &box = m_topic.diagram().boxes[index];
        const int state = box.states[place];
        const Label &label = node.states[state];
        const int held = m_highlights.states.value(index, node.observed);
        const bool isRuledOut = held != unobserved && held != state;
        const QFont &font = held == state ? m_boldState : m_plain;
        if (m_topic.showsNamesOnly()) {
            drawLabel(m_painter, box.label(place), label.text, font, colours().ink);
            return;
        }
        if (node.role == Node::Role::NumberOrText) {
            drawLabel(m_painter, box.label(place) | box.figure(place), label.text, font, colours().ink);
            return;
        }
        if (node.role == Node::Role::Class && !isRuledOut) {
            drawClassLabel(m_painter, box.label(place), label.text, label.style, font);
        } else {
            drawLabel(m_painter, box.label(place), label.text, font,
                      isRuledOut ? colours().quiet : colours().ink);
        }
        m_painter.fillRect(box.bar(place), washed(colours().faint, 0.2));
        if (!m_highlights.states.isEmpty()) {
            m_painter.fillRect(box.bar(place, held == state ? 1 : 0),
                               node.observed == state ? colours().quiet : colours().ofClass(1));
        } else if (const QList<Belief> beliefs = m_topic.shownBeliefs(index); !beliefs.isEmpty()) {
            const QColor colour = colours().ofClass(node.role == Node::Role::Class ? label.style : 0);
            m_painter.fillRect(box.bar(place, beliefs[state].share),
                               node.observed == state ? colours().quiet : colour);
            drawLabel(m_painter, box.figure(place), beliefs[state].text, font, colours().ink, Qt::AlignRight);
        }
    }

    QPainter &m_painter;
    const NetworkTopic &m_topic;
    const Query &m_query;
    const GraphMarks &m_marks;
    std::optional<int> m_selected;
    Highlights m_highlights;
    QFont m_bold = graphFont(14, true);
    QFont m_plain = graphFont(13);
    QFont m_boldState = graphFont(13, true);
};

} // namespace

QPointF arcHandleOf(const NodeBox &box) {
    return {box.frame.center().x(), box.frame.bottom() + 1};
}

void drawGraph(QPainter &painter, const NetworkTopic &topic, const QRectF &visible, const GraphMarks &marks) {
    const Diagram &diagram = topic.diagram();
    GraphPainter graph(painter, topic, marks);
    painter.setRenderHint(QPainter::Antialiasing);
    // From so far away no word can be read and no line seen, so each node is a dot.
    if (constexpr qreal smallestScale = 0.08; painter.transform().m11() < smallestScale) {
        QPolygonF dots;
        for (const NodeBox &box : diagram.boxes) {
            dots << box.frame.center();
        }
        QPen pen(colours().quiet, 3);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.drawPoints(dots);
        return;
    }
    // Of so many arcs, those that only pass through the view would hide the rest.
    const bool isCrowded = diagram.arcs.size() > 500;
    for (qsizetype arc = 0; arc < diagram.arcs.size(); ++arc) {
        if (!isCrowded || diagram.boxes[diagram.arcs[arc].child].frame.intersects(visible)) {
            graph.drawArc(arc);
        }
    }
    for (int node = 0; node < diagram.boxes.size(); ++node) {
        if (diagram.boxes[node].frame.intersects(visible)) {
            graph.drawNode(node);
        }
    }
    if (marks.newArc) {
        drawArrow(painter, {.points = QList{marks.newArc->p1(), marks.newArc->p2()}}, colours().focus, 2);
    }
}

} // namespace bayesboard
