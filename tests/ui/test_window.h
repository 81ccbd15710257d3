#pragma once

#include "ui/shell/window/main_window.h"

#include "model/topics/network/network_topic.h"
#include "model/topics/probability/probability_topic.h"
#include "ui/pages/pages.h"
#include <QStringList>

class QAbstractItemView;

namespace bayesboard {

class BoardView;
class TrainingView;

/// The real window on the flu example, driven as a user drives it.
class TestWindow : public MainWindow {
public:
    explicit TestWindow(const QString &source = "example:flu", const Preferences &preferences = {});

    /// The first of the kind that is showing. It must exist.
    template <typename Widget>
    Widget &shown(const QString &name = {}) const {
        for (Widget *widget : findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name)) {
                return *widget;
            }
        }
        qFatal("No %s “%s” is showing.", Widget::staticMetaObject.className(), qPrintable(name));
    }
    // Each is of the page that shows.
    NetworkTopic &network() const { return dynamic_cast<NetworkTopic &>(topic()); }
    ProbabilityTopic &probability() const { return dynamic_cast<ProbabilityTopic &>(topic()); }

    TrainingView &table() const;
    BoardView &board() const;
    /// All the words on the slide that is being presented.
    QString slide() const;
    /// The text of a strip of notices; empty if it is hidden.
    QString strip(const QString &name) const;
    QString sentence(const QString &name = "sentence") const;
    /// The table's rows as lines, the header first.
    QStringList lines();
    /// Waits for the opening, however it ends.
    void open(const Origin &origin);
    void awaitOpening();
    /// Presses the button or menu item with this text.
    void choose(const QString &text);
};

/// To whichever widget has the keys, by way of the window's shortcuts.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// A tab or a line break in the text is that key.
void type(const QString &text);
void clickCell(QAbstractItemView &view, int row, int column, Qt::KeyboardModifiers modifiers = {});
/// On the first cell or node of the presented slide that a click can change under this name.
void clickOnSlide(TestWindow &window, const QString &name);
/// In the menu that is open.
void chooseInMenu(const QString &text);
/// Presses this button of the next dialog that blocks the window.
void answerNextDialog(const QString &button);
/// Runs `answer` inside the next dialog that blocks the window.
void answerNextDialog(const std::function<void(QWidget &)> &answer);
/// Waits for a dialog that does not block.
QWidget &openDialog();

} // namespace bayesboard
