#include "ui/widgets/common/grid_view.h"

#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/look.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <numeric>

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
    const QList<int> widths = leastWidths();
    return std::accumulate(widths.begin(), widths.end(),
                           verticalHeader()->isHidden() ? 0 : verticalHeader()->sizeHint().width());
}

QList<int> GridView::leastWidths() const {
    constexpr int mostMeasured = 60;
    const int count = model()->columnCount();
    const int measured = std::min(count, mostMeasured);
    QList<int> widths;
    for (int i = 0; i < measured; ++i) {
        // Spread from the first column to the last.
        const int column = i * (count - 1) / std::max(1, measured - 1);
        widths << std::min(naturalWidth(column) + 2 * cellPadding(), px(count <= 2 ? 370 : 220));
    }
    // Too many to measure at every edit are all alike, as in a spreadsheet.
    return measured == count ? widths : QList<int>(count, std::ranges::max(widths));
}

void GridView::fitColumns() {
    const int mostAdded = px(90);
    const int count = model()->columnCount();
    QList<int> widths = leastWidths();
    int spare = viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    for (int column = 0; column < count && spare > 0; ++column) {
        const int added = std::min(spare / (count - column), mostAdded);
        widths[column] += added;
        spare -= added;
    }
    if (std::exchange(m_fittedWidths, widths) != widths) {
        // One call does for thousands that are alike.
        if (count > 0 && widths.count(widths.first()) == count) {
            horizontalHeader()->setDefaultSectionSize(widths.first());
        }
        for (int column = 0; column < count; ++column) {
            if (columnWidth(column) != widths[column]) {
                setColumnWidth(column, widths[column]);
            }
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
