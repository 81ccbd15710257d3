#pragma once

#include <QAction>
#include <QToolButton>

namespace bayesboard {

/// A button for an action. A click leaves the keyboard's focus where it was.
inline QToolButton *actionButton(QAction *action) {
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace bayesboard
