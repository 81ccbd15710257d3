#include "ui/pages/network/picture_view.h"

#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/look.h"
#include <QPainter>
#include <QScrollBar>

namespace bayesboard {

PictureView::PictureView(NetworkTopic &topic) : m_topic(topic) {
    exposeSpokenWidgets();
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    verticalScrollBar()->setSingleStep(px(24));
    horizontalScrollBar()->setSingleStep(px(24));
    connect(&topic, &NetworkTopic::viewChanged, this, &PictureView::refresh);
    connect(&topic.player(), &StepPlayer::pointedChanged, this, &PictureView::refresh);
    refresh();
}

QString PictureView::spokenText() const {
    QStringList lines;
    for (const bayesboard::Panel &panel : m_pictures) {
        if (const auto *figure = std::get_if<handout::Figure>(&panel.forms.first())) {
            lines << figure->description;
        } else if (const auto *titled = std::get_if<TitledTable>(&panel.forms.first())) {
            for (const handout::TabularRow &row :
                 QList<handout::TabularRow>{{titled->table.headings}} + titled->table.rows) {
                lines << plainText(commaList({row.cells.begin(), row.cells.end()})) +
                             (row.marked ? " ←" : "");
            }
        }
    }
    return lines.join('\n');
}

void PictureView::paintEvent(QPaintEvent *) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype place = 0; place < m_set.size(); ++place) {
        painter.resetTransform();
        painter.translate(m_corners[place] -
                          QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()));
        painter.scale(m_scale * m_set[place].scale, m_scale * m_set[place].scale);
        handout::drawStrip(painter, m_set[place].strip, 0);
    }
}

void PictureView::resizeEvent(QResizeEvent *) {
    layOut();
}

void PictureView::refresh() {
    m_pictures = m_topic.panel() == NetworkTopic::Inspector::Pictures ? m_topic.pictures()
                                                                      : QList<bayesboard::Panel>();
    m_set.clear();
    for (const bayesboard::Panel &panel : std::as_const(m_pictures)) {
        m_set << setPanel(panel.forms.first());
    }
    layOut();
    for (qsizetype place = 0; place < m_set.size(); ++place) {
        const QList<handout::Strip::Fill> &fills = m_set[place].strip.fills;
        if (const auto lit = std::ranges::find(fills, colours().current, &handout::Strip::Fill::colour);
            lit != fills.end()) {
            const int top = qRound(m_corners[place].y() + lit->rect.top() * m_scale);
            const int bottom = qRound(m_corners[place].y() + lit->rect.bottom() * m_scale);
            verticalScrollBar()->setValue(
                std::min(top, std::max(verticalScrollBar()->value(), bottom - viewport()->height())));
        }
    }
}

QSizeF PictureView::flow(qreal scale) {
    const qreal gap = px(16);
    QRectF taken;
    QPointF next;
    m_corners.clear();
    for (const SetPanel &panel : std::as_const(m_set)) {
        const QSizeF size = panel.size() * scale;
        if (next.x() > 0 && next.x() + size.width() > width() - gap) {
            next = {0, taken.bottom() + gap / 2};
        }
        m_corners << next;
        taken |= QRectF(next, size);
        next.rx() += size.width() + gap;
    }
    m_scale = scale;
    return taken.size();
}

void PictureView::layOut() {
    QSizeF taken;
    for (int pixels = 16; pixels >= 12; --pixels) {
        taken = flow(pixels * look().zoom / em);
        if (taken.width() <= width() && taken.height() <= height()) {
            break;
        }
    }
    const bool fits = taken.width() <= width() && taken.height() <= height();
    const QSize overhang = fits ? QSize(0, 0) : taken.toSize() - viewport()->size();
    horizontalScrollBar()->setPageStep(width());
    horizontalScrollBar()->setRange(0, std::max(0, overhang.width()));
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setRange(0, std::max(0, overhang.height()));
    viewport()->update();
}

} // namespace bayesboard
