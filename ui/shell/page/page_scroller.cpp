#include "ui/shell/page/page_scroller.h"

#include <QScopedValueRollback>

namespace bayesboard {

PageScroller::PageScroller(QWidget *page) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(page);
    viewport()->setAutoFillBackground(false);
    page->setAutoFillBackground(false);
}

bool PageScroller::eventFilter(QObject *watched, QEvent *event) {
    // A page's least size can change with its size, and QScrollArea would then resize it within its own
    // resizing without end.
    if (m_filtering) {
        return false;
    }
    const QScopedValueRollback filtering(m_filtering, true);
    return QScrollArea::eventFilter(watched, event);
}

} // namespace bayesboard
