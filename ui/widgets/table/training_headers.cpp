#include "ui/widgets/table/training_headers.h"

#include "model/base/tr.h"
#include "ui/widgets/common/grid_view.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyleOption>

namespace bayesboard {
namespace {

int nameHeight() {
    return px(23);
}

int switchWidth() {
    return px(17);
}

} // namespace

ColumnHeader::ColumnHeader() : GridHeader(Qt::Horizontal) {}

QRect ColumnHeader::nameRect(int section) const {
    return {sectionViewportPosition(section), 0, sectionSize(section), nameHeight()};
}

void ColumnHeader::drawSection(QPainter &painter, const QRect &rect, int section) const {
    if (section == hoveredSection()) {
        drawRounded(painter, rect, colours().desk);
    }
    const QRect name(rect.left() + cellPadding(), rect.top() + 2, rect.width() - cellPadding() - 2,
                     nameHeight() - 2);
    drawLabel(painter, name, about(section, Qt::DisplayRole).toString(), fonts::heading(),
              about(section, LeftOutRole).toBool() ? colours().quiet : colours().ink);
    drawRuleUnder(painter, rect, colours().controlEdge);

    const QString kind = about(section, CaptionRole).toString();
    const QRect caption(name.left(), name.bottom() - 1, name.width() - px(10),
                        rect.height() - nameHeight() - 1);
    drawLabel(painter, caption, kind, fonts::caption(), colours().quiet);
    const int kindWidth = std::min(labelWidth(kind, fonts::caption()), caption.width());
    if (sectionsMovable()) { // a table that is only shown has no menu
        drawDropArrow(painter, QPointF(caption.left() + kindWidth + px(7), caption.center().y() + 1),
                      colours().faint);
    }
}

void ColumnHeader::mousePressEvent(QMouseEvent *event) {
    m_pressedAt = event->pos();
    GridHeader::mousePressEvent(event);
}

void ColumnHeader::mouseReleaseEvent(QMouseEvent *event) {
    GridHeader::mouseReleaseEvent(event);
    const int section = logicalIndexAt(event->pos());
    const bool clicked = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
                         (event->pos() - m_pressedAt).manhattanLength() < 4;
    if (clicked && section >= 0 && event->pos().y() >= nameHeight()) {
        emit menuRequested(section, mapToGlobal(QPoint(sectionViewportPosition(section), height())));
    }
}

RowHeader::RowHeader() : GridHeader(Qt::Vertical) {
    setDefaultSectionSize(px(27));
}

QSize RowHeader::sizeHint() const {
    return {switchWidth() + labelWidth(QString::number(count()), fonts::caption()) + px(7), 0};
}

void RowHeader::setShowsClasses(bool shows) {
    m_showsClasses = shows;
    viewport()->update();
}

QString RowHeader::explanation(int section) const {
    return about(section, LeftOutRole).isValid() ? Tr::tr("Untick a row to see what it contributed.")
                                                 : QString();
}

void RowHeader::drawSection(QPainter &painter, const QRect &rect, int section) const {
    const QVariant off = about(section, LeftOutRole);
    if (off.isValid() && (off.toBool() || section == hoveredSection())) {
        QStyleOptionButton box;
        box.initFrom(this);
        box.rect = {rect.left(), rect.center().y() - px(6), px(14), px(14)};
        box.state = QStyle::State_Enabled | (off.toBool() ? QStyle::State_Off : QStyle::State_On);
        style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, &painter, this);
    } else if (const QVariant classStyle = about(section, ClassStyleRole);
               m_showsClasses && classStyle.isValid()) {
        drawClassLabel(painter, rect, {}, classStyle.toInt(), fonts::caption());
    }
    drawLabel(painter, rect.adjusted(0, 0, -px(5), 0), about(section, Qt::DisplayRole).toString(),
              fonts::caption(), colours().quiet, Qt::AlignRight);
    drawRuleUnder(painter, rect, colours().rule);
}

void RowHeader::mousePressEvent(QMouseEvent *event) {
    const int row = logicalIndexAt(event->pos());
    const QVariant off = about(row, LeftOutRole);
    if (event->button() == Qt::LeftButton && event->pos().x() < switchWidth() && off.isValid()) {
        emit switchClicked(row, off.toBool());
    } else {
        GridHeader::mousePressEvent(event);
    }
}

} // namespace bayesboard
