#pragma once

#include <QScrollArea>

namespace bayesboard {

/// Holds a page, so that no zoom can make the window larger than the screen.
class PageScroller : public QScrollArea {
public:
    explicit PageScroller(QWidget *page);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool m_filtering = false;
};

} // namespace bayesboard
