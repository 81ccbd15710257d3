#include "model/topics/probability/probability_solution.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/solution/report.h"
#include "model/inference/naive_bayes/derivation_notices.h"
#include "model/io/handouts/writers.h"
#include "model/topics/probability/bayes_figures.h"
#include "model/topics/probability/bayes_steps.h"
#include "model/topics/probability/counted_terms.h"
#include "model/topics/probability/event_figures.h"
#include "model/topics/probability/event_steps.h"

namespace bayesboard {

namespace {

using handout::Blocks;

CountedShare askedShare(const EventQuery &query) {
    return {query, query.share(eventOf(query.a), eventOf(query.b))};
}

/// P(Flu | Cough = yes) = 3/4 = 0.75
QString answerInOneLine(const EventQuery &query) {
    const Formula a = formulaOf(query.a);
    Step step;
    workOutShare(step, query.b.isEmpty() ? maths::probability(a) : maths::probability(a, formulaOf(query.b)),
                 {}, askedShare(query), {}, {});
    return plainText(step.board).simplified();
}

handout::Blocks eventsProblem(const EventQuery &query, const Counts &counts) {
    using namespace maths;
    const auto meaning = [](const QString &letter, const ResolvedConditions &conditions) {
        return row({symbol(letter), upright(":"), gap(), formulaOf(conditions)});
    };
    handout::Formulas meanings{{meaning("A", query.a)}, true};
    meanings.lines << (query.b.isEmpty() ? QList<Formula>() : QList{meaning("B", query.b)});
    // Rows are counted by eye, if there are few enough.
    constexpr int mostLines = 30;
    return (query.b.isEmpty() || counts.linesUsed <= mostLines
                ? handout::trainingSection(query.table(), counts).sliced(1)
                : Blocks{twoWayTable(query)})
           << meanings;
}

/// The given numbers, and what is observed.
Blocks storyProblem(const BayesStory &story) {
    using namespace handout;
    Tabular numbers{.headings = {textCell(story.derivation.classColumnName)},
                    .rows = {{{textCell(Tr::tr("Prior"))}}},
                    .centred = true};
    QStringList observed;
    for (int place = 0; place < story.classCount(); ++place) {
        numbers.headings << story.hypothesis(place);
        numbers.rows.first().cells << story.prior(0, place);
    }
    for (int round = 0; round < story.updates.size(); ++round) {
        const QString text = plainText(story.observation(round));
        if (!observed.contains(text)) {
            numbers.rows.append({{textCell(text)}});
            for (int place = 0; place < story.classCount(); ++place) {
                numbers.rows.last().cells << story.likelihood(round, place);
            }
        }
        observed << text;
    }
    Sentence about{{Tr::tr("The table has the prior of each hypothesis, and under it the likelihoods.")}};
    append(about,
           observed.isEmpty()
               ? Sentence()
               : Sentence{{Tr::tr("We observe, in this order: %1.").arg(observed.join(Tr::tr(", ")))}});
    return {Paragraph{about}, numbers};
}

Blocks storyFigures(const BayesStory &story) {
    if (story.updates.isEmpty()) {
        return {};
    }
    Blocks figures{treeFigure(story, 0, StoryStage::Posteriors)};
    if (story.updates.size() > 1) {
        return figures << beliefsFigure(story, static_cast<int>(story.updates.size()));
    }
    return crowdOf(story.updates.first()) ? figures << storyAreaFigure(story, 0, StoryStage::Posteriors)
                                                    << crowdFigure(story, 0, StoryStage::Posteriors)
                                          : figures;
}

} // namespace

Solution eventsSolution(const Lesson &lesson, const EventQuery &query) {
    using namespace handout;
    const QList<LazyStep> steps = eventSteps(query);
    return {
        .topic = Tr::tr("Probability"),
        .steps = steps,
        .introduction =
            [query, counts = lesson.counts()] {
                Blocks blocks = trainingSection(query.table(), counts);
                if (!query.b.isEmpty()) {
                    blocks << Heading{Tr::tr("Two-way table")} << twoWayTable(query)
                           << areaFigure(query, "conditional");
                }
                return blocks;
            },
        .problem = [query, counts = lesson.counts()] { return eventsProblem(query, counts); },
        .notices = query.notices,
        .result =
            [query] {
                const CountedShare asked = askedShare(query);
                return QJsonObject{
                    {"count", asked.tally.k},
                    {"total", asked.tally.n},
                    {"probability", asked.isDefined() ? asked.value().toString() : QJsonValue()}};
            },
        .text = [=] { return textOf({{}, workingBlocks(steps)}) + '\n' + answerInOneLine(query) + '\n'; }};
}

Solution bayesSolution(const std::shared_ptr<const BayesStory> &story) {
    if (!story->problem.isEmpty()) {
        return {.advice = story->problem};
    }
    Notices notices = story->derivation.notices;
    notices.removeIf(tellsOutcome);
    const QList<LazyStep> steps = bayesSteps(story);
    return {.topic = Tr::tr("Bayes’ rule"),
            .steps = steps,
            .introduction = [=] { return storyProblem(*story); },
            .conclusion = [=] { return storyFigures(*story); },
            .problem = [=] { return storyProblem(*story); },
            .notices = notices,
            .result =
                [=] {
                    return answerJson(story->derivation.classes, !story->derivation.hasDensities,
                                      story->derivation.parameters);
                },
            .text = [=] { return handout::textOf({{}, workingBlocks(steps)}); }};
}

Solution independenceSolution(const Lesson &lesson, const std::shared_ptr<const Independence> &check) {
    const auto rows = [table = lesson.table(), counts = lesson.counts()] {
        return handout::trainingSection(table, counts);
    };
    const QList<LazyStep> steps = independenceSteps(check);
    return {.topic = Tr::tr("Independence"),
            .steps = steps,
            .opensAtLastStep = true,
            .introduction = rows,
            .problem = [=] { return rows().sliced(1); },
            .result =
                [=] {
                    return QJsonObject{{"independent", check->disagreements() == 0},
                                       {"cells", check->cells.size()},
                                       {"cells_differing", check->disagreements()}};
                },
            .text = [=] { return handout::textOf({{}, workingBlocks(steps)}); }};
}

} // namespace bayesboard
