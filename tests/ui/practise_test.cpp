#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/charts/bar_chart.h"
#include "ui/widgets/likelihood/likelihood_view.h"

#include <QTest>

using namespace bayesboard;

class PractiseTest : public QObject {
    Q_OBJECT

private slots:
    void aStudentWorksThroughTheFluCase() {
        TestWindow window;
        window.choose("Practise");
        QVERIFY(!window.findChild<LikelihoodView *>());
        type("3/5\n40%\n2/5\n");
        QVERIFY(window.sentence("feedback").contains("divided by all the rows"));
        type("0,67\ne\ne\n1/2\n");
        for (const char *hint : {"Hint", "Light the Rows", "Give the Answer"}) {
            window.choose(hint);
        }
        type("1\n1\n.5\n4/15 e\n0.1e\n8/11\n27%\n");
        QVERIFY(std::ranges::none_of(window.findChildren<BarChart *>(), &QWidget::isVisible));
        type("F\n");
        QVERIFY2(window.sentence("prompt").contains("13 of 15"), qPrintable(window.sentence("prompt")));
        QCOMPARE(window.shown<BarChart>("posteriorChart").bars().bars[0].text, "72.7%");

        press(Qt::Key_Space);
        QVERIFY(window.sentence("prompt").startsWith("What is the prior"));
        window.choose("Back to the Lesson");
        QCOMPARE(window.lesson().content().newCase, fluContent().newCase);
        QVERIFY(!window.isWindowModified());
    }

    void anyBlankCanBeChosenAndALookBackLosesNothing() {
        TestWindow window;
        press(Qt::Key_F7);
        BoardView &board = window.board();
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                          board.rectOf(board.board().products[1].factors[4].key).center());
        type("1/2\n");
        press(Qt::Key_F7);
        press(Qt::Key_F7);
        QVERIFY(window.board().board().products[1].factors[4].isShown());
        QVERIFY(window.sentence("prompt").startsWith("What is the score"));
    }

    void followsAnotherLessonOrAnEmptyOne() {
        TestWindow window;
        press(Qt::Key_F7);
        window.choose("From Rows");
        QVERIFY(window.sentence("prompt").contains("no rows"));
        window.choose("Examples");
        openDialog();
        press(Qt::Key_Return);
        window.awaitOpening();
        QVERIFY(window.sentence("prompt").contains("Flu"));
    }
};

BAYESBOARD_SUITE(PractiseTest)
#include "practise_test.moc"
