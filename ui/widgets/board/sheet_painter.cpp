#include "ui/widgets/board/sheet_painter.h"

#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"

#include <QPainter>

#include <algorithm>

namespace bayesboard {
namespace {

QColor inkOf(const Placed &item) {
    if (item.stage == Stage::Culprit) {
        return colours().problem;
    }
    return item.ink == Ink::Quiet || item.stage == Stage::Blank ? colours().quiet : colours().ink;
}

void drawBackdrop(QPainter &painter, const Placed &item, const SheetMarks &marks) {
    const QRectF frame =
        item.frame.toRect(); // on whole pixels it is sharper, and several times quicker to fill
    if (item.stage == Stage::Current) {
        drawRounded(painter, frame, colours().current, colours().currentEdge);
    } else if (item.stage == Stage::Blank) {
        drawRounded(painter, frame, Qt::transparent, colours().controlEdge);
    } else if (item.stage == Stage::Culprit) {
        drawRounded(painter, frame, colours().problemPaper, colours().problem);
    }
    if (marks.changedKeys.contains(item.key)) {
        drawRounded(painter, frame, marks.changedColour);
    }
    if (marks.traced.contains(item.key)) {
        drawRounded(painter, frame, colours().current);
    }
    if (item.source && item.source == marks.pointed) {
        drawRounded(painter, frame, Qt::transparent, colours().focus, 2);
    }
}

qreal headingTop(const Band &band, qreal visibleTop) {
    return std::clamp(visibleTop, band.top, band.bottom - band.headingHeight);
}

} // namespace

void drawSheet(QPainter &painter, const Sheet &sheet, const QRectF &visible, const SheetMarks &marks) {
    QList<const Placed *> shown;
    for (const Placed &item : sheet.items) {
        if (item.frame.intersects(visible)) {
            shown << &item;
            drawBackdrop(painter, item, marks);
        }
    }
    for (const Placed *item : std::as_const(shown)) {
        drawBox(painter, item->box, item->origin, inkOf(*item));
    }
    for (const Band &band : sheet.bands) {
        if (band.bottom > visible.top() && band.top < visible.bottom()) {
            const qreal top = headingTop(band, visible.top());
            painter.fillRect(QRectF(visible.left(), top, visible.width(), band.headingHeight),
                             colours().paper);
            for (const Placed &heading : band.headings) {
                drawBox(painter, heading.box, heading.origin + QPointF(0, top - band.top), inkOf(heading));
            }
        }
    }
}

qreal pinnedHeight(const Sheet &sheet, qreal visibleTop) {
    for (const Band &band : sheet.bands) {
        if (band.top <= visibleTop && visibleTop < band.bottom) {
            return headingTop(band, visibleTop) + band.headingHeight - visibleTop;
        }
    }
    return 0;
}

} // namespace bayesboard
