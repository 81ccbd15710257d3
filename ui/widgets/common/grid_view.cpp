#include "ui/widgets/common/grid_view.h"

#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/look.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace bayesboard {

GridView::GridView(GridModel *model, QWidget *parent) : QTableView(parent) {
    setModel(model);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(model, &GridModel::refreshed, this, [this] {
        fitColumns();
        verticalHeader()->viewport()->update();
    });
}

int GridView::fullHeight() const {
    constexpr int moreThanAnyScreen = 500;
    const bool scrollsSideways = horizontalHeader()->length() > viewport()->width();
    return (horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height()) +
           std::min(model()->rowCount(), moreThanAnyScreen) * verticalHeader()->defaultSectionSize() +
           (scrollsSideways ? horizontalScrollBar()->sizeHint().height() : 0);
}

int GridView::fullWidth() const {
    int total = verticalHeader()->isHidden() ? 0 : verticalHeader()->sizeHint().width();
    for (int column = 0; column < model()->columnCount(); ++column) {
        total += leastWidth(column);
    }
    return total;
}

int GridView::leastWidth(int column) const {
    return std::min(naturalWidth(column) + 2 * cellPadding(), px(model()->columnCount() <= 2 ? 370 : 220));
}

void GridView::fitColumns() {
    const int mostAdded = px(90);
    const int count = model()->columnCount();
    QList<int> widths;
    int spare = viewport()->width();
    for (int column = 0; column < count; ++column) {
        widths << leastWidth(column);
        spare -= widths.last();
    }
    for (int column = 0; column < count && spare > 0; ++column) {
        const int added = std::min(spare / (count - column), mostAdded);
        widths[column] += added;
        spare -= added;
    }
    if (std::exchange(m_fittedWidths, widths) != widths) {
        for (int column = 0; column < count; ++column) {
            setColumnWidth(column, widths[column]);
        }
    }
}

bool GridView::isCutShort(const QModelIndex &index) const {
    const QString text = index.data().toString();
    return text.contains('\n') || labelWidth(text, font()) > columnWidth(index.column()) - 3 * cellPadding();
}

int GridView::widthOf(const QString &text, const QFont &font) const {
    constexpr qsizetype mostRemembered = 50'000;
    if (m_textWidths.size() > mostRemembered) {
        m_textWidths.clear();
    }
    int &width = m_textWidths[{text, font.pixelSize() * 1000 + font.weight()}];
    if (width == 0) {
        width = labelWidth(text, font);
    }
    return width;
}

bool GridView::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *press = static_cast<QKeyEvent *>(event);
        const int key = press->key();
        const bool moves =
            key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End;
        // In a table that fits, paging has nothing to do, and a clicker's keys should go on stepping.
        const bool pages =
            (key == Qt::Key_PageUp || key == Qt::Key_PageDown) && verticalScrollBar()->maximum() > 0;
        if ((moves || pages) && !press->modifiers().testFlag(Qt::AltModifier)) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

bool GridView::viewportEvent(QEvent *event) {
    if (event->type() != QEvent::ToolTip) {
        return QTableView::viewportEvent(event);
    }
    const auto *help = static_cast<QHelpEvent *>(event);
    const QModelIndex index = indexAt(help->pos());
    QString text = index.data(Qt::AccessibleTextRole).toString() + index.data(ProblemRole).toString();
    if (text.isEmpty() && isCutShort(index)) {
        text = index.data().toString();
    }
    QToolTip::showText(help->globalPos(), tooltipText(text), viewport(), visualRect(index));
    return true;
}

void GridView::resizeEvent(QResizeEvent *event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

} // namespace bayesboard
