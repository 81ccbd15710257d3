#pragma once

#include "ui/widgets/board/sheet.h"
#include "ui/widgets/common/change_flash.h"
#include "ui/widgets/common/spoken.h"

#include <QAbstractScrollArea>

namespace bayesboard {

/// Shows a board as large as it fits, or scrolls it. Its factors can be pointed at by mouse or keyboard.
class BoardView : public QAbstractScrollArea, public Spoken {
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    /// Brings what is current into view.
    void showStep(const Board &board);
    /// Stays where it is, and marks the numbers that changed.
    void showEdit(const Board &board);
    void setPointed(const std::optional<RowCondition> &source);
    void setTraced(const QStringList &keys);
    void reveal(const RowCondition &source);

    QString spokenText() const override { return plainText(m_board); }
    /// The size of the digits, in pixels.
    qreal textSize() const { return m_scale * em; }
    const Board &board() const { return m_board; }
    QSet<QString> markedKeys() const { return m_flash.isShowing() ? m_changedKeys : QSet<QString>(); }
    /// Where the factor is in the viewport, or an empty rectangle if it is not on the board yet.
    QRect rectOf(const RowCondition &source) const;
    QRect rectOf(const QString &key) const;

signals:
    void hovered(const std::optional<bayesboard::RowCondition> &source);
    void focused(const std::optional<bayesboard::RowCondition> &source);
    /// The origins of the number under the mouse or in focus.
    void traced(const QStringList &keys);
    void stepRequested(int direction);
    void blankClicked(const QString &key);
    /// By a click, or by Enter on the factor in focus.
    void factorOpened(const bayesboard::RowCondition &source);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void setBoard(const Board &board);
    void layOut();
    QTransform toViewport() const;
    QRectF visiblePart() const;
    const Placed *termAt(QPointF position) const;
    void moveFocus(QPoint direction);
    void focusFactor(const Placed *factor);
    void scrollTo(const QRectF &part);
    void scrollToCurrent();

    Board m_board;
    SetBoard m_setBoard;
    Sheet m_sheet;
    qreal m_scale = 1;
    QSize m_room;
    std::optional<RowCondition> m_pointed;
    std::optional<QPoint> m_focusedCell;
    QStringList m_traced;
    QSet<QString> m_changedKeys;
    ChangeFlash m_flash;
    /// The board has the keys most of the time, so it says so only when they were sent there by a key.
    bool m_showsFocus = false;
};

} // namespace bayesboard
