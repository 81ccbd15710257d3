#include "ui/pages/network/graph_view.h"

#include "model/base/tr.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include "model/topics/network/network_solution.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/look.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace bayesboard {

namespace {

QPointF directionOfKey(int key) {
    const auto along = [key](int back, int forth) { return key == forth ? 1.0 : key == back ? -1.0 : 0.0; };
    return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

} // namespace

GraphView::GraphView(NetworkTopic &topic) : m_topic(topic) {
    exposeSpokenWidgets();
    setAccessibleName(Tr::tr("Graph"));
    // A click on a state leaves the keys with the board, so that the lesson can go on.
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(px(200), px(120));
    connect(&topic.player(), &StepPlayer::lessonChanged, this, &GraphView::followChange);
    connect(&topic, &NetworkTopic::rearranged, this, [this] { followChange(Change::Edited); });
    connect(&topic.player(), &StepPlayer::stepped, this, qOverload<>(&QWidget::update));
    connect(&topic, &NetworkTopic::viewChanged, this, qOverload<>(&QWidget::update));
}

void GraphView::zoomBy(qreal factor) {
    zoomAround(rect().center(), factor);
}

void GraphView::fit() {
    const QRectF wanted = diagram().bounds.marginsAdded({6, 6, 6, 10});
    m_scale = std::min({width() / wanted.width(), height() / wanted.height(),
                        std::clamp(height() / 400.0, 1.15 * look().zoom, 1.8 * look().zoom)});
    m_origin = QRectF(rect()).center() - wanted.center() * m_scale;
    m_isFitted = true;
    update();
}

std::optional<Arc> GraphView::chosenArc() const {
    if (!m_marks.chosenArc) {
        return std::nullopt;
    }
    const ArcPath &arc = diagram().arcs[*m_marks.chosenArc];
    return Arc{nameOf(arc.parent), nameOf(arc.child)};
}

QTransform GraphView::transform() const {
    return QTransform::fromTranslate(m_origin.x(), m_origin.y()).scale(m_scale, m_scale);
}

void GraphView::toggleState(int node, int state) {
    const Node chosen = m_topic.query().nodes.value(node);
    if (chosen.size() > 0 && state < chosen.size()) {
        const bool takesBack =
            state < 0 || state == chosen.observed || chosen.role == Node::Role::NumberOrText;
        m_topic.lesson().attempt(
            edits::observe(chosen.name, takesBack ? QString() : chosen.states[state].text));
    }
}

QString GraphView::spokenText() const {
    QStringList lines;
    for (int node = 0; node < diagram().boxes.size(); ++node) {
        lines << nodeDescription(m_topic.query(), node, m_topic.shownBeliefs(node));
    }
    return lines.join('\n');
}

bool GraphView::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride &&
        !directionOfKey(static_cast<QKeyEvent *>(event)->key()).isNull()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const std::optional<int> node = diagram().nodeAt(inDiagram(help->pos()));
        QToolTip::showText(
            help->globalPos(),
            node ? tooltipText(nodeDescription(m_topic.query(), *node, m_topic.shownBeliefs(*node)))
                 : QString(),
            this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_marks.hovered.reset();
        update();
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.setTransform(transform());
    m_marks.hasFocus = hasFocus();
    drawGraph(painter, m_topic, transform().inverted().mapRect(QRectF(rect())), m_marks);
}

void GraphView::resizeEvent(QResizeEvent *) {
    if (m_isFitted) {
        fit();
    }
}

void GraphView::mousePressEvent(QMouseEvent *event) {
    const QPointF point = inDiagram(event->position());
    if (event->button() != Qt::LeftButton) {
        pickAt(point, {});
    } else if (const std::optional<int> source = handleAt(point)) {
        m_drag = {Drag::Of::Arc, *source, event->position()};
    } else if (const std::optional<int> node = diagram().nodeAt(point)) {
        m_drag = {
            Drag::Of::Node, *node,       event->position(), diagram().boxes[*node].frame.topLeft() - point,
            false,          newGesture()};
    } else {
        m_drag = {Drag::Of::Sheet, 0, event->position(), m_origin - event->position()};
    }
}

void GraphView::mouseMoveEvent(QMouseEvent *event) {
    const QPointF point = inDiagram(event->position());
    const std::optional<int> handle = handleAt(point);
    const std::optional<int> node = handle ? handle : diagram().nodeAt(point);
    if (std::exchange(m_marks.hovered, node) != node) {
        update();
    }
    if (!m_drag) {
        const Qt::CursorShape overNode =
            node && stateAt(*node, point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
        setCursor(handle ? Qt::CrossCursor : overNode);
        return;
    }
    m_drag->hasMoved |=
        (event->position() - m_drag->start).manhattanLength() > QApplication::startDragDistance() / 2.0;
    if (const Drag drag = *m_drag; drag.of == Drag::Of::Arc) {
        m_marks.newArc = {arcHandleOf(diagram().boxes[drag.node]), point};
    } else if (drag.hasMoved && drag.of == Drag::Of::Node) {
        moveNode(drag.node, point + drag.grip, drag.gesture);
    } else if (drag.hasMoved) {
        m_origin = event->position() + drag.grip;
        m_isFitted = false;
    }
    update();
}

void GraphView::mouseReleaseEvent(QMouseEvent *event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    const QPointF point = inDiagram(event->position());
    const std::optional<int> node = diagram().nodeAt(point);
    m_marks.newArc.reset();
    update();
    if (drag && drag->of == Drag::Of::Arc) {
        if (node && *node != drag->node &&
            m_topic.lesson().attempt(edits::addArc({nameOf(drag->node), nameOf(*node)}))) {
            m_topic.select(nameOf(*node));
        }
    } else if (drag && !drag->hasMoved) {
        const std::optional<int> state =
            node && event->modifiers() == Qt::NoModifier ? stateAt(*node, point) : std::nullopt;
        node &&state ? toggleState(*node, *state) : pickAt(point, event->modifiers());
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent *event) {
    const QPointF point = inDiagram(event->position());
    if (const std::optional<int> node = diagram().nodeAt(point); !node) {
        emit variableWanted(point);
    } else if (!stateAt(*node, point)) {
        emit nodeOpened();
    } else {
        mousePressEvent(event);
    }
}

void GraphView::wheelEvent(QWheelEvent *event) {
    zoomAround(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void GraphView::keyPressEvent(QKeyEvent *event) {
    constexpr qreal nudge = 20;
    const std::optional<int> node = m_topic.selected();
    const QPointF direction = directionOfKey(event->key());
    if (node && event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9) {
        toggleState(*node, event->key() - Qt::Key_1);
        announce(*this, nodeDescription(m_topic.query(), *node, m_topic.shownBeliefs(*node)));
    } else if (!node || direction.isNull()) {
        event->ignore();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveNode(*node, diagram().boxes[*node].frame.topLeft() + direction * nudge, 0);
    } else {
        selectNode(diagram().neighbourOf(*node, direction).value_or(*node));
    }
}

std::optional<int> GraphView::handleAt(QPointF point) const {
    for (int node = 0; node < diagram().boxes.size(); ++node) {
        if (QLineF(point, arcHandleOf(diagram().boxes[node])).length() < 9) {
            return node;
        }
    }
    return std::nullopt;
}

std::optional<int> GraphView::stateAt(int node, QPointF point) const {
    const NodeBox &box = diagram().boxes[node];
    for (qsizetype place = 0; place < box.states.size(); ++place) {
        if (box.row(place).contains(point)) {
            return box.states[place];
        }
    }
    return std::nullopt;
}

void GraphView::followChange(Change change) {
    m_marks.chosenArc.reset();
    if (m_drag && m_drag->node >= diagram().boxes.size()) {
        m_drag.reset();
    }
    const bool isPlaced = !m_topic.lesson().content().network.places.isEmpty();
    const bool staysInView = QRectF(rect()).contains(transform().mapRect(diagram().bounds));
    if (change == Change::Replaced || (m_isFitted && !m_drag && !(isPlaced && staysInView))) {
        fit();
    }
    update();
}

void GraphView::pickAt(QPointF point, Qt::KeyboardModifiers modifiers) {
    setFocus();
    m_marks.chosenArc.reset();
    if (const std::optional<int> node = diagram().nodeAt(point)) {
        if (modifiers.testFlag(Qt::ShiftModifier)) {
            m_topic.lesson().attempt(
                edits::testSeparation(nameOf(m_topic.selected().value_or(0)), nameOf(*node)));
        } else {
            selectNode(*node);
        }
        return;
    }
    const QList<ArcPath> &arcs = diagram().arcs;
    const auto nearest =
        std::ranges::min_element(arcs, {}, [point](const ArcPath &arc) { return arc.distanceTo(point); });
    if (nearest != arcs.end() && nearest->distanceTo(point) * m_scale < px(7)) {
        m_marks.chosenArc = nearest - arcs.begin();
    }
    update();
}

void GraphView::selectNode(int node) {
    m_marks.chosenArc.reset();
    m_topic.select(nameOf(node));
    if (const QPointF head = transform().map(diagram().boxes[node].head().center());
        !QRectF(rect()).contains(head)) {
        m_origin += QRectF(rect()).center() - head;
    }
    announce(*this, nodeDescription(m_topic.query(), node, m_topic.shownBeliefs(node)));
}

void GraphView::moveNode(int node, QPointF corner, int gesture) {
    if (m_topic.showsNamesOnly()) {
        return; // that view arranges itself
    }
    QMap<QString, QPointF> places = m_topic.places();
    places[nameOf(node)] = corner.toPoint();
    Edit edit = edits::setPlaces(places);
    edit.gesture = gesture;
    m_topic.lesson().attempt(edit);
}

void GraphView::zoomAround(QPointF position, qreal factor) {
    const QPointF point = inDiagram(position);
    m_scale = std::clamp(m_scale * factor, std::min(m_scale, 0.1), std::max(m_scale, 4.0));
    m_origin = position - point * m_scale;
    m_isFitted = false;
    update();
}

} // namespace bayesboard
