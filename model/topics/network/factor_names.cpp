#include "model/topics/network/factor_names.h"

#include "model/base/names.h"
#include "model/explain/board/board.h"
#include "model/explain/board/condition.h"
#include "model/explain/board/estimate_notation.h"
#include "model/explain/board/numbers.h"
#include "model/inference/network/potential.h"
#include <numeric>

namespace bayesboard {

namespace {

Formula briefList(std::vector<Formula> items) {
    constexpr size_t most = 6;
    if (items.size() > most) {
        items.resize(most - 1);
        items.push_back(maths::upright("⋯"));
    }
    return commaList(items);
}

/// One that could be written in full, but is easier to follow rounded.
bool isLongDecimal(const EpsilonMultiple &value) {
    return isShortDecimal(value.coefficient) && !value.coefficient.isZero() &&
           !value.coefficient.rounded(readableDigits).exact;
}

} // namespace

Formula FactorNames::posterior(std::optional<int> state) const {
    return m_query.hasEvidence() ? maths::probability(asked(state), maths::symbol("e")) : score(state);
}

Formula FactorNames::score(std::optional<int> state) const {
    return maths::probability(m_query.hasEvidence() ? commaList({asked(state), maths::symbol("e")})
                                                    : asked(state));
}

Formula FactorNames::factor(int number) {
    return maths::indexed("f", number + 1);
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

Line FactorNames::sumOfProducts(int eliminated, bool isPushedIn) const {
    constexpr int mostShown = 8;
    QList<int> left(m_plan.kept.size() + eliminated);
    std::iota(left.begin(), left.end(), 0);
    QList<bool> isSpent(left.size());
    for (const Elimination &step : m_plan.steps.first(eliminated + (isPushedIn ? 1 : 0))) {
        for (const int input : step.inputs) {
            isSpent[input] = true;
        }
    }
    left.removeIf([&](int number) { return isSpent[number]; });

    QList<Term> terms;
    const auto add = [&](const QList<int> &items, const std::function<Formula(int)> &written) {
        QList<Term> some;
        for (const int item : items.mid(0, mostShown + 1)) {
            some << termOf(
                {terms.isEmpty() && some.isEmpty() ? maths::op("=") : maths::gap(), written(item)});
        }
        terms << abridgedTerms(some, mostShown);
    };
    const auto sum = [this](int variable) {
        return Formula{
            Formula::Kind::Index, shortened(m_query.nodes[variable].name, 16), {maths::upright("Σ")}};
    };
    const auto entry = [this](int number) { return appliedFactor(number); };
    QList<int> outer = m_plan.hidden.mid(eliminated + (isPushedIn ? 1 : 0));
    std::ranges::reverse(outer);
    add(outer, sum);
    add(left, entry);
    if (isPushedIn) {
        add({m_plan.steps[eliminated].variable}, sum);
        add(m_plan.steps[eliminated].inputs, entry);
    }
    return {.lead = score(), .terms = terms};
}

Formula FactorNames::number(const EpsilonMultiple &value) const {
    if (m_query.isCounted) {
        return readableOf(value);
    }
    if (!isLongDecimal(value)) {
        return decimalIfExact(value);
    }
    const Rounded rounded = value.coefficient.rounded(readableDigits);
    return decimalIfExact(
        {rounded.digits.toLongLong() * Fraction::powerOfTen(rounded.exponent + 1 - readableDigits)});
}

Formula FactorNames::result(const EpsilonMultiple &value) const {
    const bool isDecimal = !m_query.isCounted && isShortDecimal(value.coefficient);
    return maths::row(
        {isDecimal ? maths::op(isLongDecimal(value) ? "≈" : "=") : readableRelation(value), number(value)});
}

Term FactorNames::entry(int factorNumber, const QList<int> &states, const EpsilonMultiple &value) const {
    const int node = m_plan.kept.value(factorNumber, -1);
    if (node < 0 || contradictsEvidence(m_query, node, states)) {
        return {number(value)};
    }
    const Conditional &table = m_query.nodes[node].table;
    const qint64 row = m_query.rowOf(node, states);
    return {.formula = writtenEntry(m_query.nodes[node], row, states[node]),
            .source = table.source ? std::optional(table.source(row, states[node])) : std::nullopt};
}

Formula FactorNames::asked(std::optional<int> state) const {
    const Node &node = m_query.nodes[m_plan.asked];
    return state ? eventFormula(node, *state) : maths::name(node.name);
}

Formula stateFormula(const Node &node, int state) {
    const Label &label = node.states[state];
    return node.role == Node::Role::Class ? maths::className(label.text, label.style)
                                          : maths::name(label.text);
}

Formula eventFormula(const Node &node, int state) {
    return node.role == Node::Role::Class ? stateFormula(node, state)
                                          : conditionFormula(node.name, node.states[state].text);
}

Formula writtenEntry(const Node &node, qint64 row, int state) {
    if (node.table.tally) {
        return factorEstimate(node.table.tally(row, state), node.table.rule);
    }
    const EpsilonMultiple value = node.table.value(row, state);
    if (node.role == Node::Role::Class) {
        return parameterOf(*value.coefficient.exact());
    }
    return node.role == Node::Role::NumberOrText ? readableOf(value) : decimalIfExact(value);
}

Formula conditionalName(const Query &query, int node, bool observing) {
    const auto member = [&](int index) {
        const Node &each = query.nodes[index];
        return observing && each.observed != unobserved && index != query.asked
                   ? eventFormula(each, each.observed)
                   : maths::name(each.name);
    };
    std::vector<Formula> parents;
    std::ranges::transform(query.nodes[node].parents, std::back_inserter(parents), member);
    return parents.empty() ? maths::probability(member(node))
                           : maths::probability(member(node), briefList(parents));
}

QList<Term> abridgedTerms(QList<Term> terms, qsizetype most) {
    if (terms.size() > most) {
        terms.resize(most);
        terms << termOf({maths::gap(), maths::upright("⋯")});
    }
    return terms;
}

} // namespace bayesboard
