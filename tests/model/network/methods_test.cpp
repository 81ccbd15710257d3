#include "model/explain/solution/report.h"
#include "model/inference/network/enumeration.h"
#include "model/inference/network/sampling.h"
#include "model/inference/network/separation.h"
#include "model/io/source.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include "model/topics/network/network_topic.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/solutions.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>

using namespace bayesboard;

class MethodsTest : public QObject {
    Q_OBJECT

    /// Every setting of the variables that are not observed, with the evidence.
    static QList<Held> completions(const LessonContent &content) {
        QList<Held> all{evidenceWithout(content)};
        for (const Variable &variable : ownNetworkOf(content).variables) {
            if (content.network.observed.contains(variable.name)) {
                continue;
            }
            for (const Held &held : std::exchange(all, {})) {
                for (const QString &state : variable.states) {
                    all << held + Held{{variable.name, state}};
                }
            }
        }
        return all;
    }

    static QJsonObject resultOf(const LessonContent &content, Method method) {
        return jsonOf(networkSolutionOf(byMethod(content, method)));
    }

private slots:
    void exactMethodsEqualTheJointForSeveralAsked() {
        QRandomGenerator random(11);
        for (int round = 0; round < 60; ++round) {
            LessonContent content = randomNetworkLesson(random);
            const Network network = ownNetworkOf(content);
            content.network.asked = {"V1", "V0"};
            for (const Method method : {Method::Elimination, Method::Enumeration}) {
                const QJsonObject result = resultOf(content, method);
                QCOMPARE(result["classes"].toArray().size(),
                         network.variables[0].states.size() * network.variables[1].states.size());
                for (const auto &each : result["classes"].toArray()) {
                    const QStringList states = each.toObject().value("name").toString().split(", ");
                    QCOMPARE(each.toObject().value("score"),
                             bruteForce(network,
                                        evidenceWithout(content) + Held{{"V1", states[0]}, {"V0", states[1]}})
                                 .toString());
                }
            }
            if (!content.network.observed.isEmpty()) {
                QCOMPARE(resultOf(content, Method::Evidence).value("evidence").toDouble(),
                         bruteForce(network, evidenceWithout(content)).toDouble());
            }
        }
    }

    void theExplanationIsTheLargestOfTheJoint() {
        QRandomGenerator random(12);
        for (int round = 0; round < 40; ++round) {
            const LessonContent content = randomNetworkLesson(random);
            const Network network = ownNetworkOf(content);
            if (network.variables.size() > 5) {
                continue;
            }
            QList<Fraction> joints;
            for (const Held &held : completions(content)) {
                joints << bruteForce(network, held);
            }
            const Fraction best = std::ranges::max(joints);
            const QJsonObject result = resultOf(content, Method::MostProbable);
            QCOMPARE(result["explanation_probability"].toDouble(), best.toDouble());
            QCOMPARE(result["explanation"].isNull(), best.isZero());
            Held found = evidenceWithout(content);
            for (const QString &name : result["explanation"].toObject().keys()) {
                found.append({name, result["explanation"][name].toString()});
            }
            QCOMPARE(bruteForce(network, found), best);
            QCOMPARE(result["notices"][0]["code"] == "tie", !best.isZero() && joints.count(best) > 1);
        }
    }

    void everySamplerClosesOnTheJointOrSaysWhyNot() {
        QRandomGenerator random(13);
        QMap<QString, int> outcomes;
        for (int round = 0; round < 40; ++round) {
            LessonContent content = randomNetworkLesson(random);
            const QString asked = content.network.asked.first();
            content.network.observed.remove(asked);
            content.network.samples = {3000, random.generate()};
            const Network network = ownNetworkOf(content);
            const Fraction evidence = bruteForce(network, evidenceWithout(content));
            for (const Method method : {Method::Prior, Method::Rejection, Method::Weighting, Method::Gibbs}) {
                const QJsonObject result = networkSolutionOf(byMethod(content, method)).result();
                const QJsonValue estimate = result["classes"][0]["posterior"];
                ++outcomes[estimate.isNull() ? "none" : "some"];
                if (estimate.isNull()) {
                    QVERIFY(method == Method::Gibbs || evidence < Fraction(1, 200));
                    continue;
                }
                // Five standard errors. Neighbouring Gibbs samples are alike, and so worth fewer.
                const double worth = result["effective_samples"].toDouble(3000.0 / 20);
                const double exact =
                    (bruteForce(network, evidenceWithout(content) + Held{{asked, "a"}}) / evidence)
                        .toDouble();
                QVERIFY2(std::abs(estimate.toDouble() - exact) <=
                             5 * std::sqrt(exact * (1 - exact) / worth) + 1 / worth,
                         qPrintable(QString::number(round)));
            }
        }
        QVERIFY(outcomes["some"] > 120 && outcomes["none"] > 0);
    }

    void zerosThatTrapGibbsGiveNoEstimate() {
        // In Asia, Either is exactly Tuberculosis or Cancer. The sprinkler has a zero too, but one that can
        // be walked round.
        const QJsonObject trapped = resultOf(openSource("example:asia").content, Method::Gibbs);
        QCOMPARE(trapped["notices"][0]["code"], "gibbs-trapped");
        QVERIFY(trapped["classes"][0]["posterior"].isNull() && trapped["prediction"].toArray().isEmpty());
        QVERIFY(resultOf(openSource("example:sprinkler").content, Method::Gibbs)
                    .value("notices")
                    .toArray()
                    .isEmpty());
        LessonContent rare = openSource("example:burglary").content;
        rare.network.samples.count = 5;
        QCOMPARE(resultOf(rare, Method::Rejection).value("notices")[0]["code"], "no-samples");
    }

    void aSampleFollowsItsRandomNumbers() {
        // The standard's mt19937 with seed 1 begins 1791095845, 4282876139, 3093770124: over 2³², 0.417,
        // 0.997 and 0.720.
        const LessonContent content = byMethod(openSource("example:sprinkler").content, Method::Weighting);
        VERIFY_MENTIONS(plainText(stepTitled(content, "Draw Cloudy").board), "u = 0.417 ⇒ Cloudy = true");
        VERIFY_MENTIONS(plainText(stepTitled(content, "Draw Sprinkler").board),
                        "u = 0.997 ⇒ Sprinkler = false");
        VERIFY_MENTIONS(plainText(stepTitled(content, "Draw Rain").board), "u = 0.720 ⇒ Rain = true");
        const Solution solution = networkSolutionOf(content);
        QCOMPARE(marked(solution, "weight", "0.9").result, Marking::Result::Right);
        QCOMPARE(marked(solution, "weight", "0.99").mistakes, QStringList{"wrong-row"});
    }

    /// Russell and Norvig, figure 13.10.
    void enumerationIsWorkedAsInTheBook() {
        const LessonContent content = byMethod(openSource("example:burglary").content, Method::Enumeration);
        const QString board = plainText(stepTitled(content, "The tree for Burglary = true").board);
        VERIFY_MENTIONS(board, "s₁ = 0.95 × 0.9 × 0.7 + 0.05 × 0.05 × 0.01 = 0.598525");
        VERIFY_MENTIONS(board, "= 0.001 × 0.592243 ≈ 0.000592243");
        // For each state of Burglary: 8 in the two sums over Alarm, 2 for Earthquake and 1 for the prior.
        QCOMPARE(resultOf(content, Method::Enumeration).value("operations")["enumeration"],
                 (QJsonObject{{"multiplications", 22}, {"additions", 6}}));
    }

    void withAllObservedTheAnswerIsTheJoint() {
        LessonContent content = openSource("example:burglary").content;
        for (const auto &[name, state] :
             Held{{"Burglary", "false"}, {"Earthquake", "false"}, {"Alarm", "true"}}) {
            edits::observe(name, state).change(content);
        }
        // The book's 0.90 × 0.70 × 0.001 × 0.999 × 0.998.
        QCOMPARE(plainText(networkSolutionOf(content).steps.last().make().board), "P(e) ≈ 0.000628111");
    }

    void theBlanketSeparatesFromAllTheRest() {
        QRandomGenerator random(14);
        for (int round = 0; round < 100; ++round) {
            const Parents parents = parentsOf(ownNetworkOf(randomNetworkLesson(random)).variables);
            QList<bool> observed(parents.size());
            for (const int member : blanketOf(parents, 0).all()) {
                observed[member] = true;
            }
            for (int other = 1; other < parents.size(); ++other) {
                QCOMPARE(separationOf(parents, observed, 0, other).separated, !observed[other]);
            }
        }
    }

    void everyStepOfEveryMethodPlaysAndMarksItsOwnAnswer() {
        QRandomGenerator random(15);
        QList<LessonContent> lessons{fluContent(), weatherContent(), chinaContent(),
                                     openSource("example:taxis").content};
        std::generate_n(std::back_inserter(lessons), 12, [&] { return randomNetworkLesson(random); });
        for (LessonContent &content : lessons) {
            content.network.samples.count = 50;
            for (int method = 0; method < methodCodes().size(); ++method) {
                Opened<NetworkTopic> opened(byMethod(content, static_cast<Method>(method)));
                QVERIFY(!plainText(opened.player.sentence()).isEmpty());
                for (int index = 0; index < opened.player.stepCount(); ++index) {
                    opened.player.goTo(index);
                    QVERIFY(!plainText(opened.player.board()).contains("nan") &&
                            opened.topic.panels().size() <= 1);
                    for (const Blank &blank : opened.player.solution().steps[index].make().blanks) {
                        const AnswerKey key = blank.key();
                        QVERIFY2(key.choices.isEmpty()
                                     ? key.ways.isEmpty() ||
                                           markNumber(
                                               key, QString::number(static_cast<double>(key.value), 'e', 15))
                                                   .result == Marking::Result::Right
                                     : std::ranges::count_if(key.choices,
                                                             [](const Choice &choice) {
                                                                 return choice.objection.isEmpty();
                                                             }) == 1,
                                 qPrintable(blank.name));
                    }
                }
            }
        }
    }

    void scopesNeedNoNumbers() {
        LessonContent content = byMethod(openSource("example:burglary").content, Method::Scopes);
        edits::setEntries("Alarm", 0, 0, {{"0.9", "0.9"}}).change(content);
        edits::setOrder({"Alarm"}, false).change(content);
        VERIFY_MENTIONS(plainText(stepTitled(content, "Sum out Alarm").board), "= f₆(Burglary, Earthquake)");
    }

    void aTreeOfZerosSaysWhichCountIsZero() {
        LessonContent content = tennisContent();
        content.settings.smoothing = Smoothing::usual(ZeroRule::None);
        edits::addArc({"Temperature", "Humidity"}).change(content);
        const Step last = networkSolutionOf(content).steps.last().make();
        // No cool day was humid.
        VERIFY_MENTIONS(plainText(last.board), "P(Humidity = High | Yes, Temperature = Cool) = 0/3");
        QVERIFY(last.needsSmoothing);
    }
};

BAYESBOARD_SUITE(MethodsTest)
#include "methods_test.moc"
