#include "model/io/save.h"
#include "model/lesson/table_edits.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace bayesboard;

/// A large table is written on another thread, and the window hears of it through its events.
class LargeSaveTest : public QObject {
    Q_OBJECT

    static QString largeLessonIn(const QTemporaryDir &folder) {
        const QString path = folder.filePath("large.bayes");
        saveAs({.table = tableOf(QStringList{"A,C"} + QStringList(10'001, "a,P"))}, path);
        return path;
    }

    static QString firstCellOf(const QString &path) {
        return openSource(path).content.table.column(0).text(0);
    }

    static bool closeAndSave(TestWindow &window) {
        answerNextDialog(
            [](QWidget &box) { qobject_cast<QMessageBox *>(&box)->button(QMessageBox::Save)->click(); });
        return window.close();
    }

private slots:
    void anEditMadeMeanwhileStaysUnsaved() {
        const QTemporaryDir folder;
        const QString path = largeLessonIn(folder);
        TestWindow window(path);
        QSignalSpy saved(&window.files().document(), &Document::saved);
        window.lesson().apply(edits::setCell(0, 0, "before"));
        window.files().saver().save();
        window.lesson().apply(edits::setCell(0, 0, "meanwhile"));
        QTRY_VERIFY_WITH_TIMEOUT(!saved.isEmpty(), 60'000);
        QCOMPARE(firstCellOf(path), "before");
        QVERIFY(window.isWindowModified());
        window.lesson().undoStack().setIndex(0);
        QVERIFY(window.isWindowModified());

        window.files().saver().save();
        window.setPage("what-if");
        QTRY_COMPARE_WITH_TIMEOUT(saved.size(), 2, 60'000);
        QCOMPARE(firstCellOf(path), "a");
        QVERIFY(!window.isWindowModified());
    }

    void closingWaitsForTheFile() {
        const QTemporaryDir folder;
        const QString path = largeLessonIn(folder);
        for (const bool savesFirst : {true, false}) {
            TestWindow window(path);
            const QString text = savesFirst ? "first" : "asked";
            window.lesson().apply(edits::setCell(0, 0, text));
            if (savesFirst) {
                window.files().saver().save();
            }
            QVERIFY(savesFirst ? window.close() : closeAndSave(window));
            QCOMPARE(firstCellOf(path), text);
        }
    }

    void aFailureKeepsTheWindowOpenAndTheWorkUnsaved() {
        QTemporaryDir drive;
        TestWindow window(largeLessonIn(drive));
        window.lesson().apply(edits::setCell(0, 0, "kept"));
        QVERIFY(drive.remove());
        window.files().saver().save();
        QVERIFY(!window.close());
        QVERIFY(window.strip("saveProblem").contains("large.bayes"));
        QVERIFY(!closeAndSave(window));
        QVERIFY(window.isWindowModified());
    }

    void saveFollowsASaveAsUnderWay() {
        const QTemporaryDir folder;
        const QString path = largeLessonIn(folder);
        TestWindow window(path);
        window.files().document().saveTo(folder.filePath("other.bayes"));
        window.lesson().apply(edits::setCell(0, 0, "later"));
        window.files().saver().save();
        QVERIFY(window.close());
        QCOMPARE(firstCellOf(path), "a");
        QCOMPARE(firstCellOf(folder.filePath("other.bayes")), "later");
    }

    void anExportLeavesTheLessonUnsaved() {
        const QTemporaryDir folder;
        TestWindow window(largeLessonIn(folder));
        QSignalSpy exported(&window.files().saver(), &Saver::exported);
        window.lesson().apply(edits::setCell(0, 0, "sent"));
        window.files().document().exportTo(folder.filePath("large.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(!exported.isEmpty(), 60'000);
        QCOMPARE(firstCellOf(folder.filePath("large.csv")), "sent");
        QVERIFY(window.isWindowModified());
    }

    void aCopyDiscardedWhileItIsWrittenIsNotOffered() {
        while (const auto leftOver = RecoveryCopy::claimAbandoned()) {
            leftOver->erase();
        }
        {
            Lesson lesson({.table = tableOf({"A,C", "a,P"})});
            Document document(lesson);
            Autosave autosave(document);
            lesson.apply(edits::insertRows(0, 1'000'000));
            QTest::qWait(600);
            autosave.discard();
        }
        QVERIFY(!RecoveryCopy::claimAbandoned());
    }
};

BAYESBOARD_SUITE(LargeSaveTest)
#include "large_save_test.moc"
