#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "app/output_options.h"
#include "model/base/tr.h"

#include "model/topics/evaluation/evaluation_solution.h"
#include <QFileInfo>

namespace bayesboard {
namespace {

TestPlan testPlanOf(const QCommandLineParser &parser) {
    if (parser.isSet("folds") && parser.isSet("test")) {
        throw UsageError(Tr::tr("Give either --folds or --test, not both."));
    }
    for (const auto &[option, needed] : {std::pair{"seed", "folds"}, {"test-sheet", "test"}}) {
        if (parser.isSet(option) && !parser.isSet(needed)) {
            throw UsageError(Tr::tr("--%1 goes only with --%2.").arg(option, needed));
        }
    }
    if (parser.isSet("given")) {
        throw UsageError(Tr::tr("--given has no use here, since the rows are the cases."));
    }
    TestPlan plan;
    if (parser.isSet("test")) {
        const QFileInfo file(parser.value("test"));
        if (file.filePath().isEmpty()) {
            throw UsageError(Tr::tr("Give --test the name of a table."));
        }
        if (file.exists() && file == QFileInfo(parser.value("output"))) {
            throw UsageError(
                Tr::tr("“%1” is the source itself. Write to another file.").arg(file.filePath()));
        }
        plan.method = TestMethod::TestFile;
        plan.file = {.source = parser.value("test"), .options = readOptionsOf(parser)};
        plan.file.options.sheet = parser.value("test-sheet");
    } else if (parser.isSet("folds")) {
        plan = {TestMethod::Folds, parser.value("folds").toInt(),
                static_cast<quint32>(
                    wholeNumberOf(parser, "seed", 0, std::numeric_limits<quint32>::max()).value_or(1))};
        if (plan.folds < 2) {
            throw UsageError(
                Tr::tr("--folds takes a whole number from 2 up, not “%1”.").arg(parser.value("folds")));
        }
    }
    return plan;
}

int evaluateSource(const QCommandLineParser &parser) {
    const Output output = outputOf(parser);
    const TestPlan plan = testPlanOf(parser);
    const Origin origin = originOf(parser);
    const OpenedSource source = openLesson(parser, origin);
    const Counts counts = count(source.content.table);
    if (const std::optional<QString> problem = planProblem(source.content.table, counts, plan)) {
        throw InputError(Tr::tr("%1: %2").arg(origin.source, *problem));
    }
    output.write(evaluationSolution(evaluate(source.content, counts, plan)),
                 titleOf(parser, origin, source.content), source);
    return 0;
}

} // namespace

Command evaluateCommand() {
    const QList<QCommandLineOption> own{
        {"folds", Tr::tr("Hold out this many stratified folds in turn, instead of single rows."), "K"},
        {"seed", Tr::tr("Deals the folds. The same seed gives the same folds."), "N", "1"},
        {"test", Tr::tr("Test on the rows of this table, matched by column name."), "TABLE"},
        {"test-sheet", Tr::tr("The sheet of the test table, if that is a workbook."), "NAME"},
        parentOption()};
    return {"evaluate", Tr::tr("Tests the classifier on rows that it has not seen."), own + outputOptions(),
            evaluateSource, writesPdf};
}

} // namespace bayesboard
