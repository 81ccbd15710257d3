#include "model/lesson/case_edits.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/pages/evaluation/result_view.h"

#include "model/topics/evaluation/evaluation_topic.h"
#include "ui/widgets/board/board_view.h"
#include <QComboBox>
#include <QLabel>
#include <QTest>

using namespace bayesboard;

namespace {

/// Held out, the rows 1 to 3 and 5 to 6 are right, and row 4 (x, b) is taken for an a.
void showSmallEvaluation(TestWindow &window) {
    window.lesson().replace({tableOf({"A,Class", "x,a", "x,a", "x,a", "x,b", "y,b", "y,b"})});
    window.choose("Evaluate");
}

QString resultAt(TestWindow &window, const QString &grid, int row, int column) {
    return window.shown<ResultView>(grid).model()->index(row, column).data().toString();
}

} // namespace

class EvaluatePageTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheMeasuresWithTheirFractions() {
        TestWindow window;
        showSmallEvaluation(window);
        QCOMPARE(resultAt(window, "accuracy", 0, 0), "5/6 ≈ 83.3%");
        QCOMPARE(resultAt(window, "accuracy", 1, 0), "3/6 = 50%");
        QCOMPARE(resultAt(window, "matrix", 1, 0), "1");
        QCOMPARE(resultAt(window, "measures", 0, 0), "3/4 = 75%");
    }

    void aRowOpensItsWorkingAndLeavesTheLessonAlone() {
        TestWindow window;
        showSmallEvaluation(window);
        const LessonContent before = window.lesson().content();
        clickCell(window.shown<ResultView>("matrix"), 1, 1);
        QCOMPARE(window.shown<ResultView>("cellRows").model()->rowCount(), 2);
        clickCell(window.shown<ResultView>("cellRows"), 1, 0);
        QVERIFY(window.sentence("heldOut").startsWith("Row 6"));
        Lesson &copy = window.topic().lesson();
        QCOMPARE(copy.derivation().rowsUsed, 5);
        copy.apply(edits::clearCase());
        QVERIFY(window.sentence("heldOut").contains("has been changed"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.sentence("heldOut").startsWith("Row 6"));
        press(Qt::Key_Escape);
        press(Qt::Key_Up);
        press(Qt::Key_Return);
        QVERIFY(window.sentence("heldOut").startsWith("Row 5"));
        QVERIFY(window.lesson().content() == before);
    }

    void listsAPosteriorAsCertainOnlyIfEveryOtherScoreIsZero() {
        TestWindow window;
        showSmallEvaluation(window);
        window.choose("Keep the Zeros");
        clickCell(window.shown<ResultView>("matrix"), 1, 1);
        QCOMPARE(resultAt(window, "cellRows", 0, 0), "100%");

        // So small that the posterior rounds to 1 even as a double.
        window.lesson().apply(edits::setSmoothing(Smoothing::withStrength(ZeroRule::Epsilon, "1e-20")));
        clickCell(window.shown<ResultView>("matrix"), 1, 1);
        QCOMPARE(resultAt(window, "cellRows", 0, 0), "> 99.9%");
    }

    void followsTheEstimatesAndUndo() {
        TestWindow window;
        window.choose("Evaluate");
        window.choose("Laplace Smoothing");
        QCOMPARE(resultAt(window, "accuracy", 0, 0), "1/5 = 20%");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(dynamic_cast<EvaluationTopic &>(window.topic()).review()->evaluation.content.settings ==
                Settings());
        window.choose("From Rows");
        QVERIFY(window.shown<QLabel>("status").text().contains("no rows"));
    }

    void foldsFitASmallTable() {
        TestWindow window;
        window.choose("Evaluate");
        window.shown<QComboBox>("testMethod").setFocus();
        press(Qt::Key_Down);
        QVERIFY(window.shown<QLabel>("method").text().contains("5 stratified folds"));
        press(Qt::Key_Down);
        QVERIFY(window.shown<QLabel>("status").text().startsWith("Choose a test file"));
    }

    void aLongRunCanBeCancelledAndRunAgain() {
        TestWindow window;
        LessonContent content = fluContent();
        content.table.arrangeRows(Arrangement(QList<int>(20'000, 0)));
        window.lesson().replace(content);
        window.setPage("evaluate");
        QCOMPARE(window.shown<QLabel>("status").text(), "Testing…");
        press(Qt::Key_Escape);
        QVERIFY(window.shown<QLabel>("status").text().contains("cancelled"));
        window.choose("Test Again");
        QTRY_VERIFY(dynamic_cast<EvaluationTopic &>(window.topic()).review());
        QCOMPARE(resultAt(window, "matrix", 0, 0), "20000");
    }

    void presents() {
        TestWindow window;
        showSmallEvaluation(window);
        press(Qt::Key_F5);
        press(Qt::Key_A);
        for (const auto &[shown, keptBack] : {std::pair("Confusion matrix", "83.3%"),
                                              {"Work out from the matrix: Accuracy", "83.3%"},
                                              {"5/6 ≈ 83.3%", "75%"},
                                              {"Always", "75%"},
                                              {"Precision of a", "75%"},
                                              {"3/4 = 75%", "100%"}}) {
            press(Qt::Key_PageDown);
            QVERIFY2(window.slide().contains(shown) && !window.slide().contains(keptBack),
                     qPrintable(window.slide()));
        }
        press(Qt::Key_A);
        press(Qt::Key_Escape);

        // An opened row is presented as its own working.
        QTRY_VERIFY(window.mode() == Mode::Lesson);
        clickCell(window.shown<ResultView>("cellRows"), 0, 0);
        QTRY_VERIFY(&window.topic().lesson() != &window.lesson());
        press(Qt::Key_F5);
        QVERIFY(window.slide().contains("5 training rows"));
        press(Qt::Key_Escape);
        QTRY_VERIFY(window.mode() == Mode::Lesson);
        QCOMPARE(window.page(), "evaluate");
    }

    void practisesTheMeasuresAndARow() {
        TestWindow window;
        showSmallEvaluation(window);
        press(Qt::Key_F7);
        type("1/6\n");
        QVERIFY(window.sentence("feedback").contains("error rate"));
        type("83%\n1\n");
        QVERIFY(window.sentence("feedback").contains("That is the recall"));
        type("0,75\n1\n6/7\n1\n2/3\n");
        window.choose("Hint");
        window.choose("Give the Answer");
        QVERIFY2(window.sentence("prompt").contains("4 of 7"), qPrintable(window.sentence("prompt")));
        clickCell(window.shown<ResultView>("cellRows"), 0, 0);
        type("3/5\n");
        QVERIFY(window.sentence("feedback").contains("Right"));
    }
};

BAYESBOARD_SUITE(EvaluatePageTest)
#include "evaluate_page_test.moc"
