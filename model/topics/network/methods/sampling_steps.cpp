#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/solution/report.h"
#include "model/topics/network/methods/answer_step.h"
#include "model/topics/network/methods/draw_step.h"
#include "model/topics/network/methods/estimate_figure.h"
#include "model/topics/network/methods/methods.h"
#include "model/topics/network/methods/notation.h"
#include "model/topics/network/methods/setup_steps.h"
#include <QJsonArray>
#include <QLocale>

namespace bayesboard {

namespace {

/// To hold the estimates against, unless finding it would be long work itself.
std::optional<Posterior> exactPosterior(const Query &query, WorkBudget &budget) {
    constexpr double mostEntries = 1e6;
    const Plan plan = planElimination(query);
    return plan.isTooLarge() || plan.total > mostEntries ? std::nullopt
                                                         : std::optional(infer(query, budget).posterior);
}

Step startStep(const Sampling &run) {
    constexpr int mostShown = 40;
    Line states{.role = Line::Role::List};
    for (int node = 0; node < run.start.size(); ++node) {
        if (run.query.nodes[node].observed == unobserved && run.start[node] != unobserved) {
            states.terms.append({eventFormula(run.query.nodes[node], run.start[node])});
        }
    }
    states.terms = abridgedTerms(states.terms, mostShown);
    return {say(Tr::tr("The evidence stays fixed, and the other variables start in any states that are "
                       "possible. One sample draws each of them anew, in turn.")),
            Board{.above = {states}}};
}

/// The asked variables, the evidence and the others, as far as there is room.
QList<int> shownVariables(const Query &query) {
    constexpr int mostVariables = 5;
    QList<int> shown = parentsFirst(parentsOf(query.nodes));
    shown.removeIf([&](int node) { return query.nodes[node].role == Node::Role::NumberOrText; });
    for (const bool dropsEvidence : {false, true}) {
        for (qsizetype place = shown.size() - 1; place >= 0 && shown.size() > mostVariables; --place) {
            if (!query.asked.contains(shown[place]) &&
                (dropsEvidence || query.nodes[shown[place]].observed == unobserved)) {
                shown.remove(place);
            }
        }
    }
    return shown;
}

Step firstSamplesStep(const Sampling &run) {
    using namespace maths;
    const Query &query = run.query;
    const QStringList sentences{
        Tr::tr("Each sample is drawn in the same way. Only those that agree with the evidence are counted."),
        Tr::tr("Each sample is drawn in the same way, and given up as soon as it contradicts the evidence."),
        Tr::tr("Each sample is drawn in the same way. All agree with the evidence, and each counts by its "
               "weight."),
        Tr::tr("Each sample goes on from the one before, so neighbours are much alike. All of them are "
               "counted.")};
    Step step{say(sentences.at(static_cast<int>(query.method) - static_cast<int>(Method::Prior))),
              Board{.headings = {{query.method == Method::Weighting ? Tr::tr("weight") : Tr::tr("counts")}}}};
    const QList<int> shown = shownVariables(query);
    for (const int node : shown) {
        step.board.keyHeadings << query.nodes[node].name;
    }
    for (const Sample &sample : run.firstSamples) {
        const Formula weight = query.method == Method::Weighting
                                   ? numberIn(query, weightOf(query, sample.states))
                                   : whole(std::isinf(sample.logWeight) ? 0 : 1);
        Product row{.lead = eventList(query, shown, sample.states), .factors = {{weight}}};
        for (const int node : shown) {
            row.keys << (sample.states[node] == unobserved
                             ? upright("−")
                             : stateFormula(query.nodes[node], sample.states[node]));
        }
        step.board.products << row;
    }
    return step;
}

Sentence wasteSentence(const Sampling &run) {
    const int count = run.query.samples.count;
    const qint64 worth = std::min(run.used, qRound64(run.effective));
    const Sentence wasted = formulaSpan(percentOf(Fraction(count - worth, count)));
    if (run.query.method == Method::Gibbs || worth == count) {
        return say(Tr::tr("All %1 samples count."), {countSpan(count)});
    }
    return say(
        run.query.method == Method::Weighting
            ? Tr::tr("With their unequal weights, the %1 samples are worth about %2 equal ones. Wasted: %3.")
            : Tr::tr("Of %1 samples, %2 agree with the evidence. Wasted: %3."),
        {countSpan(count), countSpan(worth), wasted});
}

Step estimateStep(const Sampling &run, const std::optional<Posterior> &exact, qint64 headline) {
    using namespace maths;
    constexpr int mostShown = 8;
    const Query &query = run.query;
    const Posterior &estimate = run.posterior;
    Step step{estimate.outcome == Outcome::AllZero ? Sentence{{estimate.notices.first().message}}
                                                   : wasteSentence(run)};
    if (estimate.outcome == Outcome::AllZero) {
        step.board.above.append({.lead = posteriorName(query), .terms = {termOf({op("="), upright("?")})}});
        return step;
    }
    const auto sumOf = [](const EpsilonMultiple &sum) {
        return sum.coefficient.exact() ? upright(sum.coefficient.exact()->toString()) : decimalOf(sum, 4);
    };
    const QList<Real> shares = posteriorsOf(estimate.answers);
    for (int setting = 0; setting < estimate.answers.size(); ++setting) {
        if (setting < mostShown || setting == headline) {
            step.board.above.append(
                {.lead = posteriorName(query, setting),
                 .terms = {
                     termOf({op("≈"), over(sumOf(estimate.answers[setting].score), sumOf(estimate.total))}),
                     {percentResultOf(shares[setting], shares, 0),
                      setting == headline ? Stage::Current : Stage::Settled, QString::number(setting)}}});
        }
    }
    step.blanks << numberBlank(
        posteriorName(query, headline), shares[headline], {QString::number(headline)},
        Tr::tr("Divide what these samples count by what all of them count."), [=] {
            const auto operand = [](const EpsilonMultiple &sum) {
                return Operand{sum.coefficient.toLongDouble(), roundedTo(sum.coefficient.toLongDouble(), 4)};
            };
            AnswerKey key{.operands = {operand(estimate.answers[headline].score), operand(estimate.total)},
                          .ways = {[](const Numbers &numbers) { return numbers[0] / numbers[1]; }}};
            if (estimate.total.coefficient != query.samples.count) {
                key.mistakes.append(
                    {"all-samples",
                     say(Tr::tr("You divided by the number of samples drawn. Divide by what they count.")),
                     [=](const Numbers &numbers) { return numbers[0] / query.samples.count; }});
            }
            return key;
        });
    step.blanks.last().prompt =
        say(Tr::tr("What is the estimate of %1?"), {formulaSpan(posteriorName(query, headline))});
    step.blanks.last().isIntermediate = true;
    if (exact && exact->outcome != Outcome::AllZero) {
        append(step.sentence,
               say(Tr::tr("The exact answer is %1."),
                   {formulaSpan(percentOf(exact->answers[headline].posterior.value_or(0), shares))}));
    }
    return step;
}

QJsonObject samplingJson(const Sampling &run) {
    QJsonObject result = scoresJson(withObserved(run.query, run.posterior), false);
    QJsonArray classes;
    for (const auto &each : result["classes"].toArray()) {
        QJsonObject estimate = each.toObject();
        estimate["log_score"] = QJsonValue();
        classes << estimate;
    }
    result["classes"] = classes;
    result["samples"] = run.query.samples.count;
    result["seed"] = qint64{run.query.samples.seed};
    result["samples_used"] = run.used;
    result["effective_samples"] = run.query.method == Method::Gibbs ? QJsonValue() : run.effective;
    return result;
}

} // namespace

Working bySampling(const Query &query, WorkBudget &budget) {
    const std::optional<Posterior> exact = exactPosterior(query, budget);
    const qint64 headline = headlineOf(query, exact.value_or(Posterior()));
    const auto run = std::make_shared<const Sampling>(drawSamples(query, headline, budget));
    Working working{{questionStep(query)}, chartOf(query, run->posterior), run->posterior.notices, [=] {
                        return samplingJson(*run);
                    }};
    if (query.usesEpsilon()) {
        working.notices.append({"epsilon-rescaled", Tr::tr("A row with ε in it adds up to a little more than "
                                                           "1, and is scaled down to be drawn from.")});
    }
    working.given << handout::Paragraph{
        say(Tr::tr("Draw one sample by this method: %1. Lay each variable’s probabilities end to end from 0, "
                   "in the order of its table."),
            {{{methodTitle(query.method)}}})};
    if (!run->start.isEmpty()) {
        working.given << handout::Paragraph{say(Tr::tr("Begin with these states:"))}
                      << boardBlocks(startStep(*run).board);
        working.steps.append({LazyStep{"start", Tr::tr("Start anywhere"), [=] { return startStep(*run); }},
                              always({.states = run->start}),
                              {},
                              true});
    }
    for (int index = 0; index < run->draws.size(); ++index) {
        working.steps << drawStep(run, index);
    }
    if (!run->firstSamples.isEmpty()) {
        working.steps.append(
            {LazyStep{"samples", Tr::tr("The first samples"), [=] { return firstSamplesStep(*run); }}});
    }
    const handout::Figure chart =
        estimateFigure(*run, headline, exact ? exact->answers[headline].posterior : std::nullopt);
    const auto estimate = [=] {
        Step step = estimateStep(*run, exact, headline);
        step.figures = [=] { return run->used > 0 ? handout::Blocks{chart} : handout::Blocks(); };
        return step;
    };
    working.steps.append(
        {LazyStep{"estimate", Tr::tr("The estimate"), estimate}, {}, [=](const QStringList &) {
             return run->used > 0 ? QList{Panel{{chart}}} : QList<Panel>();
         }});
    return working;
}

} // namespace bayesboard
