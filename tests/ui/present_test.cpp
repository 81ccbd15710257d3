#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/shell/present/teacher_window.h"
#include "ui/widgets/case/case_field.h"
#include "ui/widgets/table/training_view.h"

#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTest>

using namespace bayesboard;

class PresentTest : public QObject {
    Q_OBJECT

    static QString clickOn(TestWindow &window, int clicks) {
        for (int click = 0; click < clicks; ++click) {
            press(Qt::Key_PageDown);
        }
        return window.slide();
    }

    static void leave(TestWindow &window) {
        press(Qt::Key_Escape);
        QTRY_VERIFY(window.mode() == Mode::Lesson);
    }

    static const LessonContent &scratchOf(TestWindow &window) { return window.topic().lesson().latest(); }

private slots:
    void startsAtStepOneOnTheWholeScreenAndComesBackToItsPlace() {
        TestWindow window;
        press(Qt::Key_F5);
        QVERIFY(window.isFullScreen());
        QVERIFY(window.menuBar()->isHidden());
        QCOMPARE(window.shown<SlideView>().size(), window.size());
        QVERIFY(std::ranges::none_of(window.findChildren<QScrollBar *>(), &QWidget::isVisible));
        for (const auto &[key, kind] : {std::pair{Qt::Key_PageDown, "bayes-rule"},
                                        {Qt::Key_Space, "drop-evidence"},
                                        {Qt::Key_Right, "independence"},
                                        {Qt::Key_PageUp, "drop-evidence"},
                                        {Qt::Key_F5, "drop-evidence"},
                                        {Qt::Key_End, "decision"},
                                        {Qt::Key_Home, "question"}}) {
            press(key);
            QCOMPARE(window.topic().player().kind(), kind);
        }
        const QString tables = clickOn(window, 9);
        QVERIFY2(tables.contains("The likelihood tables"), qPrintable(tables));
        leave(window);
        QVERIFY(!window.isFullScreen() && window.menuBar()->isVisible());
        press(Qt::Key_F5);
        QCOMPARE(window.slide(), tables);
    }

    void blanksTheScreenAndListsTheKeysUntilTheNextKey() {
        TestWindow window;
        press(Qt::Key_F5);
        press(Qt::Key_B);
        QCOMPARE(window.grab().toImage().pixelColor(window.rect().center()), QColor(Qt::black));
        press(Qt::Key_Right);
        press(Qt::Key_Question, Qt::ShiftModifier);
        QVERIFY(window.sentence("cover").contains("Blank the screen"));
        press(Qt::Key_Escape);
        QVERIFY(!window.findChild<QLabel *>("cover"));
        QCOMPARE(window.mode(), Mode::Present);
        QCOMPARE(window.topic().player().index(), 0);
    }

    void anEditIsAScratchCopyWithTheOldNumbersBesideIt() {
        TestWindow window;
        press(Qt::Key_F5);
        clickOnSlide(window, "Sore, row 3");
        chooseInMenu("no");
        press(Qt::Key_End);
        // Flu is now 3/5 × 2/3 × 1/3 × 2/3 × 1 = 4/45, against ε/10.
        const QString edited = window.slide();
        QVERIFY2(edited.contains("4/45") && edited.contains("was 72.7%"), qPrintable(edited));
        QCOMPARE(window.lines(), linesOf(fluContent().table));
        press(Qt::Key_R);
        QVERIFY(window.slide().contains("72.7%") && !window.slide().contains("was"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.slide(), edited);

        answerNextDialog("Cancel");
        press(Qt::Key_Escape);
        QCOMPARE(window.slide(), edited);
        answerNextDialog("Keep Them");
        leave(window);
        QCOMPARE(window.lines()[3], "mild,no,normal,yes,Flu");
        QCOMPARE(window.lesson().undoStack().count(), 1);

        press(Qt::Key_F5);
        press(Qt::Key_Home);
        clickOnSlide(window, "Cough of the case");
        chooseInMenu("no");
        answerNextDialog("Drop Them");
        leave(window);
        QCOMPARE(window.lesson().content().newCase, fluContent().newCase);
    }

    void noKeyOfAClickerChangesData() {
        TestWindow window;
        press(Qt::Key_F5);
        const LessonContent before = scratchOf(window);
        const QList<std::function<void()>> ways{
            [&] { clickOnSlide(window, "Headache, row 2"); },
            [&] {
                press(Qt::Key_E);
                clickCell(window.table(), 1, 0);
            },
            [&] {
                press(Qt::Key_E);
                window.shown<CaseField>().findChild<QComboBox *>()->setFocus();
            }};
        for (const std::function<void()> &pointAtData : ways) {
            for (const Qt::Key key :
                 {Qt::Key_B, Qt::Key_Period, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Down, Qt::Key_Right,
                  Qt::Key_Space, Qt::Key_Backspace, Qt::Key_F5}) {
                pointAtData();
                press(key);
                for (const Qt::Key back : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Home}) {
                    press(back);
                }
                QVERIFY2(scratchOf(window) == before, qPrintable(QKeySequence(key).toString()));
            }
        }
    }

    void thePageItselfTakesAnyEditAndPageDownCommitsIt() {
        TestWindow window;
        press(Qt::Key_F5);
        press(Qt::Key_E);
        clickCell(window.table(), 1, 0);
        press(Qt::Key_F2);
        type("bad");
        press(Qt::Key_PageDown);
        QCOMPARE(linesOf(scratchOf(window).table)[2], "bad,severe,normal,yes,Cold");
        QVERIFY(window.slide().contains("bad"));
    }

    void askingFirstKeepsEachNumberBackUntilAClick() {
        TestWindow window;
        press(Qt::Key_F5);
        press(Qt::Key_A);
        const QString asked = clickOn(window, 4);
        QVERIFY2(asked.contains("What is the prior of Flu") && !asked.contains("3/5"), qPrintable(asked));
        const QString first = clickOn(window, 1);
        QVERIFY(first.contains("3/5") && !first.contains("2/5"));
        QVERIFY(clickOn(window, 1).contains("2/5"));
        QVERIFY(!clickOn(window, 1).contains("2/3"));
        QVERIFY(!clickOn(window, 4 * 3 + 1).contains("4/15"));
        QVERIFY(!clickOn(window, 3).contains("72.7"));
        QVERIFY(!clickOn(window, 3).contains("⇒"));
        QVERIFY(clickOn(window, 1).contains("⇒ Flu"));
    }

    void whileAskingTheRoomGuessesAtAnEdit() {
        TestWindow window;
        press(Qt::Key_F5);
        press(Qt::Key_A);
        clickOnSlide(window, "Sore of the case");
        chooseInMenu("mild");
        QVERIFY2(window.slide().contains("Sore: no → mild") && window.slide().contains("? was 72.7%"),
                 qPrintable(window.slide()));
        QVERIFY(clickOn(window, 1).contains("The question"));
    }

    void aMessageComesAWordAStepWithItsTable() {
        TestWindow window("example:spam");
        press(Qt::Key_F5);
        QStringList titles;
        for (int click = 0; click < 30; ++click, press(Qt::Key_PageDown)) {
            titles << window.presenter()->clicker().page().shown.title;
        }
        titles.removeDuplicates();
        QCOMPARE(titles.filter("Bring in"),
                 (QStringList{"Bring in “free”", "Bring in “lunch”", "Bring in “claim”", "Bring in “your”",
                              "Bring in “prize”"}));
    }

    void anyPageIsAKeyAwayAndKeepsItsPlace() {
        TestWindow window;
        press(Qt::Key_F5);
        const QString own = clickOn(window, 5);
        press(Qt::Key_4);
        QVERIFY(clickOn(window, 1).contains("Confusion matrix"));
        press(Qt::Key_2);
        QCOMPARE(window.slide(), own);
        press(Qt::Key_4);
        leave(window);
        QCOMPARE(window.page(), "evaluate");
    }

    void aPenMarksTheSlideUntilTheNextClick() {
        TestWindow window;
        press(Qt::Key_F5);
        auto &view = window.shown<SlideView>();
        const QImage clean = view.grab().toImage();
        for (const Qt::Key tool : {Qt::Key_P, Qt::Key_H}) {
            press(tool);
            QTest::mousePress(&view, Qt::LeftButton, {}, view.rect().center());
            QTest::mouseMove(&view, view.rect().center() + QPoint(40, 0));
            QTest::mouseRelease(&view, Qt::LeftButton, {}, view.rect().center() + QPoint(40, 0));
            QVERIFY(view.grab().toImage() != clean && !QApplication::activePopupWidget());
            tool == Qt::Key_P ? press(Qt::Key_X) : (press(Qt::Key_PageDown), press(Qt::Key_PageUp));
            QCOMPARE(view.grab().toImage(), clean);
        }
    }

    void theTeacherSeesTheNotesAndTheNextClickAndTheRoomDoesNot() {
        TestWindow window("example:lecture-naive-bayes");
        press(Qt::Key_F5);
        QElapsedTimer time;
        time.start();
        const TeacherWindow teacher(window.presenter()->clicker(), time);
        for (int click = 0; click < 8; ++click) {
            const QString notes = window.presenter()->lecture().scene().notes;
            QCOMPARE(teacher.findChild<QPlainTextEdit *>()->toPlainText(), notes);
            QVERIFY(!window.slide().contains(notes.left(20)));
            QTRY_VERIFY(teacher.findChild<SlideView *>("nextSlide")->spokenText() != window.slide() &&
                        !teacher.findChild<SlideView *>("nextSlide")->page().parts.isEmpty());
            const QString next = teacher.findChild<SlideView *>("nextSlide")->spokenText();
            QCOMPARE(clickOn(window, 1), next);
        }
        QVERIFY(teacher.findChild<QLabel *>("clock")->text().endsWith("0 min"));
    }
};

BAYESBOARD_SUITE(PresentTest)
#include "present_test.moc"
