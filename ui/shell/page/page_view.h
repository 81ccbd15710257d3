#pragma once

#include "model/explain/solution/step_player.h"
#include <QMenuBar>
#include <QWidget>

namespace bayesboard {

/// The menus that a view may add to.
struct PageMenus {
    QMenu &edit;
    /// For a menu of its own, which comes before the Lesson menu.
    QMenuBar &bar;
    QMenu &lesson;
};

/// The widgets of a page in one mode. They hold no state that matters, and are made anew for another mode or
/// look.
class PageView : public QWidget {
    Q_OBJECT

public:
    StepPlayer &player() const { return m_player; }

    /// In the order of F6.
    virtual QList<QWidget *> panels() const = 0;
    /// Gives the keys to the next panel (1) or the one before (-1).
    void focusNextPanel(int direction);
    /// Whether the keys are in a panel other than the one that has them at first.
    bool isInSidePanel() const;
    /// Gives the keys to where the work on a new lesson begins.
    virtual void focusStart() { setFocus(); }
    /// Commits what is half typed.
    virtual void finishEditing();
    /// Not called for practice.
    virtual void fillMenus(const PageMenus &) {}

signals:

    void tablePasted(const QString &text);

protected:
    explicit PageView(StepPlayer &player) : m_player(player) {}

    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    StepPlayer &m_player;
};

} // namespace bayesboard
