#include "model/topics/evaluation/evaluation_slides.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/slides/table_panels.h"
#include "model/topics/evaluation/results.h"

namespace bayesboard {

namespace {

/// With the cells lit that the step's measures are made of. The undecided have a column only if there are
/// any.
Panel matrixPanel(const Evaluation &evaluation, const QString &kind, const QString &subject) {
    constexpr int mostClasses = 8;
    const results::Grid grid = results::matrixGrid(evaluation);
    const int classes = evaluation.confusion.classCount();
    const auto own =
        std::ranges::find(evaluation.classes, subject, &Label::text) - evaluation.classes.begin();
    QList<int> rows(std::min(classes, mostClasses));
    std::iota(rows.begin(), rows.end(), 0);
    const QList<int> columns =
        rows + (evaluation.confusion.undecided() > 0 ? QList{classes, classes + 1} : QList{classes + 1});
    handout::Tabular table{.headings = {handout::textCell(Tr::tr("actual \\ predicted"))}, .centred = true};
    for (const int column : columns) {
        table.headings << grid.headings[column];
    }
    for (const int row : rows << classes) {
        handout::TabularRow line{
            .cells = {grid.rowHeading(row)}, .startsGroup = row == classes, .lights = {Light::None}};
        for (const int column : columns) {
            const bool isCounted = row == column && row < classes &&
                                   (kind == u"accuracy" || (kind == u"measures" && row == own));
            line.cells << grid.cell(row, column).content;
            line.lights << (isCounted                                              ? Light::Numerator
                            : kind == u"measures" && (row == own || column == own) ? Light::Denominator
                                                                                   : Light::None);
        }
        table.rows << line;
    }
    return {{TitledTable{{}, table}}};
}

/// The first rows that were tested, with the wrong ones marked.
Panel predictionsPanel(const Evaluation &evaluation) {
    constexpr int mostRows = 16;
    QList<TestedRow> tested = evaluation.rows.mid(0, 200);
    std::ranges::sort(tested, {}, [](const TestedRow &each) { return std::pair(each.row, each.fold); });
    const bool hasFolds = evaluation.plan.method == TestMethod::Folds;
    Panel panel;
    for (const qsizetype most : {mostRows, mostRows, mostRows / 2}) {
        handout::Tabular table{.headings = {handout::textCell({}), handout::textCell(Tr::tr("actual")),
                                            handout::textCell(Tr::tr("predicted"))}};
        table.headings << (hasFolds ? QList{handout::textCell(Tr::tr("fold"))} : QList<Formula>());
        for (const TestedRow &each : tested.mid(0, most)) {
            table.rows.append(
                {.cells = {maths::whole(each.row + 1), handout::classCell(evaluation.classes[each.actual]),
                           each.predicted < evaluation.classes.size()
                               ? handout::classCell(evaluation.classes[each.predicted])
                               : handout::textCell(Tr::tr("undecided"))},
                 .marked = each.actual != each.predicted});
            table.rows.last().cells << (hasFolds ? QList{maths::whole(each.fold + 1)} : QList<Formula>());
        }
        panel.forms << TitledTable{
            most < evaluation.rows.size()
                ? Tr::tr("%L1 of the %Ln row(s)", nullptr, static_cast<int>(evaluation.rows.size())).arg(most)
                : QString(),
            table};
    }
    return panel;
}

Panel rocPanel(const Roc &roc, const Label &positive) {
    const QRectF square(2, 1.8, 12, 12);
    const auto plotted = [&](QPointF rates) {
        return square.bottomLeft() + QPointF(rates.x(), -rates.y()) * square.width();
    };
    handout::Drawing drawing{.size = {square.right() + 1, square.bottom() + 1.7}};
    drawing.lines.append({handout::outlineOf(square)});
    drawing.lines.append({{square.bottomLeft(), square.topRight()}});
    drawing.lines << handout::Drawing::Line{.classStyle = positive.style};
    for (const Roc::Corner corner : roc.corners) {
        drawing.lines.last().points << plotted(roc.ratesOf(corner));
    }
    drawing.words.append({{square.left(), 1}, Span{Tr::tr("True positive rate")}, 1, false});
    drawing.words.append(
        {square.bottomLeft() + QPointF(square.width() / 2, 1.3), Span{Tr::tr("False positive rate")}});
    drawing.words.append({square.bottomLeft() + QPointF(-0.7, 1), Span{"0"}});
    drawing.words.append({square.bottomRight() + QPointF(0, 1.3), Span{"1"}});
    drawing.words.append({square.topLeft() + QPointF(-0.7, 0.4), Span{"1"}});
    return {{handout::Figure{{}, drawing, results::areaText(roc)}}};
}

} // namespace

QList<LazyStep> presentedEvaluation(const Evaluation &evaluation, const QList<LazyStep> &measures) {
    const auto saying = [](const Sentence &sentence) { return [=] { return Step{sentence}; }; };
    Sentence method{{results::methodText(evaluation)}};
    append(method, say(Tr::tr("The wrong predictions are marked.")));
    QList<LazyStep> steps{
        {"test", Tr::tr("Test on rows that it has not seen"), saying(method)},
        {"matrix", Tr::tr("Confusion matrix"),
         saying(say(Tr::tr("Each row is an actual class, and each column a prediction.")))},
        measures.first(),
        {"baseline", Tr::tr("Is that good?"), saying({{results::comparisonText(evaluation)}})}};
    steps << measures.sliced(1);
    if (evaluation.roc) {
        steps.append({"roc", Tr::tr("ROC curve"), saying(results::rocSentence(evaluation, 0))});
    }
    return steps;
}

QList<Panel> evaluationPanels(const Evaluation &evaluation, const StepPlayer &player) {
    const StepName step = player.name();
    if (step.kind == u"test") {
        return {predictionsPanel(evaluation)};
    }
    if (step.kind == u"baseline") {
        return {chartPanel(accuracyChart(evaluation))};
    }
    if (step.kind == u"roc" && evaluation.roc) {
        return {rocPanel(*evaluation.roc, evaluation.classes.first())};
    }
    return {matrixPanel(evaluation, step.kind, step.subject)};
}

handout::Chart accuracyChart(const Evaluation &evaluation) {
    const results::Grid grid = results::accuracyGrid(evaluation);
    handout::Chart chart{Tr::tr("Accuracy"), Bars{.ticks = {{0, "0"}, {0.5, "50%"}, {1, "100%"}}}};
    for (int row = 0; row < grid.rows; ++row) {
        const results::Cell cell = grid.cell(row, 0);
        // Colours that two classes do not have.
        chart.bars.bars.append({Label{grid.rowHeading(row).text, row + 2}, cell.share,
                                plainText(cell.content.parts.back()).trimmed()});
    }
    return chart;
}

} // namespace bayesboard
