#include "ui/widgets/charts/curve_plot.h"

#include "model/explain/board/formula.h"
#include "model/lesson/edit.h"
#include "ui/widgets/charts/bare_chart.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"

#include <QKeyEvent>
#include <QLineSeries>

namespace bayesboard {
namespace {

/// Room above the highest peak, for the width of its line.
constexpr double headroom = 1.06;
constexpr int rowsHeight = 16;

bool movesMarker(const QKeyEvent &key) {
    return key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
}

} // namespace

CurvePlot::CurvePlot(QWidget *parent) : QChartView(parent) {
    exposeSpokenWidgets();
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(px(120), px(60));
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    viewport()->setCursor(Qt::SizeHorCursor);
    makeBare(*this);
    addHiddenAxes(*chart(), {0, 0, 1, headroom});
}

void CurvePlot::setCurves(const Curves &curves) {
    m_curves = curves;
    if (chart()->series().size() != curves.curves.size()) {
        chart()->removeAllSeries();
        while (chart()->series().size() < curves.curves.size()) {
            addLine(*chart());
        }
    }
    for (qsizetype i = 0; i < curves.curves.size(); ++i) {
        auto *series = qobject_cast<QLineSeries *>(chart()->series().at(i));
        series->setPen(QPen(colours().ofClass(curves.curves[i].label.style), px(2)));
        series->replace(curves.curves[i].points);
    }
    viewport()->update();
}

QString CurvePlot::spokenText() const {
    QStringList lines{m_curves.title + " = " + m_curves.marker.value_or(Tick{0, "?"}).text};
    for (const Curve &curve : m_curves.curves) {
        lines << curve.description;
    }
    return lines.join('\n');
}

QPoint CurvePlot::pointAt(double position) const {
    return mapped(position, 0.5).toPoint();
}

QSize CurvePlot::sizeHint() const {
    return {px(300), px(120)};
}

void CurvePlot::drawForeground(QPainter *painter, const QRectF &) {
    painter->setPen(colours().controlEdge);
    painter->drawLine(mapped(0, 0), mapped(1, 0));
    const int captionHeight = QFontMetrics(fonts::caption()).height();
    qreal taken = -1;
    for (const Tick &tick : std::as_const(m_curves.ticks)) {
        const qreal room = labelWidth(tick.text, fonts::caption());
        const QRectF place(mapped(tick.position, 0).x() - room / 2, height() - captionHeight, room,
                           captionHeight);
        if (place.left() > taken && place.right() <= width()) {
            drawLabel(*painter, place, tick.text, fonts::caption(), colours().quiet);
            taken = place.right() + px(6);
        }
    }
    painter->setPen(QPen(colours().quiet, 1, Qt::DashLine));
    for (const double divider : std::as_const(m_curves.dividers)) {
        painter->drawLine(mapped(divider, 0), mapped(divider, headroom));
    }
    drawRows(*painter);
    if (m_curves.marker) {
        drawMarker(*painter, *m_curves.marker);
    }
    if (hasFocus()) {
        drawRounded(*painter, viewport()->rect(), Qt::transparent, colours().focus, 2);
    }
}

void CurvePlot::resizeEvent(QResizeEvent *event) {
    QChartView::resizeEvent(event);
    const int caption = QFontMetrics(fonts::caption()).height();
    chart()->setPlotArea(QRectF(px(6), caption, std::max(1, width() - px(12)),
                                std::max(1, height() - 2 * caption - px(rowsHeight))));
}

void CurvePlot::mousePressEvent(QMouseEvent *event) {
    m_gesture = newGesture();
    mouseMoveEvent(event);
}

void CurvePlot::mouseMoveEvent(QMouseEvent *event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit markerMoved((event->position().x() - chart()->plotArea().left()) / chart()->plotArea().width(),
                         m_gesture);
    }
}

void CurvePlot::keyPressEvent(QKeyEvent *event) {
    if (!movesMarker(*event)) {
        event->ignore();
        return;
    }
    m_gesture = event->isAutoRepeat() ? m_gesture : newGesture();
    emit markerMoved(m_curves.marker.value_or(Tick{0.5}).position +
                         (event->key() == Qt::Key_Left ? -0.02 : 0.02),
                     m_gesture);
}

bool CurvePlot::event(QEvent *event) {
    // Elsewhere these keys move through the steps.
    if (event->type() == QEvent::ShortcutOverride && movesMarker(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QChartView::event(event);
}

QPointF CurvePlot::mapped(double position, double height) const {
    const QRectF area = chart()->plotArea();
    return {area.left() + position * area.width(), area.bottom() - height / headroom * area.height()};
}

void CurvePlot::drawRows(QPainter &painter) const {
    QFont shapes = fonts::shapes(1);
    shapes.setPixelSize(px(8));
    const qreal pitch =
        px(rowsHeight - 8) / static_cast<qreal>(std::max<qsizetype>(1, m_curves.curves.size() - 1));
    qreal drop = 0;
    for (const Curve &curve : m_curves.curves) {
        for (const double row : curve.rows) {
            drawLabel(painter, QRectF(mapped(row, 0) + QPointF(-px(6), drop), QSizeF(px(12), px(9))),
                      classShape(curve.label.style), shapes, colours().ofClass(curve.label.style),
                      Qt::AlignHCenter);
        }
        drop += pitch;
    }
}

void CurvePlot::drawMarker(QPainter &painter, const Tick &marker) const {
    const QPointF top = mapped(marker.position, headroom);
    painter.setPen(QPen(colours().ink, px(1.5)));
    painter.drawLine(top, mapped(marker.position, 0));
    for (const Curve &curve : m_curves.curves) {
        const QPointF crossing = mapped(marker.position, curve.heightAtMarker);
        drawLabel(painter, QRectF(crossing - QPointF(px(12), px(12)), QSizeF(px(24), px(23))),
                  classShape(curve.label.style), fonts::shapes(12), colours().ofClass(curve.label.style),
                  Qt::AlignHCenter);
    }
    const qreal room = std::min(width(), labelWidth(marker.text, fonts::caption()) + px(12));
    const QRectF handle(std::clamp(top.x() - room / 2, 0.0, width() - room), 0, room, top.y());
    drawRounded(painter, handle, colours().ink);
    drawLabel(painter, handle, marker.text, fonts::caption(), colours().paper, Qt::AlignHCenter);
}

} // namespace bayesboard
