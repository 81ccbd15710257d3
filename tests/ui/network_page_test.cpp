#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/pages/network/conditional_view.h"
#include "ui/pages/network/graph_view.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/charts/bar_chart.h"
#include "ui/widgets/common/choice_list.h"

#include "model/inference/network/plan.h"
#include "ui/pages/network/graph_card.h"
#include "ui/pages/network/network_menu.h"
#include "ui/pages/network/picture_view.h"
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTest>

using namespace bayesboard;

class NetworkPageTest : public QObject {
    Q_OBJECT

    static GraphView &graphOf(TestWindow &window) { return window.shown<GraphView>(); }
    static NodeBox boxOf(TestWindow &window, const QString &name) {
        return window.network().diagram().boxes.at(window.network().query().names().indexOf(name));
    }
    static QPoint onScreen(TestWindow &window, QPointF point) {
        return graphOf(window).transform().map(point).toPoint();
    }
    static void clickAt(TestWindow &window, QPointF point, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(&graphOf(window), Qt::LeftButton, modifiers, onScreen(window, point));
        QCoreApplication::processEvents();
    }
    static void drag(TestWindow &window, QPointF from, QPointF to) {
        const QPoint start = onScreen(window, from);
        const QPoint end = onScreen(window, to);
        QTest::mousePress(&graphOf(window), Qt::LeftButton, {}, start);
        QTest::mouseMove(&graphOf(window), (start + end) / 2);
        QTest::mouseMove(&graphOf(window), end);
        QTest::mouseRelease(&graphOf(window), Qt::LeftButton, {}, end);
        QCoreApplication::processEvents();
    }
    static void drawArc(TestWindow &window, const QString &parent, const QString &child) {
        drag(window, arcHandleOf(boxOf(window, parent)), boxOf(window, child).frame.center());
    }

private slots:
    void oneDrawnArcRepairsTheSwitches() {
        TestWindow window("example:two-switches");
        press(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(graphOf(window).spokenText().startsWith("Light: dark 50%, lit 50%"));
        drawArc(window, "Upstairs", "Downstairs");
        QCOMPARE(window.shown<BarChart>("networkChart").bars().bars[1].text, "100%");
        QCOMPARE(window.shown<BarChart>("naiveChart").bars().bars[1].text, "50%");

        drawArc(window, "Downstairs", "Upstairs");
        QVERIFY(window.strip("graphRefusal").contains("cycle: Downstairs → Upstairs → Downstairs"));

        const QPolygonF arc = window.network().diagram().arcs.last().points;
        clickAt(window, arc[arc.size() / 2]);
        press(Qt::Key_Delete);
        QVERIFY(window.lesson().content().network.arcs.isEmpty());

        window.choose("Dependence");
        QCOMPARE(window.shown<ChoiceList>("pairs").topLevelItem(0)->text(1), "1.000");
        window.choose("Use the Best Tree");
        QVERIFY(window.sentence().contains("lit"));
    }

    void aClickExplainsAwayAndAnotherTakesItBack() {
        TestWindow window("example:sprinkler");
        QCOMPARE(window.page(), "network");
        QVERIFY(graphOf(window).spokenText().contains("Rain, child of Cloudy: true 70.8%"));
        clickAt(window, boxOf(window, "Sprinkler").row(0).center());
        QVERIFY(graphOf(window).spokenText().contains("Rain, child of Cloudy: true 32.0%"));
        QVERIFY(window.board().spokenText().contains("32.0%"));
        clickAt(window, boxOf(window, "Sprinkler").row(0).center());
        QVERIFY(window.board().spokenText().contains("70.8%"));

        clickAt(window, boxOf(window, "Sprinkler").head().center());
        clickAt(window, boxOf(window, "Rain").head().center(), Qt::ShiftModifier);
        window.topic().player().goTo(2);
        QVERIFY(window.board().spokenText().contains("Sprinkler → Wet ← Rain\nWet:  collider, open"));
        QCOMPARE(window.network().highlights().path, (QList{1, 3, 2}));
        window.choose("Show all");
        clickAt(window, boxOf(window, "Wet").row(0).center());
        clickAt(window, boxOf(window, "Cloudy").row(1).center());
        QVERIFY(window.sentence().startsWith("Sprinkler and Rain are separated"));

        window.lesson().undoStack().setClean();
        window.open({"example:flu"});
        QCOMPARE(window.page(), "naive-bayes");
    }

    void buildsANetworkByKeysAlone() {
        TestWindow window("");
        press(Qt::Key_5, Qt::ControlModifier);
        press(Qt::Key_F6);
        for (const char *name : {"Rain\n", "Wet\n"}) {
            press(Qt::Key_Insert);
            type(name);
        }
        press(Qt::Key_N, Qt::AltModifier);
        press(Qt::Key_P);
        press(Qt::Key_Return);
        QVERIFY(graphOf(window).spokenText().contains("Wet, child of Rain"));

        press(Qt::Key_F6);
        auto &table = window.shown<ConditionalView>();
        QVERIFY(table.hasFocus());
        QGuiApplication::clipboard()->setText("0.9\t0.5\n0.3\t0.7\n");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(table.model()->index(0, 1).data(ProblemRole).isValid());
        QVERIFY(window.sentence().contains("Wet given Rain = true add up to 1.4"));
        type("0.9\n1/5\n");
        QCOMPARE(table.model()->index(0, 2).data(), "0.1");
        QCOMPARE(table.model()->index(1, 2).data(), "0.8");

        press(Qt::Key_F6, Qt::ShiftModifier);
        press(Qt::Key_1);
        // 0.9 against 0.2, from even odds.
        QVERIFY2(window.board().spokenText().contains("= 9/11"), qPrintable(window.board().spokenText()));
        while (window.lesson().undoStack().canUndo()) {
            press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(window.lesson().content(), LessonContent());
    }

    void aLoneVariableIsOfferedNoParents() {
        TestWindow window("");
        press(Qt::Key_5, Qt::ControlModifier);
        press(Qt::Key_F6);
        const QList<QAction *> items = window.shown<GraphCard>().menu().actions();
        const QAction *parents = *std::ranges::find(items, QString("&Parents"), &QAction::text);
        press(Qt::Key_Insert);
        type("Rain\n");
        QCOMPARE(window.network().query().nodes.size(), 1);
        QVERIFY(!parents->isEnabled());
        press(Qt::Key_Insert);
        type("Wet\n");
        QVERIFY(parents->isEnabled());
    }

    void typesAnEntryWhilePresenting() {
        TestWindow window("example:burglary");
        press(Qt::Key_F5);
        QTest::failOnWarning(QRegularExpression("editor"));
        press(Qt::Key_E);
        auto &table = window.shown<ConditionalView>();
        clickCell(table, 0, 0);
        press(Qt::Key_F2);
        type("0.002\n");
        QCOMPARE(table.model()->index(0, 0).data(), "0.002");
    }

    void aClickOnANodeOfTheSlideObservesIt() {
        TestWindow window("example:burglary");
        press(Qt::Key_F5);
        clickOnSlide(window, "Earthquake");
        chooseInMenu("true");
        press(Qt::Key_End);
        // With the earthquake known: 0.001 × 0.5985 against 0.999 × 0.1831, from the tables in Russell and
        // Norvig.
        QVERIFY2(window.slide().contains("0.33%") && window.slide().contains("was 28.4%"),
                 qPrintable(window.slide()));
    }

    void draggingMovesOneNodeInOneUndoStep() {
        TestWindow window("example:burglary");
        const NodeBox alarm = boxOf(window, "Alarm");
        const NodeBox other = boxOf(window, "Burglary");
        drag(window, alarm.head().center(), alarm.head().center() + QPointF(120, 0));
        QVERIFY(std::abs(boxOf(window, "Alarm").frame.x() - alarm.frame.x() - 120) < 3);
        QCOMPARE(boxOf(window, "Burglary").frame, other.frame);
        QCOMPARE(window.lesson().undoStack().count(), 1);

        const qreal fitted = graphOf(window).transform().m11();
        window.choose("+");
        QVERIFY(graphOf(window).transform().m11() > fitted);
        window.choose("Fit");
        QVERIFY(graphOf(window).rect().contains(
            graphOf(window).transform().mapRect(window.network().diagram().bounds).toRect()));
    }

    void studentChoosesTheOrderAndSeesItsCost() {
        TestWindow window("example:burglary");
        window.choose("Order…");
        const auto *cost = openDialog().findChild<QLabel *>("cost");
        QVERIFY(cost->text().contains("8 entries"));
        const QList<int> automatic = planElimination(window.network().query()).hidden;
        window.choose("Move Later");
        press(Qt::Key_Return);
        QCOMPARE(planElimination(window.network().query()).hidden, (QList{automatic[1], automatic[0]}));
        QVERIFY(window.board().spokenText().contains("28.4%"));
    }

    void askingFirstAndPractisingKeepTheBarsBack() {
        Preferences asking;
        asking.askFirst = true;
        TestWindow window("example:sprinkler", asking);
        press(Qt::Key_F5);
        QVERIFY(!window.slide().contains("70.8%"));
        press(Qt::Key_End);
        QVERIFY(window.slide().contains("70.8%"));
        press(Qt::Key_Escape);
        press(Qt::Key_F7);
        QVERIFY(!graphOf(window).spokenText().contains('%'));
        type("P(S\n"); // which picks P(Sprinkler | Cloudy)
        QCOMPARE(window.sentence("feedback"), "✓ Right.");
        clickAt(window, boxOf(window, "Cloudy").row(0).center());
        QVERIFY(window.lesson().undoStack().isClean());
    }

    void pointingAtANumberLightsItsEntry() {
        TestWindow window("example:burglary");
        window.choose("Start over");
        QVERIFY(!graphOf(window).spokenText().contains("28.4%"));
        for (int step = 0; step < 7; ++step) {
            window.choose("Next");
        }
        QCOMPARE(window.network().highlights().gone, QList{1});
        QCOMPARE(window.network().highlights().inHand, QList{2});
        QTest::mouseMove(window.board().viewport(), window.board().rectOf("0:2").center());
        // 0.002 × 0.95 + 0.998 × 0.94
        QTRY_VERIFY(window.shown<PictureView>().spokenText().contains("true, true, 0.94002 ←"));
    }

    void choosesASamplerAndItsSamples() {
        TestWindow window("example:sprinkler");
        window.shown<QComboBox>("method").setFocus();
        type("Gibbs");
        window.network().wait();
        window.choose("Samples…");
        openDialog();
        type("200\n");
        window.network().wait();
        QVERIFY2(window.sentence().startsWith("All 200 samples count. The exact answer is 70.8%"),
                 qPrintable(window.sentence()));
        QVERIFY(window.shown<PictureView>().spokenText().contains("exact: 0.708"));
    }

    void theGraphTakesThePageAndDropsItsStates() {
        TestWindow window("example:asia");
        const int width = graphOf(window).width();
        window.choose("Large");
        QTRY_VERIFY(graphOf(window).width() > 1.8 * width);
        window.choose("Names Only");
        QVERIFY(boxOf(window, "Cancer").states.isEmpty());
        press(Qt::Key_G);
        QTRY_COMPARE(graphOf(window).width(), width);
    }
};

BAYESBOARD_SUITE(NetworkPageTest)
#include "network_page_test.moc"
