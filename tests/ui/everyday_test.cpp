#include "model/lesson/case_edits.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/shell/window/title_bar.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/table/training_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace bayesboard;

/// The ordinary window, on a small screen and for a newcomer.
class EverydayTest : public QObject {
    Q_OBJECT

    static void settleAt(TestWindow &window, QSize size) {
        window.resize(size);
        for (int round = 0; round < 5; ++round) {
            QCoreApplication::processEvents();
        }
    }

private slots:
    void aNarrowWindowKeepsItsButtonsAndTheClassColumn() {
        TestWindow window;
        settleAt(window, {1024, 740});
        QStringList buttons;
        for (const QAbstractButton *button : window.shown<TitleBar>().findChildren<QAbstractButton *>()) {
            buttons << (button->isVisible() ? button->text() : QString());
        }
        for (const char *wanted : {"Save", "Export", "Present"}) {
            QVERIFY2(buttons.contains(wanted), qPrintable(buttons.join(' ')));
        }
        QCOMPARE(window.table().horizontalScrollBar()->maximum(), 0);
        QCOMPARE(window.board().verticalScrollBar()->maximum(), 0);
    }

    void noPageScrollsSidewaysInANarrowWindow() {
        TestWindow window;
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            press(page, Qt::ControlModifier);
            settleAt(window, {1024, 740});
            for (const QScrollArea *area : window.findChildren<QScrollArea *>()) {
                QVERIFY2(!area->horizontalScrollBar()->isVisible(),
                         qPrintable(QKeySequence(page).toString()));
            }
        }
    }

    void allFourteenRowsOfTennisShow() {
        TestWindow window("example:play-tennis");
        settleAt(window, {1366, 768});
        QCOMPARE(window.table().verticalScrollBar()->maximum(), 0);
        press(Qt::Key_F7);
        settleAt(window, {1366, 768});
        QCOMPARE(window.shown<TableSheet>().verticalScrollBar()->maximum(), 0);
    }

    void aColumnIsAddedAndOffersToBecomeNumbers() {
        TestWindow window;
        window.choose("+ column");
        type("Height\n");
        QCOMPARE(window.lines()[0], "Headache,Sore,Temperature,Cough,Height,Diagnosis");
        clickCell(window.table(), 0, 4);
        type("5.5\n6\n");
        QVERIFY(window.strip("numberOffer").isEmpty());
        type("4.5\n");
        QVERIFY(window.strip("numberOffer").contains("Height"));
        window.choose("Use as Numbers");
        QCOMPARE(window.lesson().table().column(4).kind, ColumnKind::Number);
        QVERIFY(window.strip("numberOffer").isEmpty());
    }

    void anEmptyCaseSaysToChooseOne() {
        TestWindow window;
        window.lesson().apply(edits::clearCase());
        QVERIFY(window.strip("notices").startsWith("Choose a value"));
    }

    void theDeviationIsChosenBesideTheCurves() {
        TestWindow window("example:weather-numeric");
        for (const QAction *action : window.shown<QPushButton>("zeroCounts").menu()->actions()) {
            QVERIFY(!action->text().contains("n − 1"));
        }
        window.shown<QPushButton>("curves").menu()->popup({});
        chooseInMenu("Pop&ulation Deviation (n)");
        QCOMPARE(window.lesson().content().settings.variance, Variance::Population);
    }

    void theTermsOfAStepAndTheManualAreAtHand() {
        TestWindow window;
        window.topic().player().goTo(2);
        window.choose("Terms");
        QWidget &terms = openDialog();
        const QString meanings = terms.findChild<QTextBrowser *>()->toPlainText();
        QVERIFY2(meanings.contains("written ∝") && !meanings.contains("Recall"), qPrintable(meanings));
        terms.close();
        window.choose("Manual");
        auto &manual = window.shown<QTextBrowser>();
        QVERIFY(manual.toPlainText().contains("Your first lecture"));
        manual.setSource(QUrl("files.md#counts"));
        QCOMPARE(manual.textCursor().block().text(), "Counts");
    }

    void copyTakesTheWholeBoardAndRealTables() {
        TestWindow window;
        press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        const QString latex = QApplication::clipboard()->text();
        QVERIFY2(latex.contains(R"(\frac{3}{5} \times \frac{2}{3})") && latex.contains(R"(\frac{8}{11})") &&
                     latex.contains(R"(\Rightarrow)"),
                 qPrintable(latex));
        clickCell(window.table(), 0, 0);
        type("<b>=1\n");
        window.choose("Copy the Training Table");
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains(">&lt;b&gt;=1</td>"));
        QCOMPARE(QApplication::clipboard()->mimeData()->html().count("<tr>"), 6);
        window.choose("Copy the Likelihood Tables");
        QVERIFY2(QApplication::clipboard()->text().contains("Prior\t\t3/5\t2/5"),
                 qPrintable(QApplication::clipboard()->text()));
    }
};

BAYESBOARD_SUITE(EverydayTest)
#include "everyday_test.moc"
