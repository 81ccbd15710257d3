#include "model/io/handouts/writers.h"
#include "model/io/source.h"
#include "model/lesson/structure_edits.h"
#include "model/topics/network/network_solution.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include "model/explain/solution/report.h"
#include "model/topics/evaluation/evaluation_topic.h"
#include "model/topics/network/network_topic.h"
#include "model/topics/probability/probability_solution.h"
#include "model/topics/probability/probability_topic.h"
#include "model/topics/what_if/what_if_topic.h"
#include "tests/support/solutions.h"
#include <QTest>

using namespace bayesboard;

class TopicHandoutsTest : public QObject {
    Q_OBJECT

private slots:
    void namesStayTextInTheGraphAndTheWorking() {
        LessonContent content = openSource("example:sprinkler").content;
        edits::changeVariable("Cloudy", "<i>\\x$", {"<u>", "a_b"}).change(content);
        const handout::Handout pages = handoutOf("Lawn", Opened<NetworkTopic>(content).player.solution());
        const QString html = handout::htmlOf(pages, {});
        QVERIFY(html.contains("&lt;i&gt;\\x$</text>") && !html.contains("<i>\\x") && !html.contains("<u>"));
        const QString latex = handout::latexOf(pages, {});
        QVERIFY(latex.contains("a\\_b") && !latex.contains("\\x$") && !latex.contains("a_b"));
        QVERIFY(!handout::markdownOf(pages).contains("<sub><i>"));
    }

    void latexKeepsASignApartFromTheLetterAfterIt() {
        const LessonContent content = fluContent();
        const EventQuery query =
            resolveEvents(content.table, {{{"Sore", "mild"}, {"Cough", "yes"}}, {{"Diagnosis", "Flu"}}});
        const QString latex = handout::latexOf(handoutOf("Flu", eventsSolution(Lesson(content), query)), {});
        QVERIFY(latex.contains("P(\\neg A)") && !latex.contains("\\negA"));
    }

    void everyTopicHasAWorksheetWithoutItsAnswers() {
        const auto check = [](const Topic &topic, const QString &asked, const QString &answer) {
            const Worksheets sheets = drawWorksheets(
                "Title", {{.source = [&](Variation variation) { return topic.problems(variation); }}},
                {.variation = Variation::Nothing});
            const QString sheet = handout::textOf(exerciseSheets(sheets));
            QVERIFY2(sheet.contains(asked) && !sheet.contains(answer), qPrintable(sheet));
            VERIFY_MENTIONS(handout::textOf(answerKey(sheets)), answer);
        };
        LessonContent tennis = tennisContent();
        tennis.probability.events = {{{tennis.table.classColumn().name, "Yes"}}, {{"Outlook", "Sunny"}}};
        check(Opened<ProbabilityTopic>(tennis).topic, "P(A | B)", "2/5");
        // 5/14 × 3/5 × 1/5 × 4/5 × 3/5 over 9/14 × 2/9 × 3/9 × 3/9 × 3/9 is 3.888.
        check(Opened<what_if::WhatIfTopic>(tennis).topic, "odds", "3.89");
        // Held out, all but the fourth row are right.
        check(Opened<EvaluationTopic>({tableOf({"A,C", "x,a", "x,a", "x,a", "x,b", "y,b", "y,b"})}).topic,
              "Accuracy", "5/6");
        // Russell and Norvig, section 14.4.
        check(Opened<NetworkTopic>(openSource("example:burglary").content).topic, "| e)", "0.284");
        tennis.probability.panel = ProbabilityPanel::BayesRule;
        check(Opened<ProbabilityTopic>(tennis).topic, "P(ill | Test = positive)", "10/109");
        tennis.probability.panel = ProbabilityPanel::Independence;
        check(Opened<ProbabilityTopic>(tennis).topic, "P(Outlook = Sunny, Temperature = Hot)", "5/49");
    }

    void bayesRuleHasItsFiguresInEveryFormat() {
        const handout::Handout pages = handoutOf(
            "Test", Opened<ProbabilityTopic>(openSource("example:illness").content).player.solution());
        for (const QString &text : {handout::textOf(pages), handout::markdownOf(pages),
                                    handout::htmlOf(pages, {}), handout::latexOf(pages, {})}) {
            VERIFY_MENTIONS(text, "healthy: 891 of 9,900");
            VERIFY_MENTIONS(text, "109");
        }
    }
};

BAYESBOARD_SUITE(TopicHandoutsTest)
#include "topic_handouts_test.moc"
