#include "ui/widgets/slides/slide_view.h"

#include "model/base/tr.h"
#include "ui/widgets/theme/colours.h"
#include <QMouseEvent>
#include <QPainter>

namespace bayesboard {

SlideView::SlideView(QWidget *parent) : QWidget(parent), m_page{.size = {1, 1}} {
    exposeSpokenWidgets();
    setAccessibleName(Tr::tr("Slide"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SlideView::setPage(const SlidePage &page) {
    m_page = page;
    update();
}

void SlideView::setTool(Tool tool) {
    m_tool = tool;
    setCursor(tool == Tool::Pointer ? Qt::ArrowCursor : Qt::CrossCursor);
}

void SlideView::eraseMarks() {
    m_marks.clear();
    update();
}

void SlideView::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    m_page.draw(painter, pageRect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget());
    for (const auto &[tool, path] : std::as_const(m_marks)) {
        const bool isPen = tool == Tool::Pen;
        painter.strokePath(path, QPen(isPen ? colours().problem : washed(colours().currentEdge, 0.35),
                                      (isPen ? 0.2 : 1.3) * em, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void SlideView::mousePressEvent(QMouseEvent *event) {
    const QPointF point = toWidget().inverted().map(event->position());
    if (event->button() != Qt::LeftButton) {
        event->ignore();
    } else if (m_tool != Tool::Pointer) {
        m_marks.append({m_tool, QPainterPath(point)});
        m_marks.last().second.lineTo(point + QPointF(0.1, 0));
        update();
    } else if (const LiveEditor editor = m_page.editorAt(point)) {
        emit editRequested(editor(), event->globalPosition().toPoint());
    } else {
        emit pointedAt(m_page.sourceAt(point));
    }
}

void SlideView::mouseMoveEvent(QMouseEvent *event) {
    const QPointF point = toWidget().inverted().map(event->position());
    if (m_tool == Tool::Pointer) {
        setCursor(m_page.editorAt(point) || m_page.sourceAt(point) ? Qt::PointingHandCursor
                                                                   : Qt::ArrowCursor);
    } else if (event->buttons().testFlag(Qt::LeftButton) && !m_marks.isEmpty()) {
        m_marks.last().second.lineTo(point);
        update();
    }
}

QRectF SlideView::pageRect() const {
    QRectF fitted({}, m_page.size.scaled(size(), Qt::KeepAspectRatio));
    fitted.moveCenter(QRectF(rect()).center());
    return fitted;
}

QTransform SlideView::toWidget() const {
    const QRectF fitted = pageRect();
    const qreal scale = fitted.height() / m_page.size.height();
    return QTransform::fromTranslate(fitted.x(), fitted.y()).scale(scale, scale);
}

} // namespace bayesboard
