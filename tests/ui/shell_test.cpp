#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/shell/page/page_scroller.h"

#include "model/base/language.h"
#include "model/io/save.h"
#include "model/lesson/case_edits.h"
#include "tests/support/tables.h"
#include "ui/widgets/table/training_view.h"
#include "ui/widgets/theme/look.h"
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

using namespace bayesboard;

namespace {

/// Whatever height it is given, it then asks for the other.
class RestlessPage : public QWidget {
public:
    QSize minimumSizeHint() const override { return {100, height() == 600 ? 700 : 600}; }
};

/// As leaving the full screen does.
void resizeBehindDialog(QWidget &window, QSize size) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(size);
    QTest::qWait(20);
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void aPageThatNeverSettlesIsStillShown() {
        auto *page = new RestlessPage;
        PageScroller scroller(page);
        scroller.resize(300, 300);
        scroller.show();
        QVERIFY(QTest::qWaitForWindowExposed(&scroller));
        page->resize(200, 650);
        QVERIFY(page->height() == 600 || page->height() == 700);
    }

    void aFileChosenWhileThePresentationIsResizedOpens() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const QTemporaryDir folder;
        const QString path = folder.filePath("tennis.bayes");
        saveAs(tennisContent(), path);
        TestWindow window;
        press(Qt::Key_F5);
        window.lesson().apply(edits::clearCase());
        answerNextDialog([&](QWidget &dialog) {
            resizeBehindDialog(window, {1000, 600});
            answerNextDialog([&](QWidget &box) {
                resizeBehindDialog(window, {1200, 700});
                QTest::mouseClick(qobject_cast<QMessageBox *>(&box)->button(QMessageBox::Discard),
                                  Qt::LeftButton);
            });
            auto *field = dialog.findChild<QLineEdit *>("fileNameEdit");
            field->setText(path);
            QTest::keyClick(field, Qt::Key_Return);
        });
        press(Qt::Key_O, Qt::ControlModifier);
        window.awaitOpening();
        QCOMPARE(window.lesson().table().rowCount(), 14);

        press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        openDialog();
        resizeBehindDialog(window, {1900, 1050});
        press(Qt::Key_Return);
        window.awaitOpening();
        QCOMPARE(window.lesson().table().rowCount(), 5);
        QTRY_VERIFY(window.slide().contains("Headache"));
    }

    void practiceOutlastsAnyChangeOfLookOnEveryPage() {
        const auto backToEnglish = qScopeGuard([] { useLanguage("en"); });
        for (const PageType &type : pageTypes()) {
            TestWindow window;
            window.lesson().replace(tennisContent());
            window.setPage(type.code);
            press(Qt::Key_F7);
            while (window.topic().practice().filledCount() < 1) {
                press(Qt::Key_I, Qt::AltModifier);
                QTest::qWait(120); // Qt shows the button pressed before it clicks it
            }
            const QString prompt = window.sentence("prompt");
            press(Qt::Key_Equal, Qt::ControlModifier);
            window.choose("Dark");
            press(Qt::Key_F7);
            press(type.isFirst ? Qt::Key_1 : Qt::Key_2, Qt::ControlModifier);
            window.choose(type.title());
            press(Qt::Key_F7);
            QCOMPARE(window.sentence("prompt"), prompt);
            window.choose(languageName("zh_CN"));
            QCOMPARE(window.topic().practice().filledCount(), 1);
            QVERIFY(window.sentence("prompt") != prompt);
            useLanguage("en");
        }
    }

    void aLoadGoesOnThroughAChangeOfTab() {
        // The file is gone by then, so a load that started again would fail.
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.csv");
        saveAs({tableOf(QStringList{"A,Class", "b,Q"} + QStringList(50'000, "a,P"))}, path);
        TestWindow window;
        window.files().opener().open({path});
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(QFile::remove(path));
        window.setPage("what-if");
        QVERIFY(window.files().opener().isBusy());
        window.awaitOpening();
        QCOMPARE(window.lesson().table().rowCount(), 50'001);
    }

    void aWarningStaysUntilTheWorkIsSafe() {
        const QTemporaryDir folder;
        TestWindow window;
        window.lesson().apply(edits::clearCase());
        window.files().document().saveTo(folder.filePath("nowhere/flu.bayes"));
        emit window.files().autosave().failed("They would not survive a crash.");
        for (const Qt::Key tab : {Qt::Key_1, Qt::Key_5, Qt::Key_2}) {
            press(tab, Qt::ControlModifier);
        }
        press(Qt::Key_Equal, Qt::ControlModifier);
        press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier); // which has a message of its own
        QVERIFY(window.strip("saveProblem").contains("flu.bayes"));
        window.files().document().saveTo(folder.filePath("flu.bayes"));
        QCOMPARE(window.strip("saveProblem"), "They would not survive a crash.");
    }

    void aTabKeepsItsPlaceInTheTable() {
        TestWindow window;
        clickCell(window.table(), 3, 2);
        press(Qt::Key_5, Qt::ControlModifier);
        press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(window.table().currentIndex(), window.table().model()->index(3, 2));
    }

    void aPageCanBeLeftWhateverHasTheFocus() {
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        TestWindow window;
        const LessonContent start = window.lesson().content();
        for (const PageType &type : pageTypes()) {
            const bool isFirst = type.code == "probability";
            for (int panels = 0; panels < 5; ++panels) {
                window.setPage(type.code);
                for (int panel = 0; panel < panels; ++panel) {
                    press(Qt::Key_F6);
                }
                press(isFirst ? Qt::Key_2 : Qt::Key_1, Qt::ControlModifier);
                QTRY_COMPARE(window.page(), isFirst ? "naive-bayes" : "probability");
            }
        }
        QCOMPARE(window.lesson().content(), start);
    }
};

BAYESBOARD_SUITE(ShellTest)
#include "shell_test.moc"
