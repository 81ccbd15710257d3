#include "model/inference/network/table_network.h"
#include "model/io/source.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include "model/lesson/table_edits.h"
#include "model/topics/network/methods/notation.h"
#include "model/topics/network/network_topic.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QSignalSpy>
#include <QTest>

using namespace bayesboard;

class NetworkEditsTest : public QObject {
    Q_OBJECT

    static QString refusalOfEdit(Lesson &lesson, const Edit &edit) {
        const QSignalSpy refusals(&lesson, &Lesson::refused);
        lesson.attempt(edit);
        return refusals.value(0).value(0).toString();
    }

    static bool boxesStandApart(const Diagram &diagram) {
        return std::ranges::all_of(diagram.boxes, [&](const NodeBox &box) {
            return std::ranges::count_if(diagram.boxes, [&](const NodeBox &other) {
                       return other.frame.intersects(box.frame);
                   }) == 1;
        });
    }

    static bool arcsAreClear(const Diagram &diagram) {
        return std::ranges::all_of(diagram.arcs, [&](const ArcPath &arc) {
            return std::ranges::none_of(arc.points,
                                        [&](QPointF point) { return diagram.nodeAt(point).has_value(); });
        });
    }

private slots:
    void cycleIsRefusedByItsPath() {
        Lesson lesson(openSource("example:burglary").content);
        VERIFY_MENTIONS(refusalOfEdit(lesson, edits::addArc({"Mary calls", "Burglary"})),
                        "Mary calls → Burglary → Alarm → Mary calls");
        VERIFY_MENTIONS(refusalOfEdit(lesson, edits::addArc({"Alarm", "Alarm"})), "cycle");
        Lesson flu(fluContent());
        VERIFY_MENTIONS(refusalOfEdit(flu, edits::addArc({"Cough", "Diagnosis"})),
                        "Cough → Diagnosis → Cough");
        QCOMPARE(lesson.undoStack().count() + flu.undoStack().count(), 0);
    }

    void addingAnArcOrAStateChangesNoAnswer() {
        Lesson lesson(openSource("example:burglary").content);
        const Network before = ownNetworkOf(lesson.content());
        lesson.apply(edits::addArc({"Earthquake", "John calls"}));
        lesson.apply(edits::changeVariable("Alarm", "Bell", {"false", "broken", "true"}));
        lesson.apply(edits::changeVariable("Mary calls", "Mary", {"yes", "no"}));
        QCOMPARE(lesson.content().network.observed.value("Mary"), "yes");
        QCOMPARE(firstPercent(lesson.content(), 4), "28.4172");
        lesson.apply(edits::changeVariable("Mary", "Mary calls", {"true", "false"}));
        lesson.apply(edits::changeVariable("Bell", "Alarm", {"true", "false"}));
        lesson.apply(edits::removeArc({"Earthquake", "John calls"}));
        QCOMPARE(ownNetworkOf(lesson.content()), before);
    }

    void removingAVariableForgetsIt() {
        Lesson lesson(openSource("example:burglary").content);
        lesson.apply(edits::removeVariable("Earthquake"));
        lesson.apply(edits::removeVariable("Mary calls"));
        QCOMPARE(lesson.content().network.observed.keys(), QStringList{"John calls"});
        // The alarm keeps its rows for an earthquake: 0.95 and 0.29.
        QCOMPARE(inferenceOf(lesson.content()).posterior.answers.first().value,
                 Fraction(1, 1000) *
                     (Fraction(95, 100) * Fraction(9, 10) + Fraction(5, 100) * Fraction(5, 100)));
    }

    void rowThatIsNoDistributionIsNamed() {
        Lesson lesson(openSource("example:sprinkler").content);
        lesson.apply(edits::setEntries("Rain", 1, 0, {{"1/3", "0.8"}}));
        VERIFY_MENTIONS(queryOf(lesson.content()).problem, "Rain given Cloudy = false add up to 17/15");
        VERIFY_MENTIONS(refusalOfEdit(lesson, edits::setEntries("Rain", 1, 1, {{"2"}})), "from 0 to 1");
        lesson.apply(edits::setEntries("Rain", 1, 1, {{""}}));
        QCOMPARE(ownNetworkOf(lesson.content()).variables[2].table.last(), Fraction(2, 3));
        QVERIFY(queryOf(lesson.content()).problem.isEmpty());
    }

    void aBlockFillsRowsAndTheirComplements() {
        Lesson lesson(openSource("example:sprinkler").content);
        lesson.apply(edits::setEntries("Rain", 0, 1, {{"0.99"}, {"25%"}}));
        QCOMPARE(ownNetworkOf(lesson.content()).variables[2].table,
                 (QList<Fraction>{{1, 100}, {99, 100}, {3, 4}, {1, 4}}));
        VERIFY_MENTIONS(refusalOfEdit(lesson, edits::setEntries("Rain", 1, 0, {{"1"}, {"1"}})),
                        "past the table");
        VERIFY_MENTIONS(refusalOfEdit(lesson, edits::setEntries("Rain", 0, 1, {{"1", "0"}})),
                        "past the table");
    }

    void arcsFollowTheirColumns() {
        Lesson lesson(fluContent());
        lesson.apply(edits::addArc({"Sore", "Cough"}));
        lesson.apply(edits::ask({"Sore"}));
        QVERIFY(!lesson.content().newCase.contains("Sore"));
        lesson.apply(edits::renameColumn(1, "Throat"));
        QCOMPARE(lesson.content().network.arcs, (QList<Arc>{{"Throat", "Cough"}}));
        QCOMPARE(queryOf(lesson.content()).asked, QList{2});
        lesson.apply(edits::switchColumn(1, false));
        QVERIFY(!queryOf(lesson.content()).hasAddedArcs);
        lesson.apply(edits::removeColumns({1}));
        QCOMPARE(lesson.content().network, NetworkChoices());
    }

    void observingARangePutsANumberInTheCase() {
        Lesson lesson(weatherContent());
        lesson.apply(edits::cutColumn(1, {70, 80}));
        const Node node = queryOf(lesson.content()).nodes[2];
        for (int state = 0; state < 3; ++state) {
            lesson.apply(edits::observe(node.name, node.states[state].text));
            QCOMPARE(queryOf(lesson.content()).nodes[2].observed, state);
        }
        QCOMPARE(plainText(eventFormula(node, 0)), "temperature < 70");
    }

    void askingAboutANumberIsRefusedAndKeepsTheCase() {
        Lesson lesson(weatherContent());
        VERIFY_MENTIONS(refusalOfEdit(lesson, edits::ask({lesson.table().column(1).name})),
                        "cannot be asked about");
        QCOMPARE(lesson.content(), weatherContent());
    }

    void observedClassWithoutRowsIsToldOf() {
        Lesson lesson(fluContent());
        lesson.apply(edits::declareValue(4, "Measles"));
        lesson.apply(edits::observe("Diagnosis", "Measles"));
        QCOMPARE(noticeCodes(queryOf(lesson.content()).notices), QStringList{"unseen-value"});
    }

    void movingANodeLeavesTheStepsAlone() {
        Lesson lesson(fluContent());
        NetworkTopic topic(lesson);
        topic.setUse(Topic::Use::Showing);
        const QSignalSpy changes(&topic.player(), &StepPlayer::lessonChanged);
        lesson.apply(edits::setPlaces({{"Sore", {500, 70}}}));
        QCOMPARE(topic.diagram().boxes[2].frame.topLeft(), QPointF(500, 70));
        QVERIFY(changes.isEmpty());
    }

    void tableWrittenOutGivesTheSameAnswer() {
        LessonContent content = tennisContent();
        content.settings.smoothing = Smoothing::usual(ZeroRule::None);
        Notices notices;
        const Network network = writtenOut(queryOf(content), notices);
        QList<std::pair<QString, QString>> held{{network.variables[0].name, "No"}};
        for (const auto &[name, value] : content.newCase.asKeyValueRange()) {
            held.append({name, value});
        }
        QCOMPARE(bruteForce(network, held), Fraction(18, 875));
    }

    void anAddedArcsTableFollowsTheRows() {
        LessonContent content{tableOf({"A,B,C", "a,x,p", "a,y,p", "a,y,p"})};
        content.network.arcs = {{"A", "B"}};
        Lesson lesson(content);
        NetworkTopic topic(lesson);
        topic.setUse(Topic::Use::Showing);
        const auto shareOfX = [&] { return topic.query().nodes[2].table.value(0, 0).coefficient; };
        QCOMPARE(shareOfX(), Fraction(1, 3));
        lesson.apply(edits::observe("A", "a"));
        QCOMPARE(shareOfX(), Fraction(1, 3));
        lesson.apply(edits::setCell(1, 1, "x"));
        QCOMPARE(shareOfX(), Fraction(2, 3));
    }

    void boxesNeverOverlapAndArcsPointDown() {
        QRandomGenerator random(5);
        for (int round = 0; round < 100; ++round) {
            const Diagram diagram = diagramOf(queryOf(randomNetworkLesson(random)), {});
            QVERIFY(boxesStandApart(diagram));
            for (const ArcPath &arc : diagram.arcs) {
                QVERIFY(diagram.boxes[arc.parent].frame.bottom() < diagram.boxes[arc.child].frame.top());
            }
        }
    }

    void manyAttributesStandRoundTheClass() {
        for (int attributes = 6; attributes <= 20; ++attributes) {
            QStringList lines(3);
            for (int column = 0; column < attributes; ++column) {
                lines = {lines[0] + QString("attribute %1,").arg(column), lines[1] + "y,", lines[2] + "n,"};
            }
            const Diagram diagram =
                diagramOf(queryOf({tableOf({lines[0] + 'C', lines[1] + 'p', lines[2] + 'q'})}), {});
            QVERIFY(diagram.bounds.width() < 2.5 * diagram.bounds.height());
            QVERIFY(boxesStandApart(diagram));
            QVERIFY(arcsAreClear(diagram));
        }
    }

    void noArcPassesBehindAnotherNode() {
        for (const Arc &added : {Arc{"Headache", "Sore"}, {"Sore", "Cough"}, {"Cough", "Headache"}}) {
            LessonContent content = fluContent();
            content.network.arcs = {added};
            const Diagram diagram = diagramOf(queryOf(content), {});
            QVERIFY(arcsAreClear(diagram));
        }
    }

    void longWorkArrivesLaterAndCanBeCancelled() {
        // A chain in which each variable copies the one before, asked at its far end.
        LessonContent content;
        Network chain{{{"V0", {"a", "b"}, {}, {{1, 4}, {3, 4}}}}};
        for (int link = 1; link < 250; ++link) {
            chain.variables.append({"V" + QString::number(link), {"a", "b"}, {link - 1}, {1, 0, 0, 1}});
        }
        content.network = {.own = chain, .asked = {"V249"}};
        Lesson lesson(content);
        NetworkTopic topic(lesson);
        topic.setUse(Topic::Use::Showing);
        QVERIFY(topic.isWorking());
        QTRY_VERIFY_WITH_TIMEOUT(!topic.isWorking(), 60'000);
        QCOMPARE(topic.shownBeliefs(200).first().text, "25%");
        lesson.apply(edits::observe("V0", "b"));
        topic.cancel();
        QVERIFY(!topic.isWorking() && topic.shownBeliefs(200).isEmpty());
    }
};

BAYESBOARD_SUITE(NetworkEditsTest)
#include "network_edits_test.moc"
