#include "model/base/input_error.h"
#include "model/inference/naive_bayes/risk.h"
#include "model/inference/network/table_network.h"
#include "model/io/handouts/writers.h"
#include "model/io/save.h"
#include "model/io/source.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/given_edits.h"
#include "model/lesson/new_lessons.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include "model/topics/evaluation/evaluation_topic.h"
#include "model/topics/naive_bayes/naive_bayes_topic.h"
#include "model/topics/probability/bayes_figures.h"
#include "model/topics/probability/probability_topic.h"
#include "model/topics/what_if/what_if_topic.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/solutions.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include <QRandomGenerator>
#include <QTest>
#include <numbers>

using namespace bayesboard;

class GivenTest : public QObject {
    Q_OBJECT

    static QList<Real> scoresOf(const Derivation &derivation) {
        QList<Real> scores;
        for (const ClassWorking &working : derivation.classes) {
            scores << working.value;
        }
        return scores;
    }

    static QString boardOf(const Solution &solution, const QString &kind) {
        return plainText(std::ranges::find(solution.steps, kind, &LazyStep::kind)->make().board);
    }

private slots:
    void theFactoriesAreTypedInAndGetTheBooksWorking() {
        Lesson lesson(emptyLesson(Start::Probabilities));
        VERIFY_MENTIONS(lesson.counts().problem, "P(A)");
        lesson.apply(edits::nameClass(2, "C"));
        lesson.apply(edits::nameAttribute(1, "Defect"));
        lesson.apply(edits::giveNumber(0, {}, "A", "15%"));
        lesson.apply(edits::giveNumber(0, {}, "B", "4/5"));
        QCOMPARE(lesson.derivation().classes.last().prior, Fraction(1, 20));
        VERIFY_MENTIONS(messagesOf(lesson.derivation().notices).join(' '), "Defect = yes, so it is left out");
        lesson.apply(edits::giveNumber(0, {}, "B", "0,8"));
        for (const auto &[name, rate] :
             {std::pair("A", "0.02"), std::pair("B", "0.01"), std::pair("C", "3%")}) {
            lesson.apply(edits::giveNumber(1, "yes", name, rate));
        }
        const Solution solution = Opened<ProbabilityTopic>(lesson.content()).player.solution();
        VERIFY_MENTIONS(boardOf(solution, "total-probability"), "= 0.003 + 0.008 + 0.0015 = 0.0125");
        VERIFY_MENTIONS(boardOf(solution, "posterior"), "= 0.008/0.0125 = 16/25 = 64%");
        VERIFY_MENTIONS(boardOf(solution, "frequencies"), "30 + 80 + 15 = 125");
    }

    void aSumPastOneIsNamedAndNothingIsLost() {
        Lesson lesson(openSource("example:sweet-bags").content);
        const LessonContent before = lesson.content();
        lesson.apply(edits::giveNumber(1, "lime", "h2", "0.5"));
        QCOMPARE(lesson.derivation().outcome, Outcome::NoRows);
        VERIFY_MENTIONS(lesson.counts().problem, "Draw for h2 add up to 1.25");
        saveAs(lesson.content(), scratchPath("unfinished.bayes"));
        QCOMPARE(openSource(scratchPath("unfinished.bayes")).content, lesson.content());
        for (const char *typed : {"1.5", "-0.1", "often", "1e-20"}) {
            QVERIFY(!lesson.attempt(edits::giveNumber(1, "lime", "h2", typed)));
        }
        QVERIFY(!lesson.attempt(edits::nameClass(0, "h2")));
        lesson.undoStack().undo();
        QCOMPARE(lesson.content(), before);
    }

    void numbersAndTheCaseFollowTheirNames() {
        Lesson lesson(openSource("example:two-tests").content);
        const QList<Real> scores = scoresOf(lesson.derivation());
        lesson.apply(edits::nameClass(0, "sick"));
        lesson.apply(edits::nameValue(1, 0, "+"));
        lesson.apply(edits::nameAttribute(1, "Scan"));
        QCOMPARE(scoresOf(lesson.derivation()), scores);
        QCOMPARE(lesson.derivation().given, (NewCase{{"Scan", "+, +"}}));
        lesson.apply(edits::nameValue(1, 0, "mean"));
        lesson.apply(edits::nameValue(1, 1, "sd"));
        for (const char *name : {"sick", "well"}) {
            lesson.apply(edits::giveNumber(1, "mean", name, "-1"));
            lesson.apply(edits::giveNumber(1, "sd", name, "2"));
        }
        lesson.apply(edits::setCaseValue(1, "1"));
        QCOMPARE(lesson.derivation().total.toDouble(),
                 std::exp(-0.5) / (2 * std::sqrt(2 * std::numbers::pi)));
    }

    void aLessonTurnedIntoProbabilitiesKeepsItsAnswer() {
        for (LessonContent content : {fluContent(), tennisContent(), weatherContent()}) {
            for (const ZeroRule rule :
                 {ZeroRule::Epsilon, ZeroRule::None, ZeroRule::Laplace, ZeroRule::MEstimate}) {
                content.settings.smoothing = Smoothing::usual(rule);
                Lesson lesson(content);
                const Derivation before = lesson.derivation();
                lesson.apply(edits::takeProbabilities());
                QCOMPARE(lesson.table().rowCount(), 0);
                for (qsizetype place = 0; place < before.classes.size(); ++place) {
                    const Real &value = lesson.derivation().classes.at(place).value;
                    QVERIFY(before.hasDensities
                                ? std::abs(value.log() - before.classes[place].value.log()) < 1e-5
                                : value == before.classes[place].value);
                }
                lesson.undoStack().undo();
                QCOMPARE(lesson.content(), content);
            }
        }
        QVERIFY(!Lesson(chinaContent()).attempt(edits::takeProbabilities()));
    }

    /// One at a time, all at once, in the network and by a product of the test's own.
    void everyWayThroughGivenNumbersAgrees() {
        QRandomGenerator random(14);
        for (int round = 0; round < 40; ++round) {
            QByteArray table = "H,Prior,Draw=a,Draw=b,Light\n";
            const QList<int> priors{random.bounded(1, 5), random.bounded(1, 5)};
            const int draws = random.bounded(1, 5);
            QList<Real> scores;
            for (const int prior : priors + QList{10 - priors[0] - priors[1]}) {
                const QList<int> tenths{random.bounded(1, 6), random.bounded(1, 6), random.bounded(10)};
                table += QString("h%1,%2/10,0.%3,%4%,0.%5\n")
                             .arg(scores.size())
                             .arg(prior)
                             .arg(tenths[0])
                             .arg(tenths[1] * 10)
                             .arg(tenths[2])
                             .toUtf8();
                scores << Fraction(prior, 10) * Fraction(tenths[0], 10).raisedTo(draws - 1) *
                              Fraction(tenths[1], 10) * Fraction(10 - tenths[2], 10);
            }
            LessonContent content = openBytes(table).content;
            content.newCase = {{"Draw", QString("a\n").repeated(draws - 1) + 'b'}, {"Light", "no"}};
            QCOMPARE(scoresOf(derivationOf(content)), scores);
            const Real posterior = scores[0] / (scores[0] + scores[1] + scores[2]);
            QCOMPARE(BayesStory(content).updates.last().posteriors.first(), posterior);
            QCOMPARE(inferenceOf(content).posterior.answers.first().posterior, posterior);
            for (const char *name : {"again.bayes", "again.csv", "again.xlsx"}) {
                saveAs(content, scratchPath(name));
                content.table = openSource(scratchPath(name)).content.table;
                QCOMPARE(scoresOf(derivationOf(content)), scores);
            }
        }
    }

    void observationsKeepTheirOrderAcrossAttributes() {
        Lesson lesson(openBytes("H,Prior,Test,Fever\nill,0.5,0.9,0.6\nwell,0.5,0.1,0.3\n").content);
        lesson.apply(edits::setObservations({{"Test", "yes"}, {"fever", "yes"}, {"Test", "no"}}));
        lesson.apply(edits::nameAttribute(2, "Hot"));
        saveAs(lesson.content(), scratchPath("order.bayes"));
        const BayesStory story(openSource(scratchPath("order.bayes")).content);
        QCOMPARE(story.observationText(1), "Hot = yes");
        QCOMPARE(story.updates[1].posteriors.first(), Real(Fraction(54, 54 + 3)));
        QCOMPARE(story.updates[2].posteriors.first(), Real(Fraction(54, 54 + 27)));
    }

    void aNetworkHasAVariableForEachObservation() {
        Lesson lesson(openSource("example:two-tests").content);
        lesson.apply(edits::observe("Test (2)", "negative"));
        Notices notices;
        const Network network = writtenOut(Opened<NetworkTopic>(lesson.content()).topic.query(), notices);
        QCOMPARE(network.names(), (QStringList{"Patient", "Test (1)", "Test (2)"}));
        QCOMPARE(lesson.derivation().given.value("Test"), "positive, negative");
    }

    void valuesThatAreNotNamedKeepTheirShareInTheNetwork() {
        LessonContent content = openBytes("H,Prior,W=a,W=b\nx,0.5,0.1,0.2\ny,0.5,0.3,0.2\n").content;
        content.network.asked = {"W"};

        QCOMPARE(inferenceOf(content).posterior.answers.first().posterior, Real(Fraction(1, 5)));
        QCOMPARE(inferenceOf(content).posterior.answers.last().posterior, Real(Fraction(3, 5)));
    }

    void aCrowdComesOutWholeOrSaysThatItIsRounded() {
        const auto titleOf = [](const QByteArray &table) {
            LessonContent content = openBytes(table).content;
            content.newCase = {{"E", "yes"}};
            const handout::Figure crowd = crowdFigure(BayesStory(content), 0, StoryStage::Posteriors);
            return crowd.title + '\n' + crowd.description;
        };
        QCOMPARE(titleOf("H,Prior,E\na,1/3,1/2\nb,2/3,1\n"),
                 "A crowd of 600\nE = yes\na: 100 of 200\nb: 400 of 400");
        QCOMPARE(titleOf("H,Prior,E\na,0.001,0.99\nb,0.999,0.05\n"),
                 "A crowd of 10,000, rounded\nE = yes\na: 10 of 10\nb: 500 of 9,990");
    }

    void whatCannotHappenHasNoPosterior() {
        LessonContent content = openBytes("H,Prior,E\na,1/2,0\nb,1/2,0\n").content;
        content.newCase = {{"E", "yes\nyes"}};
        const Opened<ProbabilityTopic> opened(content);
        opened.player.goTo(opened.player.stepCount());
        VERIFY_MENTIONS(plainText(opened.player.sentence()), "cannot happen");
        QCOMPARE(opened.topic.figures().size(), 1);
    }

    void whatNeedsRowsSaysSo() {
        for (const char *example : {"example:factories", "example:fruit", "example:dentist"}) {
            VERIFY_MENTIONS(plainText(Opened<EvaluationTopic>(openSource(example).content).player.sentence()),
                            "needs rows");
        }
        Lesson fruit(openSource("example:fruit").content);
        QVERIFY(!fruit.attempt(edits::addArc({"Long", "Sweet"})));
        QVERIFY_THROWS_EXCEPTION(InputError, saveAs(fruit.content(), scratchPath("fruit.arff")));
    }

    void aProbabilityIsNeverSmoothed() {
        for (const char *example : {"example:monty-hall", "example:dentist"}) {
            Lesson lesson(openSource(example).content);
            lesson.apply(edits::setSmoothing(Smoothing::usual(ZeroRule::Laplace)));
            QCOMPARE(lesson.content().settings.smoothing.rule, ZeroRule::None);
            QVERIFY(Opened<what_if::WhatIfTopic>(lesson.content()).topic.findings()->comparison.isEmpty());
        }
    }

    void theLeastRiskCanGoAgainstTheLikelierClass() {
        Lesson lesson(openSource("example:least-risk").content);
        lesson.apply(edits::nameClass(1, "odd"));
        const QList<Risk> risks = risksOf(lesson.derivation());
        QCOMPARE(risks.first().value, Real(Fraction(12, 11)));
        QCOMPARE(risks.last().value, Real(Fraction(9, 11)));
        QVERIFY(risks.last().isLeast && !risks.first().isLeast &&
                lesson.derivation().classes.first().predicted);
        QCOMPARE(marked(solutionOf(lesson.content()), "R(normal", "2/11").mistakes,
                 QStringList{"turned-round"});
        const Worksheets sheets = newCaseSheets(lesson.content(), 2);
        VERIFY_MENTIONS(handout::textOf(exerciseSheets(sheets)), "R(odd | x)");
        VERIFY_MENTIONS(handout::textOf(answerKey(sheets)), "12/11");
    }

    void versionFourOpensWhole() {
        const LessonContent content = openSource(TEST_DATA "/version-4-given.bayes").content;
        const Derivation derivation = derivationOf(content);
        QCOMPARE(scoresOf(derivation), (QList<Real>{Fraction(1, 4) * Fraction(2, 3) * Fraction(1, 3),
                                                    Fraction(3, 4) * Fraction(1, 10) * Fraction(9, 10)}));
        QCOMPARE(content.settings.losses, (Losses{{{"fair", "bent"}, 5}}));
        QCOMPARE(content.probability.events.a,
                 (Conditions{{"Toss", "heads", true}, {"Coin", "bent", false, true}}));
        QCOMPARE(content.probability.compared, (QStringList{"Coin", "Toss"}));
        QCOMPARE(content.probability.story.value_or(Story()).table.column(1).given.value({"sd", "tall"}),
                 "7");
        saveAs(content, scratchPath("again.bayes"));
        QCOMPARE(openSource(scratchPath("again.bayes")).content, content);
        const QByteArray bytes = bytesOfFile(TEST_DATA "/version-4-given.bayes");
        VERIFY_MENTIONS(refusalOf(QByteArray(bytes).replace("2/3", "3/2"), {}, "bad.bayes"),
                        "P(Toss = heads | bent)");
        VERIFY_MENTIONS(refusalOf(QByteArray(bytes).replace(R"(["heads", "fair")", R"(["edge", "fair")"), {},
                                  "bad.bayes"),
                        "“given”");
    }
};

BAYESBOARD_SUITE(GivenTest)
#include "given_test.moc"
