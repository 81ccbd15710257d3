#include "tests/ui/test_window.h"

#include "tests/support/tables.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/table/training_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QTextDocument>

namespace bayesboard {
namespace {

void settle() {
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
    }
}

/// The actions to click, one in each menu, to reach the one with this text.
QList<QAction *> menuPath(const QWidget &menu, const QString &text) {
    for (QAction *action : menu.actions()) {
        if (action->text().remove('&') == text) {
            return {action};
        }
        if (const QList<QAction *> rest =
                action->menu() ? menuPath(*action->menu(), text) : QList<QAction *>();
            !rest.isEmpty()) {
            return QList{action} + rest;
        }
    }
    return {};
}

/// With no window manager, nothing else gives the keys back when a dialog closes.
QWidget &keyboardTarget() {
    settle();
    if (QWidget *popup = QApplication::activePopupWidget()) {
        return *popup;
    }
    QPointer<QWidget> window =
        QApplication::activeModalWidget() ? QApplication::activeModalWidget() : QApplication::activeWindow();
    for (QWidget *each : QApplication::topLevelWidgets()) {
        if (!window && each->isVisible() && qobject_cast<MainWindow *>(each)) {
            window = each;
        }
    }
    if (!window) {
        qFatal("No window is open.");
    }
    window->activateWindow();
    settle();
    if (!window) {
        return keyboardTarget(); // it was a dialog, and has been answered meanwhile
    }
    return window->focusWidget() ? *window->focusWidget() : *window;
}

} // namespace

TestWindow::TestWindow(const QString &source, const Preferences &preferences)
    : MainWindow(pageTypes(), preferences) {
    resize(1366, 768);
    show();
    activateWindow();
    if (!source.isEmpty()) {
        open({source});
    }
    settle();
}

TrainingView &TestWindow::table() const {
    return shown<TrainingView>();
}

BoardView &TestWindow::board() const {
    return shown<BoardView>();
}

QString TestWindow::strip(const QString &name) const {
    for (const NoticeStrip *each : findChildren<NoticeStrip *>(name)) {
        if (each->isVisible()) {
            return each->text();
        }
    }
    return {};
}

QString TestWindow::sentence(const QString &name) const {
    QTextDocument document;
    document.setHtml(shown<QLabel>(name).text());
    constexpr QChar wordJoiner(0x2060);
    return document.toPlainText().remove(wordJoiner);
}

QStringList TestWindow::lines() {
    return linesOf(lesson().table());
}

void TestWindow::open(const Origin &origin) {
    files().opener().open(origin);
    awaitOpening();
}

void TestWindow::awaitOpening() {
    QVERIFY(QTest::qWaitFor([this] { return !files().opener().isBusy(); }, 60'000));
    settle();
}

void TestWindow::choose(const QString &text) {
    settle();
    for (QAbstractButton *button : findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            settle();
            return;
        }
    }
    const QList<QAction *> path = menuPath(*menuBar(), text);
    QVERIFY2(!path.isEmpty(), qPrintable("Nothing is called " + text));
    QTest::mouseClick(menuBar(), Qt::LeftButton, {}, menuBar()->actionGeometry(path.first()).center());
    for (qsizetype i = 1; i < path.size(); ++i) {
        QMenu *menu = path[i - 1]->menu();
        QTRY_VERIFY(menu->isVisible());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(path[i]).center());
    }
    settle();
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(&keyboardTarget(), key, modifiers);
    settle();
}

void type(const QString &text) {
    for (const QChar character : text) {
        if (character == '\t' || character == '\n') {
            press(character == '\t' ? Qt::Key_Tab : Qt::Key_Return);
        } else {
            QTest::keyClick(&keyboardTarget(), character.toLatin1());
        }
    }
}

void clickCell(QAbstractItemView &view, int row, int column, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers,
                      view.visualRect(view.model()->index(row, column)).center());
    settle();
}

void answerNextDialog(const std::function<void(QWidget &)> &answer) {
    auto *watch = new QTimer(qApp);
    QObject::connect(
        watch, &QTimer::timeout, watch, [watch, answer, before = QApplication::activeModalWidget()] {
            if (QWidget *dialog = QApplication::activeModalWidget(); dialog && dialog != before) {
                watch->stop();
                answer(*dialog);
                watch->deleteLater();
            }
        });
    watch->start(5);
}

QWidget &openDialog() {
    if (!QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; })) {
        qFatal("No dialog opened.");
    }
    return *QApplication::activeModalWidget();
}

QString TestWindow::slide() const {
    return shown<SlideView>("slide").spokenText();
}

void clickOnSlide(TestWindow &window, const QString &name) {
    auto &view = window.shown<SlideView>("slide");
    for (const SlidePage::Part &part : view.page().parts) {
        for (const auto &[rect, editor] : part.panel.handles) {
            if (editor().name == name) {
                QTest::mouseClick(&view, Qt::LeftButton, {},
                                  view.mapFromPage(part.transform().map(rect.center())).toPoint());
                return;
            }
        }
    }
    qFatal("The slide has no “%s”.", qPrintable(name));
}

void chooseInMenu(const QString &text) {
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    for (QAction *action : menu ? menu->actions() : QList<QAction *>()) {
        if (action->text() == text) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            QCoreApplication::processEvents();
            return;
        }
    }
    qFatal("No open menu has “%s”.", qPrintable(text));
}

void answerNextDialog(const QString &button) {
    answerNextDialog([button](QWidget &dialog) {
        for (QAbstractButton *each : dialog.findChildren<QAbstractButton *>()) {
            if (each->text().remove('&') == button) {
                QTest::mouseClick(each, Qt::LeftButton);
                return;
            }
        }
        qFatal("The dialog has no button “%s”.", qPrintable(button));
    });
}

} // namespace bayesboard
