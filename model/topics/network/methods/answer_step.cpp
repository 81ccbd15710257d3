#include "model/topics/network/methods/answer_step.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/solution/report.h"
#include "model/topics/network/methods/keys.h"
#include "model/topics/network/methods/notation.h"

namespace bayesboard {

namespace {

constexpr int mostSettingsShown = 16;

/// An entry that the evidence alone picks out, or does with the asked variables in this setting, and that is
/// 0.
std::optional<Formula> zeroEntry(const Query &query, qint64 setting) {
    const QList<int> states = query.statesAt(query.freeAsked(), setting);
    for (int node = 0; node < query.nodes.size(); ++node) {
        const auto isSet = [&](int member) { return states[member] != unobserved; };
        if (isSet(node) && std::ranges::all_of(query.nodes[node].parents, isSet) &&
            query.entryAt(node, states).coefficient.isZero()) {
            return maths::row({conditionalName(query, node, states), maths::op("="),
                               entryTerm(query, node, states).formula});
        }
    }
    return std::nullopt;
}

Step impossibleStep(const Query &query, const Posterior &posterior) {
    Step step{.sentence = say(
                  query.isCounted
                      ? Tr::tr("Every score has a count of 0 in it, so there is nothing to divide by. The "
                               "more parents a variable has, the fewer rows each entry is counted in. "
                               "Smoothing mends that.")
                      : Tr::tr("The evidence has probability 0 in this network, so there is no posterior.")),
              .needsSmoothing = query.isCounted};
    Line zeros{.role = Line::Role::List};
    for (qint64 setting = 0; setting < std::min<qint64>(posterior.answers.size(), mostSettingsShown);
         ++setting) {
        if (const std::optional<Formula> zero = zeroEntry(query, setting);
            zero && (zeros.terms.isEmpty() || plainText(zeros.terms.last().formula) != plainText(*zero))) {
            zeros.terms.append({*zero, Stage::Culprit});
        }
    }
    step.board.above << (zeros.terms.isEmpty() ? QList<Line>() : QList{zeros});
    step.board.above.append({.lead = maths::probability(maths::symbol("e")),
                             .terms = {termOf({maths::op("="), maths::whole(0)})}});
    return step;
}

Step evidenceStep(const Query &query, const Posterior &posterior) {
    const bool isJoint = !query.evidence().contains(unobserved);
    return {.sentence = say(isJoint ? Tr::tr("Every variable is observed, so this is the joint probability "
                                             "of them all: one entry from each table, multiplied.")
                                    : Tr::tr("With every other variable summed out, what is left is the "
                                             "probability of the evidence.")),
            .board = Board{
                .above = {Line{.lead = scoreName(query),
                               .terms = {{resultIn(query, posterior.total), Stage::Current, "total"}}}}}};
}

Sentence conclusion(const Query &query, const Posterior &posterior) {
    Sentence sentence = say(
        query.hasEvidence() ? Tr::tr("The scores add up to P(e). Dividing by it makes them posteriors.")
                            : Tr::tr("With nothing observed, the scores are the probabilities themselves."));
    const QList<int> asked = query.freeAsked();
    const ClassWorking &headline = posterior.answers[headlineOf(query, posterior)];
    const bool isClass = asked.size() == 1 && query.nodes[asked.first()].role == Node::Role::Class;
    if (!isClass && posterior.answers.size() == 2) {
        append(sentence,
               say(Tr::tr("The answer: %1."),
                   {formulaSpan(maths::row({posteriorName(query, headlineOf(query, posterior)),
                                            percentResultOf(headline.posterior.value_or(0),
                                                            posteriorsOf(posterior.answers), 0)}))}));
    } else if (posterior.outcome == Outcome::Tie) {
        append(sentence, {{posterior.notices.last().message}});
    } else {
        append(sentence, say(Tr::tr("The most probable state of %1 is %2."),
                             {namesSpan(query, asked),
                              isClass ? classSpan(headline.label) : nameSpan(headline.label.text)}));
    }
    return sentence;
}

Step normalisation(const Query &query, const Posterior &posterior) {
    using namespace maths;
    constexpr int mostAsked = 3;
    Step step{conclusion(query, posterior)};
    const QList<Real> posteriors = posteriorsOf(posterior.answers);
    const qint64 headline = headlineOf(query, posterior);
    const bool isWhole = posterior.total == EpsilonMultiple{1};
    Line sum{.lead = query.hasEvidence() ? probability(symbol("e")) : name(Tr::tr("sum"))};
    for (int setting = 0; setting < posterior.answers.size(); ++setting) {
        const ClassWorking &answer = posterior.answers[setting];
        if (setting >= mostSettingsShown && setting != headline) {
            continue;
        }
        const QString key = QString::number(setting);
        const QString scoreKey = "score " + key;
        sum.terms.append(
            {.formula = row({op(setting == 0 ? "=" : "+"), numberIn(query, answer.score)}), .key = scoreKey});
        const Real &share = posteriors[setting];
        step.board.above.append({.lead = posteriorName(query, setting),
                                 .terms = {termOf({resultIn(query, posterior.total).parts.front(),
                                                   isWhole ? numberIn(query, answer.score)
                                                           : over(numberIn(query, answer.score),
                                                                  numberIn(query, posterior.total))}),
                                           {.formula = percentResultOf(share, posteriors,
                                                                       isWhole            ? 0
                                                                       : query.inDecimals ? 2
                                                                                          : 12),
                                            .stage = setting == headline ? Stage::Current : Stage::Settled,
                                            .key = key,
                                            .brief = percentResultOf(share, posteriors,
                                                                     isWhole            ? 0
                                                                     : query.inDecimals ? 2
                                                                                        : 4),
                                            .origins = {scoreKey, "total"}}}});
        if (setting < mostAsked) {
            step.blanks << numberBlank(posteriorName(query, setting), share, {key},
                                       Tr::tr("Divide the score by the sum of the scores."),
                                       [=] { return settingKey(query, posterior, setting); });
        }
    }
    if (posterior.answers.size() > mostSettingsShown) {
        sum.terms << termOf({op("+"), upright("⋯")});
    }
    sum.terms.append({.formula = resultIn(query, posterior.total), .key = "total"});
    step.board.above.prepend(sum);
    return step;
}

} // namespace

qint64 headlineOf(const Query &query, const Posterior &posterior) {
    static const QStringList yes{"true", "t", "yes", "y", "1", "on", "+", "positive", "是", "真", "有"};
    const QList<int> asked = query.freeAsked();
    if (asked.size() == 1 && query.nodes[asked.first()].size() == 2 &&
        query.nodes[asked.first()].role != Node::Role::Class) {
        return yes.contains(query.nodes[asked.first()].states[1].text, Qt::CaseInsensitive) ? 1 : 0;
    }
    return std::ranges::max_element(posterior.answers, {}, &ClassWorking::value) - posterior.answers.begin();
}

std::optional<handout::Chart> chartOf(const Query &query, const Posterior &posterior) {
    if (posterior.outcome == Outcome::AllZero || query.freeAsked().isEmpty()) {
        return std::nullopt;
    }
    ClassScores scores{.epsilon = query.epsilon};
    for (const ClassWorking &answer : posterior.answers) {
        scores.classes.append({answer.label, answer.score});
    }
    return handout::Chart{plainText(posteriorName(query)), posteriorBars(scores)};
}

Working answered(QList<NetworkStep> steps, const Query &query, const Posterior &posterior) {
    const bool asksNone = query.freeAsked().isEmpty();
    const auto make = posterior.outcome == Outcome::AllZero ? impossibleStep
                      : asksNone                            ? evidenceStep
                                                            : normalisation;
    steps.append(
        {LazyStep{"normalise", asksNone ? Tr::tr("Probability of the evidence") : Tr::tr("Normalise"),
                  [=] { return make(query, posterior); }}});
    return {steps, chartOf(query, posterior), posterior.notices, [=] {
                const bool isExact = posterior.total.coefficient.exact();
                QJsonObject result = answerJson(posterior.answers, isExact, query.freeParameters());
                const QJsonObject scores = scoresJson(withObserved(query, posterior), isExact);
                result["classes"] = scores["classes"];
                result["prediction"] = scores["prediction"];
                return result;
            }};
}

} // namespace bayesboard
