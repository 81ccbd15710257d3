#include "model/topics/probability/probability_edits.h"
#include "model/viewmodels/grid_model.h"
#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/pages/probability/conditions_row.h"
#include "ui/pages/probability/figure_view.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/labelled_slider.h"
#include "ui/widgets/table/training_view.h"

#include "ui/widgets/table/entry_view.h"
#include <QMenu>
#include <QPushButton>
#include <QTest>

using namespace bayesboard;

class ProbabilityPageTest : public QObject {
    Q_OBJECT

    /// Opens a condition's menu by its text, and goes down it by keys.
    static void chooseCondition(TestWindow &window, const QString &button, int column, int value) {
        const QList<QPushButton *> buttons = window.findChildren<QPushButton *>();
        QPushButton *chosen = *std::ranges::find(buttons, button, &QPushButton::accessibleName);
        QTimer::singleShot(0, chosen, [=] {
            for (int row = 0; row <= column; ++row) {
                press(Qt::Key_Down);
            }
            press(Qt::Key_Right);
            for (int row = 0; row < value; ++row) {
                press(Qt::Key_Down);
            }
            press(Qt::Key_Return);
        });
        QTest::mousePress(chosen, Qt::LeftButton);
        QTRY_VERIFY(!chosen->menu()->isVisible());
    }

private slots:
    void choosesAnEventAndLightsItsRows() {
        TestWindow window;
        press(Qt::Key_1, Qt::ControlModifier);
        chooseCondition(window, "Event B: Headache = mild", 3, 0);
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        QVERIFY2(window.board().spokenText().contains("= (3/5)/(4/5) = 3/4"),
                 qPrintable(window.board().spokenText()));
        const auto lightOf = [&](int row) {
            return window.table().model()->index(row, 4).data(LightRole).value<Light>();
        };
        QCOMPARE((QList{lightOf(0), lightOf(1), lightOf(3)}),
                 (QList{Light::Numerator, Light::Denominator, Light::None}));

        clickCell(window.table(), 3, 3);
        type("yes\n");
        QVERIFY(window.board().spokenText().contains("= (3/5)/(5/5) = 3/5"));
        QVERIFY(window.sentence().contains("independent"));
    }

    void menuThatOutlivesItsEventsDoesNothing() {
        TestWindow window;
        window.choose("Probability");
        QMenu *last =
            window.findChildren<ConditionsRow *>().at(2)->findChildren<QPushButton *>().last()->menu();
        last->popup({});
        window.lesson().apply(edits::setEvents({.a = {{"Sore", "no"}}}));
        press(Qt::Key_R);
        QCOMPARE(window.probability().events(), (Events{.a = {{"Sore", "no"}}}));
        QVERIFY(!last->isVisible());
    }

    void testNeedsNoTableAndADragIsOneUndoStep() {
        TestWindow window("");
        window.choose("Probability");
        window.choose("Bayes’ rule");
        window.choose("Show all");
        QVERIFY(window.board().spokenText().contains("90/981"));
        QVERIFY(window.shown<FigureView>().spokenText().contains("healthy: 891 of 9,900"));

        clickCell(window.shown<EntryView>(), 1, 2);
        auto &prior = window.shown<LabelledSlider>();
        QTest::mousePress(&prior, Qt::LeftButton, {}, {prior.width() / 4, 10});
        QTest::mouseMove(&prior, {prior.width() / 2, 10});
        QTest::mouseRelease(&prior, Qt::LeftButton, {}, {prior.width() / 2, 10});
        QVERIFY2(window.board().spokenText().contains("450/495"), qPrintable(window.board().spokenText()));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.board().spokenText().contains("90/981"));

        clickCell(window.shown<EntryView>(), 2, 3);
        type("9\n");
        QVERIFY(window.strip("refusal").contains("P(Test = positive | healthy) takes a number from 0 to 1"));
        clickCell(window.shown<EntryView>(), 2, 3);
        type("1/110");
        press(Qt::Key_F5); // commits it
        press(Qt::Key_End);
        QVERIFY(window.slide().contains("= 9/18"));
        QCOMPARE(window.lesson().table(), Table());
    }

    void buildsOrAndNotByClicking() {
        TestWindow window;
        window.choose("Probability");
        chooseCondition(window, "Event B: add an alternative", 1, 0);
        // Headache is mild in rows 3 and 4, and Sore in rows 1 and 3.
        QVERIFY2(window.board().spokenText().contains("Sore = mild) = 3/5"),
                 qPrintable(window.board().spokenText()));
        QMenu *menu =
            window.findChildren<ConditionsRow *>().at(1)->findChildren<QPushButton *>().last()->menu();
        menu->popup({});
        press(Qt::Key_N);
        QVERIFY(window.board().spokenText().contains("Sore ≠ mild) = 4/5"));
        window.choose("Independence");
        QVERIFY(window.sentence().contains("Headache and Sore are not independent"));
    }

    void presentsAskingFirstAndPractises() {
        TestWindow window;
        window.choose("Probability");
        press(Qt::Key_F5);
        press(Qt::Key_A);
        QVERIFY(window.slide().contains("What is P(A)?"));
        for (int click = 0; click < 3; ++click) {
            press(Qt::Key_PageDown);
        }
        QVERIFY(window.slide().contains("What is P(A, B)?"));
        QVERIFY(window.slide().contains("P(A, B) = ?\n"));
        press(Qt::Key_Space);
        QVERIFY(window.slide().contains("P(A, B) = 1/5"));
        press(Qt::Key_Escape);

        press(Qt::Key_F7);
        type("60%\n");
        QCOMPARE(window.sentence("prompt"), "What is P(B)?");
        QVERIFY(window.board().spokenText().contains("3/5") && !window.board().spokenText().contains("2/5"));
    }
};

BAYESBOARD_SUITE(ProbabilityPageTest)
#include "probability_page_test.moc"
