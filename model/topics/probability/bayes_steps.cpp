#include "model/topics/probability/bayes_steps.h"

#include "model/base/decimal.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/probability/bayes_keys.h"
#include <ranges>

namespace bayesboard {

namespace {

class BayesSteps {
public:
    explicit BayesSteps(std::shared_ptr<const BayesStory> story) : m_story(std::move(story)) {}

    Step priors() const {
        using namespace maths;
        Line line{Line::Role::List};
        for (int place = 0; place < count(); ++place) {
            line.terms.append(
                {.formula = row({probability(m_story->hypothesis(place)), op("="), m_story->prior(0, place)}),
                 .key = "prior " + m_story->label(place).text});
        }
        Step step{say(Tr::tr("Exactly one of these hypotheses is true. The priors say how probable each is "
                             "before anything is observed.")),
                  Board{.above = {line}}};
        append(step.sentence,
               m_story->updates.isEmpty() ? say(Tr::tr("Choose what was observed.")) : Sentence());
        return step;
    }

    Step joints() const {
        using namespace maths;
        Step step{say(Tr::tr("We observe %1. It can come about under each hypothesis: multiply that one’s "
                             "prior by its likelihood."),
                      {formulaSpan(seen())})};
        for (int place = 0; place < count(); ++place) {
            const Real &joint = first().joints[place];
            addWorking(step, jointOf(place),
                       {termOf({op("="), path(place)}), termOf({op("="), product(0, place)})},
                       m_story->result(joint), joint, Tr::tr("Multiply the prior by the likelihood."),
                       productKey({operandOf(first().priors[place]), operandOf(first().likelihoods[place])}));
        }
        return step;
    }

    Step total() const {
        using namespace maths;
        Step step{say(Tr::tr("Those are all the ways to %1, so their sum is its probability. This is the law "
                             "of total probability."),
                      {formulaSpan(seen())})};
        QList<Term> symbols;
        QList<Term> numbers;
        for (int place = 0; place < count(); ++place) {
            symbols << termOf({op(place == 0 ? "=" : "+"), path(place)});
            numbers << termOf({place == 0 ? m_story->relation(first().joints) : op("+"),
                               m_story->written(first().joints[place])});
        }
        step.board.above.append({.lead = probability(seen()), .terms = symbols});
        addWorking(step, probability(seen()), numbers, m_story->result(first().total), first().total,
                   Tr::tr("Add the products."), evidenceKey(first(), jointOperands()));
        step.board.above.last().lead = {};
        return step;
    }

    Step posteriors() const {
        using namespace maths;
        if (first().posteriors.isEmpty()) {
            return {impossible(0)};
        }
        Step step{say(Tr::tr("Bayes’ rule: each posterior is that hypothesis’s share of the sum."))};
        for (int place = 0; place < count(); ++place) {
            const Real &joint = first().joints[place];
            addWorking(step, probability(m_story->hypothesis(place), seen()),
                       {termOf({op("="), over(jointOf(place), probability(seen()))}),
                        {.formula = row({m_story->relation({joint, first().total}),
                                         over(m_story->written(joint), m_story->written(first().total))}),
                         .key = "share " + m_story->label(place).text}},
                       percentResultOf(first().posteriors[place], first().posteriors, 4),
                       first().posteriors[place],
                       Tr::tr("Divide its product by the sum of all the products."),
                       beliefKey(*m_story,
                                 jointOperands() << operandOf(first().total, plainText(probability(seen()))),
                                 place));
        }
        append(step.sentence, leader(0));
        return step;
    }

    Step frequencies(const Crowd &crowd) const {
        using namespace maths;
        Step step{say(crowd.isRounded ? Tr::tr("Imagine %1 cases. Rounded to whole ones, %2 have %3, and the "
                                               "posteriors are about their shares of these.")
                                      : Tr::tr("Imagine %1 cases. Of them %2 have %3, and the posteriors are "
                                               "just their shares of these."),
                      {countSpan(crowd.size), countSpan(crowd.allMatching), formulaSpan(seen())})};
        const Formula relation = op(crowd.isRounded ? "≈" : "=");
        Line sum{.lead = row({symbol("n"), upright("("), seen(), upright(")")})};
        Line shares{Line::Role::List};
        for (int place = 0; place < count(); ++place) {
            sum.terms << termOf({place == 0 ? relation : op("+"), whole(crowd.matching[place])});
            shares.terms << termOf({probability(m_story->hypothesis(place), seen()), relation,
                                    over(whole(crowd.matching[place]), whole(crowd.allMatching))});
        }
        sum.terms << termOf({op("="), whole(crowd.allMatching)});
        step.board.above = {sum, shares};
        return step;
    }

    Step update(int round) const {
        using namespace maths;
        const Update &now = m_story->updates[round];
        Step step{say(
            Tr::tr("The last posteriors are the new priors. Now we observe %1, and use Bayes’ rule again."),
            {formulaSpan(m_story->observation(round))})};
        step.board.above.append(
            {.role = Line::Role::Reminder,
             .terms = {termOf({indexed("x", round + 1), upright(":"), gap(), m_story->observation(round)})}});
        QList<Term> products;
        QList<Operand> operands;
        for (int place = 0; place < count(); ++place) {
            products << termOf({place == 0 ? m_story->relation(now.priors + now.likelihoods) : op("+"),
                                product(round, place)});
            operands << operandOf(now.priors[place], plainText(beliefIn(place, round)))
                     << operandOf(now.likelihoods[place]);
        }
        const Formula total = probability(indexed("x", round + 1), observations(round));
        addWorking(step, total, products, m_story->result(now.total), now.total,
                   Tr::tr("Multiply each pair, and add the products."), pairsKey(operands));
        operands << operandOf(now.total, plainText(total));
        for (int place = 0; place < now.posteriors.size(); ++place) {
            addWorking(
                step, beliefIn(place, round + 1),
                {{.formula = row({m_story->relation({now.priors[place], now.likelihoods[place], now.total}),
                                  over(product(round, place), m_story->written(now.total))}),
                  .key = "share " + m_story->label(place).text}},
                m_story->result(now.posteriors[place]), now.posteriors[place],
                Tr::tr("Divide its product by the sum of all the products."), updateKey(operands, place));
        }
        addOdds(step, now);
        append(step.sentence, now.posteriors.isEmpty() ? impossible(round) : leader(round));
        return step;
    }

private:
    int count() const { return m_story->classCount(); }
    const Update &first() const { return m_story->updates.first(); }
    Formula seen() const { return m_story->observation(0); }
    Formula jointOf(int place) const {
        return maths::probability(commaList({m_story->hypothesis(place), seen()}));
    }
    Formula path(int place) const {
        return maths::row({maths::probability(m_story->hypothesis(place)), maths::gap(),
                           maths::probability(seen(), m_story->hypothesis(place))});
    }
    Formula product(int round, int place) const {
        return maths::row({m_story->prior(round, place), maths::op("×"), m_story->likelihood(round, place)});
    }

    /// x₁, …, x₅
    static Formula observations(int howMany) {
        std::vector<Formula> letters{maths::indexed("x", 1)};
        if (howMany > 2) {
            letters.push_back(howMany > 3 ? maths::upright("…") : maths::indexed("x", 2));
        }
        if (howMany > 1) {
            letters.push_back(maths::indexed("x", howMany));
        }
        return commaList(letters);
    }

    Formula beliefIn(int place, int observed) const {
        return maths::probability(m_story->hypothesis(place),
                                  observed == 1 ? seen() : observations(observed));
    }

    QList<Operand> jointOperands() const {
        QList<Operand> operands;
        for (int place = 0; place < count(); ++place) {
            operands << operandOf(first().joints[place], plainText(jointOf(place)));
        }
        return operands;
    }

    Sentence impossible(int round) const {
        return say(Tr::tr("By these numbers %1 cannot happen, so there is no posterior."),
                   {formulaSpan(m_story->observation(round))});
    }

    Sentence leader(int round) const {
        const Update &now = m_story->updates[round];
        if (now.posteriors == now.priors) {
            return say(Tr::tr("It changes no belief."));
        }
        const auto best = static_cast<int>(std::ranges::max_element(now.posteriors) - now.posteriors.begin());
        const auto gain = [&](int place) {
            return now.priors[place].isZero() ? Real() : now.likelihoods[place];
        };
        const int favoured = std::ranges::max(std::views::iota(0, count()), {}, gain);
        // In the form that the step's board has.
        const auto belief = [&](const QList<Real> &all) {
            return formulaSpan(round == 0 ? percentOf(all[favoured], all) : m_story->written(all[favoured]));
        };
        Sentence told =
            say(Tr::tr("It speaks most for %1, which goes from %2 to %3."),
                {classSpan(m_story->label(favoured)), belief(now.priors), belief(now.posteriors)});
        append(told, now.posteriors[best] > now.posteriors[favoured]
                         ? say(Tr::tr("Yet %1 is more probable."), {classSpan(m_story->label(best))})
                         : Sentence());
        return told;
    }

    /// Adds a line that ends in a blank. Terms with a key would give the answer away.
    static void addWorking(Step &step, const Formula &quantity, QList<Term> terms, const Formula &result,
                           const Real &value, const QString &hint, const AnswerKey &key) {
        terms.append({result, Stage::Current, plainText(quantity)});
        QStringList keys;
        for (const Term &term : std::as_const(terms)) {
            keys << term.key;
        }
        keys.removeAll(QString());
        step.board.above.append({.lead = quantity, .terms = terms});
        step.blanks << numberBlank(quantity, value, keys, hint, [key] { return key; });
    }

    void addOdds(Step &step, const Update &now) const {
        using namespace maths;
        const std::pair<int, int> pair = count() > 1 ? leadingPair(m_story->derivation) : std::pair(0, 0);
        const bool inDecimals = m_story->derivation.inDecimals;
        const auto brief = [=](const Real &number) {
            return inDecimals ? decimalOf({number}) : comparableOf({number});
        };
        const auto isExact = [=](const Real &number) {
            return inDecimals ? roundsExactly(number, shownDigits) : isComparableExactly({number});
        };
        const auto sign = [=](const QList<Real> &numbers) {
            return op(std::ranges::all_of(numbers, isExact) ? "=" : "≈");
        };
        const std::optional<Real> before = ratioOf(now.priors, pair);
        const std::optional<Real> ratio = ratioOf(now.likelihoods, pair);
        if (count() > 1 && before && ratio && !now.posteriors.isEmpty()) {
            step.board.above.append(
                {.lead = row({name(Tr::tr("odds")), upright("("), m_story->hypothesis(pair.first), op(":"),
                              m_story->hypothesis(pair.second), upright(")")}),
                 .terms = {{.formula = row({sign({*before, *ratio}), brief(*before), op("×"), brief(*ratio),
                                            sign({*before * *ratio}), brief(*before * *ratio)}),
                            .key = "odds"}}});
            step.blanks.last().covers.append({"odds", row({op("="), upright("?")})});
        }
    }

    std::shared_ptr<const BayesStory> m_story;
};

} // namespace

QList<LazyStep> bayesSteps(const std::shared_ptr<const BayesStory> &story) {
    const BayesSteps writer(story);
    QList<LazyStep> steps{{"prior", Tr::tr("The priors"), [writer] { return writer.priors(); }}};
    if (story->updates.isEmpty()) {
        return steps;
    }
    steps.append({"joint", Tr::tr("Prior times likelihood"), [writer] { return writer.joints(); }});
    steps.append({"total-probability", Tr::tr("Total probability"), [writer] { return writer.total(); }});
    steps.append({"posterior", Tr::tr("Bayes’ rule"), [writer] { return writer.posteriors(); }});
    if (const std::optional<Crowd> crowd = crowdOf(story->updates.first());
        story->updates.size() == 1 && crowd && crowd->allMatching > 0) {
        steps.append({"frequencies", Tr::tr("The same in whole numbers"),
                      [writer, whole = *crowd] { return writer.frequencies(whole); }});
    }
    for (int round = 1; round < story->updates.size(); ++round) {
        steps.append(
            {"update",
             Tr::tr("Observation %1: %2").arg(QString::number(round + 1), story->observationText(round)),
             [writer, round] { return writer.update(round); }, QString::number(round)});
    }
    return steps;
}

std::pair<int, StoryStage> progressAt(const QList<LazyStep> &steps, int index) {
    return {steps.value(index).subject.toInt(),
            static_cast<StoryStage>(std::clamp(index, 0, static_cast<int>(StoryStage::Posteriors)))};
}

} // namespace bayesboard
