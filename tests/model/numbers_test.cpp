#include "model/base/input_error.h"
#include "model/explain/marking/marking.h"
#include "model/io/lesson_json/lesson_file.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/table_edits.h"
#include "model/table/ranges.h"
#include "model/topics/naive_bayes/bell_curves.h"
#include "model/topics/naive_bayes/likelihoods.h"
#include "model/topics/naive_bayes/outline.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include "tests/support/solutions.h"
#include <QBuffer>
#include <QTest>
#include <cmath>
#include <numbers>

using namespace bayesboard;

namespace {

LessonContent numbered(const QStringList &rows, const QString &given) {
    LessonContent content{.table = tableOf(QStringList{"X,C"} + rows), .newCase = {{"X", given}}};
    content.table.editColumn(0).kind = ColumnKind::Number;
    return content;
}

double normal(double x, double mean, double deviation) {
    return std::exp(-std::pow((x - mean) / deviation, 2) / 2) / (deviation * std::sqrt(2 * std::numbers::pi));
}

double densityOf(const LessonContent &content, int classPlace) {
    return derivationOf(content).classes[classPlace].factors.first().value.coefficient.toDouble();
}

} // namespace

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithWittenAndFrank() {
        const Derivation weather = derivationOf(weatherContent());
        QCOMPARE(qRound(weather.classes[0].value.toDouble() * 1e6), 136);
        QCOMPARE(qRound(weather.classes[1].value.toDouble() * 1e6), 36);
        QCOMPARE(plainText(stepLines(weather, {StepKind::Factor, 1})[1]),
                 "f(temperature = 66 | yes) = 1/(6.16 √(2π)) exp(−(66 − 73)²/(2 × 6.16²)) ≈ 0.0340");
    }

    void aSmoothedTableKeepsItsDenominators() {
        LessonContent content = weatherContent();
        content.settings.smoothing = Smoothing::parse("laplace");
        const Lesson lesson(content);
        const Likelihoods grid(lesson.table(), lesson.counts(), lesson.derivation());
        // 3 of the 5 "no" days are sunny, and the outlook has 3 values.
        QCOMPARE(grid.labelAt(1) + plainText(grid.formulaAt(1, 0, NumberStyle::Fractions, false)),
                 "sunny4/8");
    }

    void listsEachClassesMeanAndDeviation() {
        const Lesson lesson(weatherContent());
        const Likelihoods grid(lesson.table(), lesson.counts(), lesson.derivation());
        QCOMPARE(grid.labelAt(4) + plainText(grid.formulaAt(4, 0, NumberStyle::Fractions)), "mean74.6");
        QCOMPARE(grid.labelAt(5) + plainText(grid.formulaAt(5, 1, NumberStyle::Fractions)), "deviation6.16");
    }

    void dividesByEitherCount() {
        LessonContent content = numbered({"1,P", "3,P", "8,P", "0,Q", "2,Q"}, "5");
        QCOMPARE(densityOf(content, 0), normal(5, 4, std::sqrt(26.0 / 2)));
        content.settings.variance = Variance::Population;
        QCOMPARE(densityOf(content, 0), normal(5, 4, std::sqrt(26.0 / 3)));
    }

    void borrowsTheColumnsSpreadAndMean() {
        const LessonContent content = numbered({"2,P", "2,P", "4,Q", "8,Q", ",R"}, "3");
        QCOMPARE(densityOf(content, 0), normal(3, 2, std::sqrt(24.0 / 3)));
        QCOMPARE(densityOf(content, 2), normal(3, 4, std::sqrt(24.0 / 3)));
        QCOMPARE(derivationOf(content).notices.first().code, "borrowed-spread");
    }

    void leavesOutAConstantColumnAndCellsThatAreNoNumbers() {
        QCOMPARE(derivationOf(numbered({"2,P", "2.0,Q"}, "3")).notices.first().code, "constant-column");
        const LessonContent content = numbered({"1,P", "3,P", "1O,P", "inf,P", "0,Q", "2,Q"}, "2");
        QCOMPARE(densityOf(content, 0), normal(2, 2, std::sqrt(2.0)));
        QVERIFY(derivationOf(content).notices.first().message.contains("“1O” in row 3"));
    }

    void staysAccurateFarFromZero() {
        const LessonContent content =
            numbered({"1000000001,P", "1000000002,P", "1000000003,P", "0,Q", "1,Q"}, "1000000002.5");
        QCOMPARE(densityOf(content, 0), normal(0.5, 0, 1));
    }

    void neverGivesZeroOrNanHoweverFarOut() {
        for (const char *far : {"500", "1e9", "-1e100"}) {
            const Derivation derivation = derivationOf(numbered({"1,P", "2,P", "1,Q", "5,Q"}, far));
            QVERIFY(derivation.classes[1].predicted && !derivation.classes[0].predicted);
            QVERIFY(!derivation.classes[0].value.isZero());
            QVERIFY(!solutionOf(numbered({"1,P", "2,P", "1,Q", "5,Q"}, far)).text().contains("nan"));
            for (const Scale scale : {Scale::Linear, Scale::Logarithmic}) {
                const QList<Bar> bars =
                    scoreBars(classScoresAt(derivation, {StepKind::Decision}), scale).bars;
                QVERIFY(bars[0].length >= 0 && bars[0].length < bars[1].length && bars[1].length <= 1);
            }
        }
    }

    void drawsCurvesForTheLargestAndSmallestNumbers() {
        for (const QString size : {sizeof(long double) > sizeof(double) ? "1.7e308" : "1e150", "1e-320"}) {
            const Lesson lesson(numbered({size + ",P", '-' + size + ",P", "0,Q", size + ",Q"}, "0"));
            QCOMPARE(lesson.derivation().outcome, Outcome::Decided);
            const Curves drawn = bellCurves(lesson.content(), lesson.counts(), 0);
            for (const QPointF point : drawn.curves.first().points) {
                QVERIFY(point.x() >= 0 && point.x() <= 1 && point.y() >= 0 && point.y() <= 1);
            }
        }
    }

    void mirroredClassesTie() {
        QCOMPARE(derivationOf(numbered({"0.1,P", "0.2,P", "0.4,Q", "0.5,Q"}, "0.3")).outcome, Outcome::Tie);
    }

    void theCaseTakesNumbersAsPeopleTypeThem() {
        Lesson lesson(weatherContent());
        for (const char *typed : {"66,5", "６６.５", " 66.5"}) {
            lesson.apply(edits::setCaseValue(1, typed));
            QCOMPARE(lesson.derivation().evidence[1].number, 66.5);
        }
        for (const char *typed : {"warm", "1,000", "nan", "1e999"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, lesson.apply(edits::setCaseValue(1, typed)));
        }
    }

    void suggestsAndReadsCuts() {
        QCOMPARE(suggestCuts({{0}, {1}, {2}, {3}, {4}, {30}}, CutMethod::EqualWidth, 3),
                 (QList<double>{10, 20}));
        QCOMPARE(suggestCuts({{0}, {1}, {2}, {3}, {4}, {30}}, CutMethod::EqualCount, 3),
                 (QList<double>{1.5, 3.5}));
        QCOMPARE(suggestCuts({{1, 5}, {2}}, CutMethod::EqualCount, 3), QList<double>{1.5});
        QCOMPARE(readCuts("80, 70 70"), (QList<double>{70, 80}));
        QCOMPARE(readCuts("0,5; 1,5"), (QList<double>{0.5, 1.5}));
        QVERIFY_THROWS_EXCEPTION(InputError, readCuts("70, hot"));
    }

    void rangesAreCountedExactlyFollowEditsAndAreSaved() {
        Lesson lesson(weatherContent());
        lesson.apply(edits::cutColumn(1, {70, 80}));
        // Below 70 are 68, 64 and 69 of the nine yes days.
        QCOMPARE(lesson.derivation().classes[1].factors[1].tally, (Tally{3, 9, 3}));
        lesson.apply(edits::setCell(3, 1, "69.9"));
        QCOMPARE(lesson.derivation().classes[1].factors[1].tally, (Tally{4, 9, 3}));

        lesson.apply(edits::setVariance(Variance::Population));
        lesson.apply(edits::setWordModel(WordModel::Presence));
        lesson.apply(edits::showLogarithms(true));
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        writeLesson(lesson.content(), file);
        QCOMPARE(readLesson(file.data().toStdString()), lesson.content());
    }

    void worksOutEachMeanAndVariance() {
        // The five temperatures without play are 85, 80, 65, 72 and 71.
        const Solution solution = solutionOf(weatherContent());
        QCOMPARE(solution.steps[6].title, "Mean and variance of temperature");
        QCOMPARE(plainText(solution.steps[6].make().board).split('\n').first(2),
                 (QStringList{"μ(no) = (85 + 80 + 65 + 72 + 71)/5 = 74.6",
                              "σ²(no) = ((85 − 74.6)² + (80 − 74.6)² + ⋯)/(5 − 1) = 62.3  ⇒ σ ≈ 7.89"}));
        QCOMPARE(marked(solution, "μ(no)", "373/5").result, Marking::Result::Right);
        QCOMPARE(marked(solution, "μ(no)", "73.57").mistakes, QStringList{"all-rows"});
        QCOMPARE(marked(solution, "σ²(no)", "249.2/4").result, Marking::Result::Right);
        QCOMPARE(marked(solution, "σ²(no)", "49.84").mistakes, QStringList{"other-divisor"});
        QCOMPARE(marked(solution, "σ²(no)", "7.89").mistakes, QStringList{"deviation-for-variance"});
    }

    void marksAndDiagnosesADensity() {
        const auto density = [](const QString &typed) {
            return marked(solutionOf(weatherContent()), "f(temperature = 66 | no)", typed);
        };
        QCOMPARE(density("0.028").result, Marking::Result::Right);
        QCOMPARE(density(QString::number(normal(66, 74.6, 62.3), 'g', 3)).mistakes,
                 QStringList{"variance-for-deviation"});
        QCOMPARE(density(QString::number(normal(66, 74.6, std::sqrt(249.2 / 5)), 'g', 3)).mistakes,
                 QStringList{"other-divisor"});
    }
};

BAYESBOARD_SUITE(NumbersTest)
#include "numbers_test.moc"
