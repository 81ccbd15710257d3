#include "model/topics/network/methods/factor_names.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include <numeric>

namespace bayesboard {

Formula FactorNames::factor(int number) {
    return maths::indexed("f", number + 1);
}

Formula FactorNames::product(int index) const {
    const QList<int> &inputs = m_plan.steps[index].inputs;
    return inputs.size() == 1 ? factor(inputs.first()) : maths::indexed("g", index + 1);
}

Formula FactorNames::applied(const Formula &function, const QList<int> &scope,
                             const QList<int> &states) const {
    std::vector<Formula> arguments;
    for (const int variable : scope) {
        const Node &node = m_query.nodes[variable];
        const int state = states.value(variable, unobserved);
        arguments.push_back(state == unobserved ? maths::name(node.name) : stateFormula(node, state));
    }
    return scope.isEmpty()
               ? function
               : maths::row({function, maths::upright("("), briefList(arguments), maths::upright(")")});
}

Formula FactorNames::sumOver(int variable) const {
    return {Formula::Kind::Index,
            shortened(m_query.nodes[variable].name, 16),
            {m_query.method == Method::MostProbable ? maths::function("max") : maths::upright("Σ")}};
}

Formula FactorNames::goal() const {
    using namespace maths;
    return m_query.method == Method::MostProbable
               ? probability(commaList({name(Tr::tr("best")), symbol("e")}))
               : scoreName(m_query);
}

QList<int> FactorNames::factorsLeft(int eliminated) const {
    QList<int> left(m_plan.kept.size() + eliminated);
    std::iota(left.begin(), left.end(), 0);
    QList<bool> isSpent(left.size());
    for (const Elimination &step : m_plan.steps.first(eliminated)) {
        for (const int input : step.inputs) {
            isSpent[input] = true;
        }
    }
    left.removeIf([&](int number) { return isSpent[number]; });
    return left;
}

Line FactorNames::sumOfProducts(int eliminated, bool isPushedIn) const {
    constexpr int mostShown = 8;
    const QList<int> inner = isPushedIn ? m_plan.steps[eliminated].inputs : QList<int>();
    QList<int> left = factorsLeft(eliminated);
    left.removeIf([&](int number) { return inner.contains(number); });
    QList<int> outer = m_plan.hidden.mid(eliminated + (isPushedIn ? 1 : 0));
    std::ranges::reverse(outer);

    Line line{.lead = goal()};
    // A sum is in one term with what follows it, so that no line ends in one.
    Formula opening = maths::row({maths::op("=")});
    const auto add = [&](const QList<int> &sums, const QList<int> &factors) {
        for (const int variable : sums.mid(0, 3)) {
            opening.parts.push_back(maths::row({sumOver(variable), maths::gap()}));
        }
        if (sums.size() > 3) {
            opening.parts.push_back(maths::row({maths::upright("⋯"), maths::gap()}));
        }
        QList<Term> terms;
        for (const int number : factors.mid(0, mostShown + 1)) {
            terms << termOf({std::exchange(opening, maths::row({maths::gap()})), appliedFactor(number)});
        }
        line.terms << abridgedTerms(terms, mostShown);
    };
    add(outer, left);
    add(isPushedIn ? QList{m_plan.steps[eliminated].variable} : QList<int>(), inner);
    return line;
}

Blank FactorNames::scopeBlank(int index, const QStringList &termKeys) const {
    const Elimination &step = m_plan.steps[index];
    const Sentence variable = namesSpan(m_query, {step.variable});
    const auto over = [&](const QList<int> &scope, const Sentence &objection) {
        return Choice{scope.isEmpty() ? Tr::tr("none") : namesText(m_query, scope), objection};
    };
    const QList<int> &scope = m_plan.scopes[step.result];
    const Sentence missing =
        say(Tr::tr("One is missing. Take the variables of every factor that has %1."), {variable});
    QList<Choice> choices{
        over(scope, {}),
        over(step.scope, say(Tr::tr("%1 is eliminated, so the new factor no longer has it."), {variable})),
        over(scope.mid(1), missing), over(scope.mid(0, scope.size() - 1), missing)};
    for (const int other : m_plan.kept) {
        if (!step.scope.contains(other) && choices.size() < 5) {
            QList<int> wider = scope + QList{other};
            std::ranges::sort(wider);
            choices << over(wider, say(Tr::tr("%1 is in no factor together with %2."),
                                       {namesSpan(m_query, {other}), variable}));
        }
    }
    return choiceBlank(say(Tr::tr("Eliminating %1 makes %2. Which variables does it have?"),
                           {variable, formulaSpan(factor(step.result))}),
                       choices, termKeys,
                       Tr::tr("Gather the variables of the factors that have it, and leave it out."));
}

QString entryName(const Formula &function, const QList<int> &scope, const QList<int> &states) {
    QString name = plainText(function);
    for (const int variable : scope) {
        name += ' ' + QString::number(states[variable]);
    }
    return name;
}

} // namespace bayesboard
