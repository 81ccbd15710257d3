#include "ui/widgets/board/board_view.h"

#include "model/base/tr.h"
#include "ui/widgets/board/sheet_painter.h"
#include "ui/widgets/common/keys.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace bayesboard {
namespace {

qreal smallestTextSize() {

    // Whoever zooms in wants larger numbers even if they must scroll.
    return (look().zoom > 1 ? 19 : 14) * look().zoom;
}

QPoint arrowDirection(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

BoardView::BoardView(QWidget *parent) : QAbstractScrollArea(parent), m_flash(viewport()) {
    exposeSpokenWidgets();
    setAccessibleName(Tr::tr("Board"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(px(150));
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(px(30));
    horizontalScrollBar()->setSingleStep(px(30));
}

void BoardView::showStep(const Board &board) {
    m_flash.stop();
    setBoard(board);
    scrollToCurrent();
}

void BoardView::showEdit(const Board &board) {
    const qreal heightBefore = m_sheet.size.height();
    m_changedKeys = changedKeys(m_board, board);
    setBoard(board);
    m_flash.start();
    if (m_sheet.size.height() != heightBefore) {
        scrollToCurrent();
    }
}

void BoardView::setPointed(const std::optional<RowCondition> &source) {
    m_pointed = source;
    viewport()->update();
}

void BoardView::setTraced(const QStringList &keys) {
    m_traced = keys;
    viewport()->update();
}

void BoardView::reveal(const RowCondition &source) {
    if (const auto factor = std::ranges::find(m_sheet.items, source, &Placed::source);
        factor != m_sheet.items.end()) {
        scrollTo(factor->frame);
    }
}

QRect BoardView::rectOf(const RowCondition &source) const {
    const auto factor = std::ranges::find(m_sheet.items, source, &Placed::source);
    return factor == m_sheet.items.end() ? QRect() : toViewport().mapRect(factor->frame).toRect();
}

QRect BoardView::rectOf(const QString &key) const {
    const auto term = std::ranges::find(m_sheet.items, key, &Placed::key);
    return term == m_sheet.items.end() ? QRect() : toViewport().mapRect(term->frame).toRect();
}

void BoardView::paintEvent(QPaintEvent *) {
    QPainter painter(viewport());
    painter.setTransform(toViewport());
    drawSheet(painter, m_sheet, visiblePart(), {m_pointed, markedKeys(), m_flash.colour(), m_traced});
    if (m_showsFocus) {
        painter.resetTransform();
        drawRounded(painter, viewport()->rect(), Qt::transparent, colours().focus, 2);
    }
}

void BoardView::resizeEvent(QResizeEvent *) {
    // A scroll bar coming or going resizes the viewport too, and must not start another layout.
    if (m_room != size()) {
        layOut();
        scrollToCurrent();
    }
}

void BoardView::mouseMoveEvent(QMouseEvent *event) {
    const Placed *factor = termAt(event->position());
    emit hovered(factor ? factor->source : std::nullopt);
    emit traced(factor ? factor->origins : QStringList());
}

void BoardView::mousePressEvent(QMouseEvent *event) {
    const Placed *term = termAt(event->position());
    focusFactor(term);
    if (term && term->stage == Stage::Blank) {
        emit blankClicked(QString(term->key));
    } else if (term && term->source) {
        emit factorOpened(*term->source);
    }
}

void BoardView::keyPressEvent(QKeyEvent *event) {
    const QPoint direction = arrowDirection(event->key());
    if (event->key() == Qt::Key_Escape) {
        focusFactor(nullptr);
    } else if (isEnterKey(event->key()) && m_pointed) {
        emit factorOpened(*m_pointed);
    } else if (direction.isNull()) {
        event->ignore();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveFocus(direction);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::keyPressEvent(event);
    } else {
        emit stepRequested(direction.x() + direction.y());
    }
}

void BoardView::focusInEvent(QFocusEvent *event) {
    QAbstractScrollArea::focusInEvent(event);
    m_showsFocus = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
}

void BoardView::focusOutEvent(QFocusEvent *event) {
    m_showsFocus = false;
    QAbstractScrollArea::focusOutEvent(event);
    focusFactor(nullptr);
}

bool BoardView::viewportEvent(QEvent *event) {
    if (event->type() == QEvent::Leave) {
        emit hovered(std::nullopt);
        emit traced({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void BoardView::setBoard(const Board &board) {
    m_board = board;
    m_setBoard = SetBoard(board);
    m_pointed.reset();
    m_focusedCell.reset();
    m_traced.clear();
    layOut();
}

void BoardView::layOut() {
    m_room = size();
    const int barExtent = verticalScrollBar()->sizeHint().width();
    const QSizeF room(std::max(1, width() - barExtent), height());
    const qreal smallest = smallestTextSize();
    const std::optional<qreal> whole = m_setBoard.scaleToFit(room, smallest);
    const SetBoard shown = whole ? m_setBoard : m_setBoard.withoutReminder();
    const qreal forScrolling = std::max(smallest, 17.0) / em;
    m_scale = whole ? *whole : shown.scaleToFit(room, smallest).value_or(forScrolling);
    m_sheet = shown.layOut(room.width() / m_scale);

    const QSize overhang = (m_sheet.size * m_scale - room).toSize();
    const bool tooWide = overhang.width() > 1;
    horizontalScrollBar()->setPageStep(width());
    horizontalScrollBar()->setRange(0, tooWide ? overhang.width() : 0);
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setRange(0, std::max(0, overhang.height() + (tooWide ? barExtent : 0)));
    viewport()->update();
}

QTransform BoardView::toViewport() const {
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(m_scale, m_scale);
}

QRectF BoardView::visiblePart() const {
    return toViewport().inverted().mapRect(QRectF(viewport()->rect()));
}

const Placed *BoardView::termAt(QPointF position) const {
    const QPointF point = toViewport().inverted().map(position);
    const qreal top = visiblePart().top();
    const auto found = std::ranges::find_if(
        m_sheet.items, [&](const Placed &item) { return !item.key.isEmpty() && item.frame.contains(point); });
    return found == m_sheet.items.end() || point.y() < top + pinnedHeight(m_sheet, top) ? nullptr : &*found;
}

void BoardView::moveFocus(QPoint direction) {
    const Placed *next = nullptr;
    for (const Placed &item : std::as_const(m_sheet.items)) {
        if ((!item.source && item.origins.isEmpty()) || !item.cell) {
            continue;
        }
        if (m_focusedCell ? item.cell == *m_focusedCell + direction
                          : !next || (item.stage == Stage::Current && next->stage != Stage::Current)) {
            next = &item;
        }
    }
    if (next) {
        scrollTo(next->frame);
        focusFactor(next);
    }
}

void BoardView::focusFactor(const Placed *factor) {
    m_focusedCell = factor ? factor->cell : std::nullopt;
    emit focused(factor ? factor->source : std::nullopt);
    emit traced(factor ? factor->origins : QStringList());
}

void BoardView::scrollTo(const QRectF &part) {
    const QRect target = QTransform::fromScale(m_scale, m_scale).mapRect(part).toAlignedRect();
    const int headings = qCeil(m_scale * pinnedHeight(m_sheet, part.top() - 1)) > 0
                             ? qCeil(m_scale * m_sheet.bands.first().headingHeight)
                             : 0;
    const auto bring = [](QScrollBar *bar, int start, int end, int room) {
        bar->setValue(std::min(std::max(bar->value(), end - room), start));
    };
    bring(verticalScrollBar(), target.top() - headings, target.bottom() + 2, viewport()->height());
    bring(horizontalScrollBar(), target.left(), target.right(), viewport()->width());
}

void BoardView::scrollToCurrent() {
    QRectF current;
    for (const Placed &item : std::as_const(m_sheet.items)) {
        if (item.stage == Stage::Current) {
            current |= item.frame;
        }
    }
    scrollTo(current);
}

} // namespace bayesboard
