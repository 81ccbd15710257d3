#include "model/files/save.h"
#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/board/board_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenu>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace bayesboard;

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void survivesAnyRunOfKeysAndClicks_data() {
        QTest::addColumn<QString>("example");
        for (const char *name : {"flu", "weather-numeric", "china"}) {
            QTest::newRow(name) << QString("example:") + name;
        }
    }

    /// BAYESBOARD_MONKEY sets the number of actions, and with it the seed, for a longer run.
    void survivesAnyRunOfKeysAndClicks() {
        QFETCH(QString, example);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const int actions = std::max(300, qEnvironmentVariableIntValue("BAYESBOARD_MONKEY"));
        m_random.seed(actions + example.size());
        TestWindow window(example);
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, &MonkeyTest::answerWhateverIsOpen);
        answering.start(1);
        for (int action = 0; action < actions; ++action) {
            act(window);
            QVERIFY(QTest::qWaitFor(
                [&] {
                    return !QApplication::activePopupWidget() && !QApplication::activeModalWidget() &&
                           !window.files().opener().isBusy();
                },
                60'000));
        }
        answering.stop();

        window.setMode(Mode::Lesson);
        window.setPage(Page::NaiveBayes);
        window.walkthrough().goTo(window.walkthrough().stepCount());
        const QTemporaryDir folder;
        saveAs(window.lesson().content(), folder.filePath("end.bayes"));
        const TestWindow fresh(folder.filePath("end.bayes"));
        QCOMPARE(window.findChild<BoardView *>()->spokenText(), fresh.findChild<BoardView *>()->spokenText());
    }

private:
    template <typename Item>
    Item pick(const QList<Item> &items) {
        return items.at(m_random.bounded(items.size()));
    }

    void act(TestWindow &window) {
        using namespace Qt;
        static const QList<QKeyCombination> keys{Key_Left,
                                                 Key_Right,
                                                 Key_Up,
                                                 Key_Down,
                                                 Key_Home,
                                                 Key_End,
                                                 Key_PageUp,
                                                 Key_PageDown,
                                                 Key_Return,
                                                 Key_Escape,
                                                 Key_Delete,
                                                 Key_F2,
                                                 Key_F5,
                                                 Key_F6,
                                                 Key_F7,
                                                 SHIFT | Key_Right,
                                                 SHIFT | Key_Down,
                                                 SHIFT | Key_F2,
                                                 CTRL | Key_Z,
                                                 CTRL | Key_Z,
                                                 CTRL | Key_Y,
                                                 CTRL | Key_X,
                                                 CTRL | Key_C,
                                                 CTRL | Key_V,
                                                 CTRL | Key_T,
                                                 CTRL | Key_E,
                                                 CTRL | Key_I,
                                                 CTRL | Key_G,
                                                 CTRL | Key_R,
                                                 CTRL | Key_Delete,
                                                 CTRL | Key_1,
                                                 CTRL | Key_1,
                                                 CTRL | Key_2,
                                                 CTRL | Key_3,
                                                 CTRL | Key_Equal,
                                                 CTRL | Key_0,
                                                 CTRL | SHIFT | Key_E,
                                                 CTRL | SHIFT | Key_I,
                                                 CTRL | SHIFT | Key_Delete,
                                                 ALT | SHIFT | Key_Left,
                                                 ALT | SHIFT | Key_Down};
        const int kind = m_random.bounded(10);
        if (kind < 4) {
            const QKeyCombination key = pick(keys);
            press(key.key(), key.keyboardModifiers());
        } else if (kind < 6) {
            type(pick<QString>({"no\n", "a b a\n", "2/3\n", "7", "-1e9\n", "<b>\n", "?\n"}));
        } else {
            // Below the title bar, whose buttons lead to files and printers.
            const QPoint point(m_random.bounded(window.width()), m_random.bounded(110, window.height()));
            QGuiApplication::clipboard()->setText(pick<QString>({"x", "1\t2\n3\t4", "P\nQ\n"}));
            QTest::mouseMove(window.windowHandle(), point);
            QTest::mouseClick(window.windowHandle(), LeftButton, {}, point);
        }
    }

    void answerWhateverIsOpen() {
        if (QWidget *popup = QApplication::activePopupWidget()) {
            // Real keys go to the list inside a combo box's popup.
            popup = popup->focusWidget() ? popup->focusWidget() : popup;
            for (int moves = m_random.bounded(12); moves >= 0; --moves) {
                QTest::keyClick(popup, Qt::Key_Down);
            }
            QTest::keyClick(popup, Qt::Key_Return);
        } else if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
            m_random.bounded(2) == 0 && dialog->inherits("bayesboard::FormDialog") ? dialog->accept()
                                                                                   : dialog->reject();
        }
    }

    QRandomGenerator m_random;
};

BAYESBOARD_SUITE(MonkeyTest)
#include "monkey_test.moc"
