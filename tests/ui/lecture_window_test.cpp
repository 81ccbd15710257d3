#include "model/io/course/course.h"
#include "model/io/save.h"
#include "model/io/source.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/shell/lecture/scene_strip.h"
#include "ui/widgets/table/training_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace bayesboard;

class LectureWindowTest : public QObject {
    Q_OBJECT

    static Lecture lectureOf(TestWindow &window) { return window.files().document().lecture().latest(); }

    static QStringList titlesIn(TestWindow &window) {
        QStringList titles;
        for (const Scene &scene : lectureOf(window).scenes) {
            titles << scene.title;
        }
        return titles;
    }

    static void clickScene(TestWindow &window, int place) {
        auto &strip = window.shown<SceneStrip>();
        strip.scrollToItem(strip.item(place));
        QTest::mouseClick(strip.viewport(), Qt::LeftButton, {},
                          strip.visualItemRect(strip.item(place)).center());
        QCoreApplication::processEvents();
    }

    static void addToLecture() {
        press(Qt::Key_L, Qt::ControlModifier);
        QCoreApplication::processEvents();
    }

    /// Flu, then tennis on the Evaluate page.
    static void buildTwoScenes(TestWindow &window) {
        addToLecture();
        window.open({"example:play-tennis"});
        window.choose("Evaluate");
        addToLecture();
    }

    QTemporaryDir m_folder;

private slots:
    void aSlideOfTextOffersTheLecturesWorksheets() {
        TestWindow window("example:lecture-evaluation");
        window.choose("Worksheets…");
        const QWidget &dialog = openDialog();
        QCOMPARE(dialog.findChild<QComboBox *>()->currentText(), "The whole lecture");
        QTRY_VERIFY(!dialog.findChild<QLabel *>("preview")->pixmap().isNull());
        press(Qt::Key_Escape);
    }

    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void oneLessonShowsNothingOfLectures() {
        TestWindow window;
        QVERIFY(!window.findChild<SceneStrip *>()->isVisible());
        addToLecture();
        QCOMPARE(window.shown<SceneStrip>().count(), 2);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(!window.findChild<SceneStrip *>()->isVisible());
        QVERIFY(!window.isWindowModified());
    }

    void aSceneIsWhatWasOnScreenAndLaterEditsLeaveIt() {
        TestWindow window;
        addToLecture();
        clickCell(window.table(), 0, 0);
        type("mild\n");
        window.choose("What If");
        addToLecture();
        const Lecture lecture = lectureOf(window);
        QVERIFY(lecture.scenes[0].lesson == openSource("example:flu").content);
        QCOMPARE(lecture.scenes[1].page, "what-if");
        clickScene(window, 0);
        QCOMPARE(window.page(), "naive-bayes");
        QCOMPARE(window.lines()[1], "severe,mild,high,yes,Flu");
        clickScene(window, 1);
        QCOMPARE(window.page(), "what-if");
        QCOMPARE(window.lines()[1], "mild,mild,high,yes,Flu");
    }

    void theStripReordersDuplicatesAndRemovesWithUndo() {
        TestWindow window;
        buildTwoScenes(window);
        const QString flu = "Flu or cold?";
        const QString tennis = "Play tennis (Mitchell)";
        clickScene(window, 1);
        press(Qt::Key_PageUp, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(titlesIn(window), (QStringList{tennis, flu}));
        press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(titlesIn(window), (QStringList{tennis, tennis, flu}));
        clickScene(window, 0);
        clickScene(window, 2);
        press(Qt::Key_Delete);
        QCOMPARE(titlesIn(window), (QStringList{tennis, tennis}));
        for (int step = 0; step < 3; ++step) {
            press(Qt::Key_Z, Qt::ControlModifier);
            QCoreApplication::processEvents();
        }
        QCOMPARE(titlesIn(window), (QStringList{flu, tennis}));
    }

    void theDialogChoosesStepsCaptionsAndNotes() {
        TestWindow window;
        addToLecture();
        clickScene(window, 0);
        press(Qt::Key_Return);
        QWidget &dialog = openDialog();
        type("Five patients");
        window.choose("Leave out the theory, which an earlier scene has shown");
        auto &steps = *dialog.findChild<QTableWidget *>();
        clickCell(steps, 4, 1);
        press(Qt::Key_Space);
        clickCell(steps, 0, 2);
        type("Meet them\n");
        dialog.findChild<QPlainTextEdit *>()->setFocus();
        type("Secret");
        window.choose("OK");
        QCOMPARE(lectureOf(window).scenes[0].notes, "Secret");
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        press(Qt::Key_F5);
        QVERIFY2(window.slide().contains("Five patients") && window.slide().contains("Meet them") &&
                     !window.slide().contains("Secret"),
                 qPrintable(window.slide()));
        press(Qt::Key_PageDown);
        QVERIFY2(window.slide().contains("What is the prior of Flu"), qPrintable(window.slide()));
    }

    void pageDownAloneGivesEveryLectureOfTheCourse() {
        for (const Example &example : courseLectures()) {
            TestWindow window(example.source());
            press(Qt::Key_F5);
            int clicks = 0;
            for (QString before; std::exchange(before, window.slide()) != window.slide(); ++clicks) {
                press(Qt::Key_PageDown);
            }
            const int last = static_cast<int>(lectureOf(window).scenes.size()) - 1;
            QCOMPARE(window.presenter()->lecture().place().scene, last);
            QCOMPARE(clicks, allClicks(lectureOf(window), window.size()).size());
            press(Qt::Key_Escape);
            QTRY_COMPARE(window.shown<SceneStrip>().currentRow(), last);
            QVERIFY(!window.isWindowModified());
        }
    }

    void aLectureIsNeverSavedOverTheLessonThatItBeganWith() {
        const QString lesson = m_folder.filePath("flu.bayes");
        const QString lecture = m_folder.filePath("week 3.bayes");
        saveAs(fluContent(), lesson);
        TestWindow window(lesson);
        buildTwoScenes(window);
        answerNextDialog([&](QWidget &) { type(lecture + '\n'); });
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(openSource(lesson).lecture() == Lecture{fluContent()});
        QVERIFY(openSource(lecture).lecture() == lectureOf(window));
        QVERIFY(window.windowTitle().startsWith("week 3.bayes"));
        QCOMPARE(window.files().document().reopenableSource(), lecture);

        // Another window changes only a note.
        Lecture other = lectureOf(window);
        other.scenes[1].notes = "Theirs";
        saveLecture(other, lecture);
        QVERIFY(window.files().document().isChangedOnDisk());
    }

    void anUnsavedLectureIsRecovered() {
        Lecture built;
        {
            TestWindow window;
            buildTwoScenes(window);
            QSignalSpy written(&window.files().autosave(), &Autosave::written);
            QTRY_VERIFY_WITH_TIMEOUT(!written.isEmpty(), 60'000);
            built = lectureOf(window);
        }
        TestWindow window;
        window.files().offerRecovery();
        window.choose("Restore");
        QVERIFY(lectureOf(window) == built);
        window.files().autosave().discard();
    }

    void anEditedDraftIsNotReplacedUnasked() {
        TestWindow window;
        addToLecture();
        clickCell(window.table(), 0, 0);
        type("mild\n");
        answerNextDialog("No");
        window.open({"example:play-tennis"});
        QCOMPARE(window.lines()[1], "mild,mild,high,yes,Flu");
    }

    void theOfferOfTheCourseGoesWithTheExample() {
        TestWindow window;
        window.offerCourse();
        clickCell(window.table(), 0, 0);
        type("mild\n");
        QVERIFY(window.strip("courseOffer").startsWith("This is a finished example"));
        press(Qt::Key_Z, Qt::ControlModifier);
        window.open({.pastedText = "Sky\tGo\nsun\tyes\nrain\tno\n"});
        QCOMPARE(window.strip("courseOffer"), "");
    }

    void theFirstLaunchLeadsToTheStartOfTheCourse() {
        TestWindow window;
        window.offerCourse();
        window.choose("Start from the Beginning");
        QVERIFY(window.slide().contains("A test comes back positive"));
        press(Qt::Key_Escape);
        QTRY_VERIFY(window.mode() == Mode::Lesson);
        // Someone who has only looked at a lecture leaves it by opening anything else.
        window.open({"example:flu"});
        QVERIFY(!lectureOf(window).hasScenes());
    }
};

BAYESBOARD_SUITE(LectureWindowTest)
#include "lecture_window_test.moc"
