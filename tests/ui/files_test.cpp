#include "model/io/save.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/shell/files/recovery_offer.h"
#include "ui/widgets/table/training_view.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

using namespace bayesboard;

namespace {

void clickStandard(QWidget &box, QMessageBox::StandardButton button) {
    QTest::mouseClick(qobject_cast<QMessageBox *>(&box)->button(button), Qt::LeftButton);
}

void openFromPreview(TestWindow &window) {
    QPushButton *open = openDialog().findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Open);
    QTRY_VERIFY(open->isEnabled());
    QTest::mouseClick(open, Qt::LeftButton);
    window.awaitOpening();
}

void editFirstCell(TestWindow &window, const QString &text) {
    clickCell(window.table(), 0, 0);
    type(text + '\n');
}

void activate(TestWindow &window) {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QString firstCellIn(const QString &path) {
    return openSource(path).content.table.column(0).text(0);
}

void editAndAutosave(TestWindow &window, const QString &text) {
    QSignalSpy written(&window.files().autosave(), &Autosave::written);
    editFirstCell(window, text);
    QTRY_VERIFY_WITH_TIMEOUT(!written.isEmpty(), 60'000);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:

    void aBlockPastedIntoANewWindowIsAWorkingLesson() {
        for (const bool afterNew : {false, true}) {
            TestWindow window;
            if (afterNew) {
                window.choose("From Rows");
            }
            QGuiApplication::clipboard()->setText("Sky\tGo\r\nsun\tyes\r\nrain\tno\r\nsun\tyes\r\n");
            press(Qt::Key_V, Qt::ControlModifier);
            window.awaitOpening();
            QCOMPARE(window.lines(), (QStringList{"Sky,Go", "sun,yes", "rain,no", "sun,yes"}));
            QVERIFY(window.sentence().contains("yes has the highest score"));
        }
    }

    void undoingAPasteTakesItsMessageAway() {
        TestWindow window;
        window.open({.pastedText = "Sky\tGo\nsun\tyes\nrain\tno\n"});
        QVERIFY(window.strip("fileMessages").startsWith("Read 2 rows"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.lesson().table().rowCount(), 5);
        QCOMPARE(window.strip("fileMessages"), "");
    }

    void opensAFileThatTheSystemHandsOver() {
        TestWindow window;
        QFileOpenEvent request(written("handed.csv", "A;C\na;P\nb;Q\n"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &request);
        window.awaitOpening();
        QCOMPARE(window.lines()[0], "A,C");
    }

    void opensByDialogDropAndRecentFiles() {
        const QString first = written("first.csv", "A;C\na;P\nb;Q\n");
        TestWindow window;
        answerNextDialog([&](QWidget &) { type(first + '\n'); });
        press(Qt::Key_O, Qt::ControlModifier);
        window.awaitOpening();
        QCOMPARE(window.lines()[0], "A,C");

        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(written("second.txt", "B\tC\na\tP\nb\tQ\n"))});
        QDragEnterEvent enter({50, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({50, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        QCoreApplication::sendEvent(window.windowHandle(), &drop);
        window.awaitOpening();
        QCOMPARE(window.lines()[0], "B,C");

        press(Qt::Key_F, Qt::AltModifier);
        type("r2");
        window.awaitOpening();
        QCOMPARE(window.lines()[0], "A,C");
    }

    void aGuessCanBeChangedInThePreview() {
        TestWindow window(written("genes.csv", "Gene,Trait\nAA,tall\nAa,tall\naa,short\nAA,tall\n"));
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(window.lesson().table().column(0).labels().size(), 1);
        window.choose("Change…");
        window.choose("Merge Yes, yes and YES");
        openFromPreview(window);
        QCOMPARE(window.lesson().table().column(0).labelTexts(), (QStringList{"AA", "Aa", "aa"}));
    }

    void anAddedUnknownMarkerKeepsTheUsualOnes() {
        TestWindow window(written("gaps.csv", "Sky,Go\nsun,yes\n#N/A,no\n-,yes\nrain,no\n"));
        QCOMPARE(window.lesson().table().column(0).labelTexts(), (QStringList{"sun", "-", "rain"}));
        window.choose("Change…");
        window.shown<QLineEdit>("missing").setFocus();
        press(Qt::Key_End);
        type(", -");
        openFromPreview(window);
        QCOMPARE(window.lesson().table().column(0).labelTexts(), (QStringList{"sun", "rain"}));
    }

    void asksForTheEncodingInsteadOfGuessing() {
        TestWindow window;
        window.open({written("latin.csv", "Drink,Open\ncaf\xE9,yes\ntea,no\n")});
        QVERIFY(openDialog().isVisible());
        QCOMPARE(window.lesson().table(), fluContent().table);
        window.shown<QComboBox>("encoding").setFocus();
        type("windows-1252");
        openFromPreview(window);
        QCOMPARE(window.lines()[1], "café,yes");
    }

    void aDamagedLessonLeavesTheOpenOneAlone() {
        TestWindow window;
        window.open({written("cut.bayes", "{\"format\": \"bayesboard lesson\", \"version\": 1, \"colu")});
        QVERIFY(window.strip("fileProblem").contains("cut.bayes"));
        QCOMPARE(window.lesson().table(), fluContent().table);
    }

    void aLongOpeningCanBeCancelled() {
        TestWindow window;
        window.files().opener().open(
            {written("long.csv", "A,B,C\n" + QByteArray("a,b,P\nb,a,Q\n").repeated(2'000'000))});
        QTest::mouseClick(window.findChild<QWidget *>("progress")->findChild<QPushButton *>(), Qt::LeftButton,
                          {}, {2, 2});
        QVERIFY(QThreadPool::globalInstance()->waitForDone());
        window.awaitOpening();
        QCOMPARE(window.lesson().table(), fluContent().table);
    }

    void savesBesideAnImportedTableAndRevertsToWhatWasSaved() {
        const QByteArray table = "A,C\na,P\nb,Q\n";
        const QString source = written("source.csv", table);
        TestWindow window(source);
        clickCell(window.table(), 0, 0);
        type("half typed");
        answerNextDialog([](QWidget &) { type("\n"); });
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(QFileInfo(source).size(), table.size());
        QCOMPARE(linesOf(openSource(m_folder.filePath("source.bayes")).content.table)[1], "half typed,P");
        type("later\n");
        QVERIFY(window.isWindowModified());
        window.choose("Revert");
        QCOMPARE(window.lines()[1], "half typed,P");
        QVERIFY(!window.isWindowModified());
    }

    void aFailedSaveSaysSoAndKeepsTheWork() {
        QTemporaryDir drive;
        saveAs(fluContent(), drive.filePath("flu.bayes"));
        TestWindow window(drive.filePath("flu.bayes"));
        editFirstCell(window, "kept");
        QVERIFY(drive.remove());
        answerNextDialog([](QWidget &box) { clickStandard(box, QMessageBox::Save); });
        QVERIFY(!window.close());
        QVERIFY(window.strip("saveProblem").contains("flu.bayes"));
        QVERIFY(window.isWindowModified());
        QVERIFY(window.lines()[1].startsWith("kept"));
    }

    void savingOverAnotherWindowsWorkAsksAndCanKeepBoth() {
        const QString path = m_folder.filePath("shared.bayes");
        saveAs(fluContent(), path);
        TestWindow second(path);
        {
            TestWindow first(path);
            editFirstCell(first, "first");
            press(Qt::Key_S, Qt::ControlModifier);
        }
        activate(second);
        editFirstCell(second, "second");
        answerNextDialog([](QWidget &) { press(Qt::Key_Escape); });
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(second.isWindowModified());
        activate(second);
        answerNextDialog([](QWidget &) { type("\n"); });
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!second.isWindowModified());
        QCOMPARE(firstCellIn(path), "first");
        QCOMPARE(firstCellIn(m_folder.filePath("shared 2.bayes")), "second");
    }

    void aFileThatWasOnlyTouchedIsSavedWithoutAWord() {
        const QString path = m_folder.filePath("touched.bayes");
        saveAs(fluContent(), path);
        TestWindow window(path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        editFirstCell(window, "mine");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(firstCellIn(path), "mine");
    }

    void restoredWorkKnowsItsFile() {
        while (const auto leftOver = RecoveryCopy::claimAbandoned()) {
            leftOver->erase();
        }
        const QString path = m_folder.filePath("later.bayes");
        saveAs(fluContent(), path);
        for (const QString &source : {written("import.csv", "A,C\na,P\nb,Q\n"), path}) {
            {
                TestWindow dying(source);
                editAndAutosave(dying, "older");
            }
            saveAs(tennisContent(), path);
            TestWindow window;
            window.files().offerRecovery();
            window.choose("Restore");
            QCOMPARE(window.files().document().name(), QFileInfo(source).fileName());
            QCOMPARE(window.files().document().isChangedOnDisk(), source == path);
            window.files().autosave().discard();
        }
    }

    void pastingATableKeepsANetworkBuiltByHand() {
        TestWindow window("example:sprinkler");
        const LessonContent before = window.lesson().content();
        window.setPage("naive-bayes");
        QGuiApplication::clipboard()->setText("Sky\tGo\nsun\tyes\nrain\tno\n");
        press(Qt::Key_V, Qt::ControlModifier);
        window.awaitOpening();
        QCOMPARE(window.lines().first(), "Sky,Go");
        QVERIFY(window.lesson().content().network == before.network);
        QCOMPARE(window.lesson().content().note, before.note);
    }

    void aClassInDoubtIsAskedFor() {
        TestWindow window;
        window.open({written("caps.csv", "label,cap,habitat\nsafe,flat,wood\ndeadly,bell,lawn\n")});
        QTRY_VERIFY(openDialog().findChild<QComboBox *>("class")->count() > 0);
        window.shown<QComboBox>("class").setFocus();
        type("label");
        openFromPreview(window);
        QCOMPARE(window.lesson().table().classColumn().name, "label");
    }

    void closingWithChangesAsks() {
        TestWindow window;
        editFirstCell(window, "x");
        answerNextDialog([](QWidget &box) { clickStandard(box, QMessageBox::Cancel); });
        QVERIFY(!window.close());
        answerNextDialog([](QWidget &box) { clickStandard(box, QMessageBox::Discard); });
        QVERIFY(window.close());
    }

    void offersTheWorkOfEachWindowThatDiedAndOfNoneThatLives() {
        while (const auto leftOver = RecoveryCopy::claimAbandoned()) {
            leftOver->erase();
        }
        TestWindow living;
        editAndAutosave(living, "living");
        for (const char *text : {"one", "two"}) {
            TestWindow dying;
            editAndAutosave(dying, text);
        }
        QStringList restored;
        std::array<TestWindow, 3> next;
        for (TestWindow &window : next) {
            window.files().offerRecovery();
            if (window.findChild<RecoveryOffer *>()->isVisible()) {
                window.choose("Restore");
                QVERIFY(window.isWindowModified());
                restored << window.lesson().table().column(0).text(0);
            }
            if (window.findChild<RecoveryOffer *>()->isVisible()) {
                answerNextDialog([](QWidget &box) { clickStandard(box, QMessageBox::Discard); });
                window.choose("Restore");
                restored << window.lesson().table().column(0).text(0);
            }
        }
        restored.sort();
        QCOMPARE(restored, (QStringList{"one", "two"}));
    }

private:
    QString written(const QString &name, const QByteArray &bytes) {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName()
                                                                                    : QString();
    }

    QTemporaryDir m_folder;
};

BAYESBOARD_SUITE(FilesTest)
#include "files_test.moc"
