#include "model/base/language.h"
#include "model/io/save.h"
#include "model/topics/probability/probability_edits.h"
#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/widgets/board/board_view.h"

#include "model/lesson/query_edits.h"
#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenu>
#include <QMessageBox>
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
        for (const char *name : {"flu", "weather-numeric", "china", "asia", "sweet-bags", "fruit", "smokers",
                                 "staff", "lecture-probability", "lecture-zeros-numbers-text",
                                 "lecture-evaluation", "lecture-inference"}) {
            QTest::newRow(name) << QString("example:") + name;
        }
    }

    /// BAYESBOARD_MONKEY sets the number of actions, and with it the seed, for a longer run.
    void survivesAnyRunOfKeysAndClicks() {
        QFETCH(QString, example);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const int actions = std::max(300, qEnvironmentVariableIntValue("BAYESBOARD_MONKEY"));
        m_random.seed(actions + example.size());
        const auto backToEnglish = qScopeGuard([] { useLanguage("en"); });
        m_example = example;
        TestWindow window(example);
        // A timer each, since one does not fire while its own key holds a dialog open.
        QTimer menus;
        QTimer dialogs;
        menus.callOnTimeout(this, &MonkeyTest::answerMenu);
        dialogs.callOnTimeout(this, [&] { answerDialog(window); });
        menus.start(1);
        dialogs.start(1);
        for (int action = 0; action < actions; ++action) {
            act(window);
            QVERIFY(QTest::qWaitFor(
                [&] {
                    return !QApplication::activePopupWidget() && !QApplication::activeModalWidget() &&
                           !window.files().opener().isBusy();
                },
                60'000));
        }
        while (window.mode() != Mode::Lesson) {
            window.setMode(Mode::Lesson);
        }
        menus.stop();
        dialogs.stop();
        window.files().document().lecture().select(OpenLecture::draft);
        QCoreApplication::processEvents();
        const QString path = m_folder.filePath("end.bayes");
        // Suggested events outlast edits, and so may differ from those suggested afresh.
        window.setPage("probability");
        window.lesson().apply(edits::setEvents(window.probability().events()));
        saveAs(window.lesson().content(), path);
        TestWindow fresh(path, window.preferences());
        window.resize(fresh.size()); // a chart says as much as it has room for
        QCOMPARE(fresh.lesson().content(), window.lesson().content());
        for (const char *page : {"probability", "naive-bayes", "what-if", "network"}) {
            QCOMPARE(numbersOn(window, page), numbersOn(fresh, page));
        }
    }

private:
    /// All that the page's board, charts, figures and graph say at its last step.
    static QStringList numbersOn(TestWindow &window, const QString &page) {
        window.setPage(page);
        if (page == u"network") {
            // How much of the graph's page shows is chosen in the window, and is not saved.
            window.network().showPanel(NetworkTopic::Inspector::Table);
            for (QAction *action : window.findChildren<QAction *>()) {
                if (action->shortcut() == Qt::Key_G) {
                    action->setChecked(false);
                }
            }
        }
        window.topic().wait();
        window.topic().player().goTo(0);
        window.topic().player().goTo(window.topic().player().stepCount());
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            if (const auto *spoken = dynamic_cast<const Spoken *>(widget); spoken && widget->isVisible()) {
                texts << spoken->spokenText();
            }
        }
        return texts;
    }

    void saveAndReopen(TestWindow &window) {
        const QString path = m_folder.filePath("saved.bayes");
        window.files().document().saveTo(path);
        // Now and then the example again, since the lesson may have been worn down to nothing.
        window.files().opener().open({m_random.bounded(4) == 0 ? m_example : path});
    }

    void changeLanguage(TestWindow &window) {
        const QList<QAction *> actions = window.findChildren<QAction *>();
        (*std::ranges::find(actions, languageName(pick(languages())), &QAction::text))->trigger();
        QCoreApplication::processEvents();
    }

    void resize(TestWindow &window) {
        if (const QSize size(m_random.bounded(800, 1700), m_random.bounded(600, 1000));
            !window.isFullScreen()) {
            window.resize(size);
        }
    }

    /// Any command of the menus that leads to a dialog. One that does not block stays open.
    void openAnyDialog(TestWindow &window) {
        QList<QAction *> actions = window.findChildren<QAction *>();
        actions.removeIf([](const QAction *action) {
            return !action->text().endsWith(u'…') || !action->isEnabled() || !action->isVisible() ||
                   action->objectName() == u"print";
        });
        if (!actions.isEmpty()) {
            pick(actions)->trigger();
        }
    }

    void chooseMethod(TestWindow &window) {
        window.setPage("network");
        window.topic().lesson().attempt(
            edits::setMethod(static_cast<Method>(m_random.bounded(methodCodes().size()))));
    }

    void useMouse(TestWindow &window) {
        // Below the title bar, whose buttons lead to files and printers.
        const auto anyPoint = [&] {
            return QPoint(m_random.bounded(window.width()), m_random.bounded(110, window.height()));
        };
        const QPoint point = anyPoint();
        const QPoint end = m_random.bounded(4) == 0 ? anyPoint() : point;
        QGuiApplication::clipboard()->setText(pick<QString>({"x", "1\t2\n3\t4", "P\nQ\n"}));
        QTest::mouseMove(window.windowHandle(), point);
        // Any event may lead to a smaller window.
        const auto within = [&](QPoint at) {
            return QPoint(at.x() % window.width(), at.y() % window.height());
        };
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, within(point));
        QTest::mouseMove(window.windowHandle(), within(end));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, within(end));
    }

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
                                                 CTRL | Key_2,
                                                 CTRL | Key_2,
                                                 CTRL | Key_5,
                                                 Key_Insert,
                                                 Key_Tab,
                                                 Key_1,
                                                 Key_2,
                                                 Key_Question,
                                                 CTRL | Key_3,
                                                 CTRL | Key_4,
                                                 CTRL | Key_Equal,
                                                 CTRL | Key_0,
                                                 CTRL | SHIFT | Key_E,
                                                 CTRL | SHIFT | Key_I,
                                                 CTRL | SHIFT | Key_Delete,
                                                 ALT | SHIFT | Key_Left,
                                                 ALT | SHIFT | Key_Down,
                                                 CTRL | Key_L,
                                                 CTRL | Key_K,
                                                 CTRL | SHIFT | Key_T,
                                                 CTRL | SHIFT | Key_D,
                                                 CTRL | SHIFT | Key_PageUp,
                                                 CTRL | Key_PageDown,
                                                 Key_E,
                                                 Key_R,
                                                 Key_A};
        const int kind = m_random.bounded(200);
        if (kind < 2) {
            kind == 0 ? saveAndReopen(window) : changeLanguage(window);
        } else if (kind < 5) {
            resize(window);
        } else if (kind < 10) {
            openAnyDialog(window);
        } else if (kind < 13) {
            chooseMethod(window);
        } else if (kind < 80) {
            const QKeyCombination key = pick(keys);
            press(key.key(), key.keyboardModifiers());
        } else if (kind < 120) {
            type(pick<QString>(
                {"no\n", "a b a\n", "2/3\n", "7", "-1e9\n", "0.3\n", "mean\n", "<b>\n", "?\n"}));
        } else {
            useMouse(window);
        }
    }

    void answerMenu() {
        if (QWidget *popup = QApplication::activePopupWidget(); popup && popup->isEnabled()) {
            // Real keys go to the list inside a combo box's popup.
            popup = popup->focusWidget() ? popup->focusWidget() : popup;
            for (int moves = m_random.bounded(12); moves >= 0; --moves) {
                QTest::keyClick(popup, Qt::Key_Down);
            }
            // Only Esc leaves a menu that has nothing to choose.
            QTest::keyClick(popup, m_random.bounded(10) == 0 ? Qt::Key_Escape : Qt::Key_Return);
        }
    }

    void answerDialog(TestWindow &window) {
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            dialog && !QApplication::activePopupWidget()) {
            const auto *box = qobject_cast<QMessageBox *>(dialog);
            // Now and then it stays open while the window changes under it.
            if (const int chance = m_random.bounded(6); chance == 0) {
                resize(window);
            } else if (chance == 1 && !box) {
                QTimer::singleShot(0, &window, [&window, mode = static_cast<Mode>(m_random.bounded(3))] {
                    window.setMode(mode);
                });
            } else if (box && !box->button(QMessageBox::Save)) {
                pick(box->buttons())->click(); // never Save, which would lead to a file dialog
            } else {
                m_random.bounded(2) == 0 && dialog->inherits("bayesboard::FormDialog") ? dialog->accept()
                                                                                       : dialog->reject();
            }
        }
    }

    QRandomGenerator m_random;
    QTemporaryDir m_folder;
    QString m_example;
};

BAYESBOARD_SUITE(MonkeyTest)
#include "monkey_test.moc"
