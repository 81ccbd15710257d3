#include "model/explain/solution/report.h"
#include "model/io/source.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include "model/lesson/table_edits.h"
#include "model/topics/evaluation/evaluation.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/solutions.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>

using namespace bayesboard;

class FittingTest : public QObject {
    Q_OBJECT

    static LessonContent lawn() {
        LessonContent content;
        for (const char *name : {"Rain", "Wet"}) {
            edits::addVariable(name, {"yes", "no"}).change(content);
        }
        edits::addArc({"Rain", "Wet"}).change(content);
        content.settings.smoothing = Smoothing::usual(ZeroRule::None);
        edits::fitTo(tableOf({"wet,Rain,Day", "yes,yes,", "yes,yes,b", "no,yes,c", "yes,no,d", "no,no,e",
                              ",no,f", "no,no,g"}))
            .change(content);
        edits::observe("Wet", "yes").change(content);
        return content;
    }

private slots:
    void countsEachTableInTheRowsThatHaveItsFamily() {
        const LessonContent content = lawn();
        QCOMPARE(inferenceOf(content).posterior.answers[0].value, Fraction(3, 7) * Fraction(2, 3));
        QCOMPARE(inferenceOf(content).posterior.answers[1].value, Fraction(4, 7) * Fraction(1, 3));
        const RowCondition source = queryOf(content).nodes[1].table.source(1, 0);
        QList<Light> lights;
        for (int row = 2; row < 6; ++row) {
            lights << lightAt({source}, content.table, row, 0);
        }
        QCOMPARE(lights, (QList{Light::None, Light::Numerator, Light::Denominator, Light::None}));
    }

    void namesARowThatHasNoState() {
        LessonContent content = lawn();
        try {
            edits::fitTo(tableOf({"Wet,Rain", "yes,no", "damp,no"})).change(content);
            QFAIL("It was not refused.");
        } catch (const InputError &error) {
            VERIFY_MENTIONS(error.message(), "Row 2 has “damp” under “Wet”");
        }
        QVERIFY_THROWS_EXCEPTION(InputError, edits::fitTo(tableOf({"Wet,Rain", ",no"})).change(content));
    }

    void aTablesColumnsBecomeVariablesWithNoClass() {
        LessonContent content = tennisContent();
        edits::useColumnsAsVariables().change(content);
        edits::addArc({"Outlook", "Humidity"}).change(content);
        edits::observe("Outlook", "Sunny").change(content);
        edits::ask({"Humidity"}).change(content);
        QCOMPARE(inferenceOf(content).posterior.answers[0].posterior, Real(Fraction(3, 5)));
    }

    void evaluationWithArcsDecidesAsTheNetworkDoes() {
        QRandomGenerator random(5);
        for (int round = 0; round < 30; ++round) {
            const auto cell = [&] { return QStringList{"x", "y", "x", "y", "z", ""}.at(random.bounded(6)); };
            QStringList lines{"A,B,C,D,Class", "x,y,x,y,p", "y,x,y,x,q"};
            for (int row = 0; row < 10; ++row) {
                lines << QStringList{cell(), cell(), cell(), cell(), random.bounded(2) == 0 ? "p" : "q"}.join(
                    ',');
            }
            LessonContent content{
                tableOf(lines),
                {},
                Settings{Smoothing::usual(round % 2 == 0 ? ZeroRule::Laplace : ZeroRule::None)}};
            content.network.arcs = {{"A", "B"}, {"B", "C"}};
            const Evaluation evaluation =
                evaluate(content, count(content.table),
                         {round % 3 == 0 ? TestMethod::Folds : TestMethod::LeaveOneOut, 3});
            qint64 right = 0;
            for (const TestedRow &tested : evaluation.rows) {
                const Posterior posterior = inferenceOf(heldOutLesson(evaluation, tested)).posterior;
                const auto best = std::ranges::find(posterior.answers, true, &ClassWorking::predicted);
                right += posterior.outcome == Outcome::Decided &&
                                 best->label.text == evaluation.classes[tested.actual].text
                             ? 1
                             : 0;
            }
            QCOMPARE(evaluation.withArcs.value_or(Ratio()).count, right);
        }
    }
};

BAYESBOARD_SUITE(FittingTest)
#include "fitting_test.moc"
