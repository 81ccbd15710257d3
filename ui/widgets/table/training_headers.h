#pragma once

#include "ui/widgets/common/grid_header.h"
#include "ui/widgets/theme/look.h"

namespace bayesboard {

/// Each column's name over its kind. A click on the kind asks for the column's menu.
class ColumnHeader : public GridHeader {
    Q_OBJECT

public:
    ColumnHeader();

    QSize sizeHint() const override { return {0, px(42)}; }
    QRect nameRect(int section) const;

signals:
    void menuRequested(int section, QPoint globalPosition);

protected:
    void drawSection(QPainter &painter, const QRect &rect, int section) const override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QPoint m_pressedAt;
};

/// Row numbers, with a switch that shows under the mouse and on rows that are off.
class RowHeader : public GridHeader {
    Q_OBJECT

public:
    RowHeader();

    QSize sizeHint() const override;
    /// Each row's class by its shape, for when the class column may be out of view.
    void setShowsClasses(bool shows);

signals:
    void switchClicked(int row, bool on);

protected:
    QString explanation(int section) const override;
    void drawSection(QPainter &painter, const QRect &rect, int section) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }

private:
    bool m_showsClasses = false;
};

} // namespace bayesboard
