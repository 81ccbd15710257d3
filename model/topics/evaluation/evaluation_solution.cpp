#include "model/topics/evaluation/evaluation_solution.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/curve_drawing.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/lesson/new_case.h"
#include "model/topics/evaluation/results.h"

#include "model/topics/evaluation/measure_steps.h"
#include <QJsonArray>
#include <QJsonObject>

namespace bayesboard {
namespace {

constexpr int mostPrintedResults = 32;

handout::Blocks resultTable(const results::Grid &grid) {
    handout::Tabular table{.headings = grid.headings.mid(0, mostPrintedResults), .centred = true};
    for (int row = 0; row < std::min(grid.rows, mostPrintedResults); ++row) {
        QList<Formula> cells{grid.rowHeading(row)};
        for (int column = 0; column < table.headings.size(); ++column) {
            cells << grid.cell(row, column).content;
        }
        table.rows.append({cells});
    }
    table.headings.prepend(handout::textCell({}));
    if (std::max<qsizetype>(grid.rows, grid.headings.size()) > mostPrintedResults) {
        return {table, handout::remark(Tr::tr("This table is cut short. The JSON output has all of it."))};
    }
    return {table};
}

handout::Figure rocChart(const Roc &roc, const Label &positive) {
    Curve curve{.label = positive, .description = results::areaText(roc)};
    for (const Roc::Corner corner : roc.corners) {
        curve.points << roc.ratesOf(corner);
    }
    return handout::figureOf(Tr::tr("True positive rate (up) against false positive rate (across)"),
                             {.curves = {curve}, .ticks = {{0, "0"}, {0.5, "0.5"}, {1, "1"}}});
}

handout::Blocks rocBlocks(const Evaluation &evaluation, const Roc &roc) {
    using namespace handout;
    constexpr qsizetype mostStretches = 10;
    Tabular points{
        .headings = {textCell(Tr::tr("False positive rate")), textCell(Tr::tr("True positive rate"))},
        .leadingKeys = 0,
        .centred = true};
    const qsizetype last = roc.corners.size() - 1;
    const qsizetype stretches = std::min(last, mostStretches);
    for (qsizetype i = 0; i <= stretches; ++i) {
        const Roc::Corner corner = roc.corners[i * last / stretches];
        points.rows.append({{results::ratioFormula({corner.falsePositives, roc.negatives}),
                             results::ratioFormula({corner.truePositives, roc.positives})}});
    }
    Blocks blocks{Heading{Tr::tr("ROC curve")}, Paragraph{results::rocSentence(evaluation, 0)},
                  rocChart(roc, evaluation.classes.first()), points};
    if (stretches < last) {
        blocks << remark(Tr::tr("These are some of the curve’s points. The area is under the whole curve."));
    }
    return blocks;
}

/// The rules are told by a working, and any row's will do.
Sentence testedRules(const Evaluation &evaluation) {
    const LessonContent &content = evaluation.content;
    return handout::estimateRules(derive(content.table, evaluation.counts,
                                         caseOfRow(evaluation.cases, evaluation.rows.first().row),
                                         content.settings));
}

QJsonValue ratioJson(Ratio ratio) {
    return ratio.of == 0 ? QJsonValue() : static_cast<double>(ratio.count) / ratio.of;
}

QJsonValue rocJson(const Evaluation &evaluation) {
    if (!evaluation.roc) {
        return {};
    }
    const Roc &roc = *evaluation.roc;
    QJsonArray points;
    for (const Roc::Corner corner : roc.corners) {
        points << QJsonValue(QJsonArray{roc.ratesOf(corner).x(), roc.ratesOf(corner).y()});
    }
    return QJsonObject{
        {"positive", evaluation.classes.first().text}, {"area", roc.area.toDouble()}, {"points", points}};
}

handout::Blocks matrixBlocks(const Evaluation &evaluation) {
    using namespace handout;
    return Blocks{Heading{Tr::tr("Confusion matrix")},
                  Paragraph{{{Tr::tr("Each row is an actual class, and each column a prediction.")}}}} +
           resultTable(results::matrixGrid(evaluation));
}

handout::Blocks evaluationBlocks(const Evaluation &evaluation) {
    using namespace handout;
    Blocks blocks{Paragraph{{{results::methodText(evaluation)}}},
                  Paragraph{.text = testedRules(evaluation), .quiet = true}};
    blocks << Heading{Tr::tr("Accuracy")} << resultTable(results::accuracyGrid(evaluation))
           << Paragraph{{{results::comparisonText(evaluation)}}};
    blocks << matrixBlocks(evaluation);
    blocks << Heading{Tr::tr("Class by class")} << Paragraph{{{results::measuresText()}}}
           << resultTable(results::measuresGrid(evaluation));
    if (evaluation.roc) {
        blocks << rocBlocks(evaluation, *evaluation.roc);
    }
    return blocks;
}

QJsonObject evaluationJson(const Evaluation &evaluation) {
    const Confusion &matrix = evaluation.confusion;
    QJsonArray names;
    QJsonArray confusion;
    QJsonArray measures;
    for (int actual = 0; actual < matrix.classCount(); ++actual) {
        QJsonArray line;
        for (int predicted = 0; predicted < matrix.classCount(); ++predicted) {
            line << matrix.at(actual, predicted);
        }
        names << evaluation.classes[actual].text;
        confusion << QJsonValue(line);
        measures << QJsonObject{{"name", evaluation.classes[actual].text},
                                {"rows", matrix.actual(actual)},
                                {"undecided", matrix.at(actual, matrix.classCount())},
                                {"precision", ratioJson(matrix.precision(actual))},
                                {"recall", ratioJson(matrix.recall(actual))},
                                {"f1", ratioJson(matrix.f1(actual))}};
    }
    const TestPlan &plan = evaluation.plan;
    const bool hasFolds = plan.method == TestMethod::Folds;
    return {{"method", QStringList{"leave-one-out", "folds", "test"}.at(static_cast<int>(plan.method))},
            {"folds", hasFolds ? plan.folds : QJsonValue()},
            {"seed", hasFolds ? qint64{plan.seed} : QJsonValue()},
            {"rows", matrix.accuracy().of},
            {"correct", matrix.accuracy().count},
            {"correct_with_arcs", evaluation.withArcs ? evaluation.withArcs->count : QJsonValue()},
            {"undecided", matrix.undecided()},
            {"accuracy", ratioJson(matrix.accuracy())},
            {"baseline", QJsonObject{{"class", evaluation.classes[evaluation.commonest].text},
                                     {"correct", evaluation.baseline().count}}},
            {"classes", names},
            {"confusion", confusion},
            {"measures", measures},
            {"roc", rocJson(evaluation)}};
}

} // namespace

Solution evaluationSolution(const Evaluation &evaluation) {
    return {.topic = Tr::tr("Evaluation"),
            .steps = measureSteps(evaluation.confusion, evaluation.classes),
            .listsSteps = false,
            .introduction = [=] { return evaluationBlocks(evaluation); },
            .problem = [=] { return matrixBlocks(evaluation).sliced(1); },
            .notices = evaluation.notices,
            .result = [=] { return evaluationJson(evaluation); }};
}

} // namespace bayesboard
