#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "app/output_options.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/lesson/query_edits.h"
#include "model/topics/network/network_solution.h"

namespace bayesboard {

namespace {

/// The window falls back on the first variable, but a script must not be answered about another.
void checkAsked(const NetworkChoices &choices, const Query &query, bool isNamed) {
    if (!query.problem.isEmpty() || asksNothing(query.method)) {
        return;
    }
    const QStringList names = query.names();
    const auto missed = std::ranges::find_if(
        choices.asked, [&](const QString &name) { return !query.asked.contains(names.indexOf(name)); });
    if (missed != choices.asked.end() && isNamed) {
        throw edits::notAskable(*missed);
    }
    if (choices.own && (choices.asked.isEmpty() || missed == choices.asked.begin())) {
        throw UsageError(Tr::tr("Name a variable with --ask: %1.").arg(listed(query.names())));
    }
}

int showInference(const QCommandLineParser &parser) {
    const Output output = outputOf(parser);
    const Origin origin = originOf(parser);
    const OpenedSource source = openLesson(parser, origin, GivenAs::Evidence);
    const LessonContent &content = source.content;
    const Lesson lesson(content);
    if (!content.network.own && lesson.counts().classes.isEmpty()) {
        throw noRowsError(origin, content.table);
    }
    WorkBudget budget;
    const NetworkAnswer answer = withinSource(origin, [&] {
        const NetworkQuestion question = questionOf(content, lesson.counts(), lesson.derivation());
        checkAsked(content.network, question.query, parser.isSet("ask") || parser.isSet("separated"));
        return answerTo(question, budget);
    });
    output.write(networkSolution(lesson, answer), titleOf(parser, origin, content), source);
    return 0;
}

} // namespace

Command inferCommand() {
    return {"infer", Tr::tr("Answers a question in a Bayesian network, with the working."),
            networkOptions() + outputOptions(), showInference, writesPdf};
}

} // namespace bayesboard
