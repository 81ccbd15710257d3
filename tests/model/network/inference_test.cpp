#include "model/base/input_error.h"
#include "model/inference/network/dependence.h"
#include "model/io/source.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include "model/topics/network/graph/beliefs.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include "model/inference/network/separation.h"
#include "model/topics/network/network_topic.h"
#include "tests/support/solutions.h"
#include <QTest>
#include <bit>

using namespace bayesboard;

class InferenceTest : public QObject {
    Q_OBJECT

    static Separation separationIn(const LessonContent &content, int from, int to) {
        const Query query = queryOf(content);
        QList<bool> observed;
        for (const Node &node : query.nodes) {
            observed << (node.observed != unobserved);
        }
        return separationOf(parentsOf(query.nodes), observed, from, to);
    }

private slots:
    void eliminationEqualsTheJointInAnyOrder() {
        QRandomGenerator random(1);
        for (int round = 0; round < 150; ++round) {
            LessonContent content = randomNetworkLesson(random);
            const Network network = ownNetworkOf(content);
            content.network.order = network.names().mid(random.bounded(3));
            std::shuffle(content.network.order.begin(), content.network.order.end(), random);
            content.network.keepsAll = round % 3 == 0;
            const Inference inference = inferenceOf(content);
            QVERIFY(!content.network.keepsAll || inference.plan.dropped.isEmpty());
            for (const ClassWorking &answer : withObserved(inference.query, inference.posterior)) {
                QCOMPARE(answer.value,
                         bruteForce(network, evidenceWithout(content) << std::pair(
                                                 content.network.asked.first(), answer.label.text)));
            }
        }
    }

    void everyBarEqualsTheJoint() {
        QRandomGenerator random(2);
        WorkBudget budget;
        for (int round = 0; round < 40; ++round) {
            const LessonContent content = randomNetworkLesson(random);
            const Network network = ownNetworkOf(content);
            const Beliefs beliefs = beliefsOf(queryOf(content), budget);
            const Fraction total = bruteForce(network, evidenceWithout(content));
            for (int node = 0; node < beliefs.size(); ++node) {
                const Variable &variable = network.variables[node];
                if (total.isZero()) {
                    QVERIFY(beliefs[node].isEmpty() || content.network.observed.contains(variable.name));
                    continue;
                }
                const Fraction joint =
                    bruteForce(network, evidenceWithout(content) << std::pair(variable.name, QString("a")));
                QVERIFY(std::abs(beliefs[node].first().share - (joint / total).toDouble()) < 1e-12);
            }
        }
    }

    void separationImpliesIndependence() {
        QRandomGenerator random(3);
        int separated = 0;
        for (int round = 0; round < 200; ++round) {
            const LessonContent content = randomNetworkLesson(random);
            const Network network = ownNetworkOf(content);
            const Separation found = separationIn(content, 0, 1);
            QCOMPARE(std::ranges::none_of(found.trails, &Trail::isOpen), found.separated);
            if (found.separated) {
                ++separated;
                const Held given = evidenceWithout(content, {"V0", "V1"});
                const Held first{{"V0", "a"}};
                const Held second{{"V1", "a"}};
                QCOMPARE(bruteForce(network, given + first + second) * bruteForce(network, given),
                         bruteForce(network, given + first) * bruteForce(network, given + second));
            }
        }
        QVERIFY(separated > 30);
    }

    void naiveNetworkIsTheClassifier() {
        QRandomGenerator random(4);
        QList<LessonContent> lessons{fluContent(), tennisContent(), weatherContent(), chinaContent(),
                                     openSource("example:rare-disease").content};
        for (int round = 0; round < 100; ++round) {
            const auto cell = [&] { return QStringList{"x", "y", "z", ""}.at(random.bounded(4)); };
            QStringList lines{"A,B,C,Class", "x,y,,x"};
            for (int row = random.bounded(12); row > 0; --row) {
                lines << QStringList{cell(), cell(), cell(), cell()}.join(',');
            }
            lessons.append(
                {tableOf(lines),
                 {{"A", cell()}, {"B", cell()}, {"C", cell()}},
                 {Smoothing::usual(static_cast<ZeroRule>(random.bounded(4))), random.bounded(2) == 0}});
        }
        for (const LessonContent &content : std::as_const(lessons)) {
            const Derivation classifier = derivationOf(content);
            const Posterior network = inferenceOf(content).posterior;
            QCOMPARE(network.outcome, classifier.outcome);
            for (qsizetype place = 0; place < classifier.classes.size(); ++place) {
                const Real &wanted = classifier.classes[place].value;
                const Real &found = network.answers[place].value;
                QVERIFY(wanted.exact() ? found == wanted : qFuzzyCompare(found.log(), wanted.log()));
            }
        }
    }

    void examplesGiveTheBooksFiguresAndKeepTheirNotes() {
        for (const QStringList &claim : {QStringList{"burglary", "28.4", "Earthquake", "0.33"},
                                         {"sprinkler", "70.8", "Sprinkler", "32.0"},
                                         {"asia", "8.78", "X-ray", "39.2"}}) {
            LessonContent content = openSource("example:" + claim[0]).content;
            const auto decimals = [](const QString &text) {
                return static_cast<int>(text.section('.', 1).size());
            };
            QCOMPARE(firstPercent(content, decimals(claim[1])), claim[1]);
            edits::observe(claim[2], "true").change(content);
            QCOMPARE(firstPercent(content, decimals(claim[3])), claim[3]);
            QVERIFY(content.note.contains(claim[1] + '%') && content.note.contains(claim[3] + '%'));
        }
    }

    /// Russell and Norvig give the score 0.00059224.
    void burglaryIsWorkedAsInTheBook() {
        LessonContent content = openSource("example:burglary").content;
        content.network.order = {"Alarm", "Earthquake"};
        VERIFY_MENTIONS(plainText(stepTitled(content, "Multiply the factors with Alarm").board),
                        "g₁(true, true, true) = 0.95 × 0.9 × 0.7 = 0.5985");
        VERIFY_MENTIONS(plainText(stepTitled(content, "Sum out Alarm").board),
                        "f₆(true, true) = 0.5985 + 2.5 × 10⁻⁵ = 0.598525");
        VERIFY_MENTIONS(plainText(stepTitled(content, "Multiply what is left").board), "≈ 0.000592243");
        VERIFY_MENTIONS(plainText(stepTitled(content, "The graph as a product").sentence),
                        "10 in the tables, against 31");
        VERIFY_MENTIONS(
            plainText(stepTitled(content, "The order of elimination").board),
            "Σ_Earthquake f₁(Burglary) f₂(Earthquake) Σ_Alarm f₃(Burglary, Earthquake, Alarm) f₄(Alarm)");
        VERIFY_MENTIONS(plainText(stepTitled(content, "The order of elimination").sentence),
                        "has 8 entries, and all together have 12");

        const Opened<NetworkTopic> student(content, Topic::Use::Practising);
        const auto choose = [&](const QString &text) {
            student.practice.choose(static_cast<int>(student.practice.choices().indexOf(text)));
        };
        choose("P(Burglary, Earthquake | Alarm)");
        VERIFY_MENTIONS(plainText(student.practice.feedback().remark), "turns arcs round");
        for (const char *factor :
             {"P(Alarm | Burglary, Earthquake)", "P(John calls | Alarm)", "P(Mary calls | Alarm)"}) {
            choose(factor);
        }
        student.practice.answer("20");
        QCOMPARE(student.practice.feedback().mistakes, QStringList{"all-entries"});
        student.practice.answer("10");
        choose("Burglary, Earthquake");
        choose("Burglary");
        QVERIFY(!plainText(student.practice.board()).contains("0.5985\n"));
        student.practice.answer("0.5985");
        QCOMPARE(student.practice.title(), "Sum out Alarm");
    }

    void saysWhatIsDroppedAndWhyAPathIsOpen() {
        LessonContent content = openSource("example:asia").content;
        VERIFY_MENTIONS(plainText(stepTitled(content, "Drop what cannot matter").sentence),
                        "Dropped: X-ray.");
        edits::testSeparation("Tuberculosis", "Cancer").change(content);
        const Step path = stepTitled(content, "Path 1");
        VERIFY_MENTIONS(plainText(path.board), "Tuberculosis → Either ← Cancer\nEither:  collider, open");
        VERIFY_MENTIONS(plainText(path.sentence), "its descendant Dyspnoea is observed");
        edits::clearEvidence().change(content);
        QVERIFY(separationIn(content, 2, 3).separated);
    }

    void anArcIsCountedPerSettingOfTheParents() {
        LessonContent content = tennisContent();
        content.settings.smoothing = Smoothing::usual(ZeroRule::Laplace);
        content.newCase = {{"Outlook", "Sunny"}, {"Humidity", "High"}};
        edits::addArc({"outlook", "humidity"}).change(content);
        // All 3 sunny days without tennis were humid.
        QCOMPARE(inferenceOf(content).posterior.answers.first().value,
                 Fraction(5, 14) * Fraction(3 + 1, 5 + 3) * Fraction(3 + 1, 3 + 2));
    }

    void bestTreeJoinsTheDependentPair() {
        const Table table = tableOf({"Coin,Up,Down,Light", "h,0,0,dark", "h,0,1,lit", "h,1,0,lit",
                                     "h,1,1,dark", "t,0,0,dark", "t,0,1,lit", "t,1,0,lit", "t,1,1,dark"});
        WorkBudget budget;
        const Dependence found = dependenceOf(table, count(table), budget);
        QCOMPARE(found.pairs.first().columns, (Arc{"Up", "Down"}));
        QCOMPARE(found.pairs.first().bits, 1.0);
        QCOMPARE(found.pairs.last().bits, 0.0);
        QCOMPARE(found.bestTree, (QList<Arc>{{"Coin", "Up"}, {"Up", "Down"}}));
    }

    void aLargeGridIsSweptInLogarithms() {
        // Each cell is linear in its parents, so its marginal follows from theirs whatever their dependence.
        constexpr int side = 12;
        Network network;
        QList<double> marginals;
        for (int cell = 0; cell < side * side; ++cell) {
            Variable variable{QString::number(cell), {"on", "off"}};
            variable.parents << (cell % side > 0 ? QList{cell - 1} : QList<int>())
                             << (cell >= side ? QList{cell - side} : QList<int>());
            for (unsigned row = 0; row < 1U << variable.parents.size(); ++row) {
                const Fraction on(3 + 43 * (variable.parents.size() - std::popcount(row)), 100);
                variable.table << on << on.complement();
            }
            double marginal = 0.03;
            for (const int parent : std::as_const(variable.parents)) {
                marginal += 0.43 * marginals[parent];
            }
            marginals << marginal;
            network.variables << variable;
        }
        LessonContent content;
        content.network = {.own = network, .asked = {network.variables.last().name}};
        const Inference inference = inferenceOf(content);
        QCOMPARE(inference.plan.largest, 1 << (side + 1));
        QVERIFY(!inference.posterior.answers.first().value.exact());
        QVERIFY(std::abs(inference.posterior.answers.first().value.toDouble() - marginals.last()) < 1e-12);
        for (const LazyStep &named : networkSolutionOf(content).steps) {
            QVERIFY(!plainText(named.make().board).contains("nan"));
        }
    }

    void tooLargeAQueryIsRefusedBeforeAnyWork() {
        // Each pair of 30 causes has an observed effect, so they all end up in one table of 2³⁰ entries.
        LessonContent content;
        Network network;
        for (int cause = 0; cause < 30; ++cause) {
            network.variables.append({"C" + QString::number(cause), {"a", "b"}, {}, {{1, 2}, {1, 2}}});
        }
        for (int first = 0; first < 30; ++first) {
            for (int second = 0; second < first; ++second) {
                network.variables.append({QString("E%1-%2").arg(first).arg(second),
                                          {"a", "b"},
                                          {first, second},
                                          QList<Fraction>(8, {1, 2})});
                content.network.observed[network.variables.last().name] = "a";
            }
        }
        content.network.own = network;
        WorkBudget none([](qint64) { return false; });
        try {
            infer(queryOf(content), none);
            QFAIL("It was not refused.");
        } catch (const InputError &error) {
            VERIFY_MENTIONS(error.message().remove(','), "1073741824 entries");
        }
    }
};

BAYESBOARD_SUITE(InferenceTest)
#include "inference_test.moc"
