#include "model/topics/network/methods/notation.h"

#include "model/base/decimal.h"
#include "model/base/names.h"
#include "model/explain/board/condition.h"
#include "model/explain/board/estimate_notation.h"
#include "model/explain/board/numbers.h"

namespace bayesboard {

namespace {

Formula askedList(const Query &query, std::optional<qint64> setting) {
    const QList<int> asked = query.freeAsked();
    return eventList(query, asked, setting ? query.statesAt(asked, *setting) : QList<int>());
}

/// A number that typed tables give is a decimal, unless it is a fraction as plain as 1/3. Of one that is not
/// exact, few digits are worth reading.
std::optional<int> decimalDigits(const Query &query, const Real &number) {
    if (!query.inDecimals || (number.exactWithin(2) && !isShortDecimal(number))) {
        return std::nullopt;
    }
    return number.exact() ? readableDigits : shownDigits;
}

} // namespace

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

Formula eventList(const Query &query, const QList<int> &variables, const QList<int> &states) {
    std::vector<Formula> events;
    for (const int variable : variables) {
        const Node &node = query.nodes[variable];
        events.push_back(states.value(variable, unobserved) == unobserved
                             ? maths::name(node.name)
                             : eventFormula(node, states[variable]));
    }
    return briefList(events);
}

QString namesText(const Query &query, const QList<int> &variables) {
    QStringList names;
    for (const int variable : variables) {
        names << query.nodes[variable].name;
    }
    return listed(names);
}

Formula conditionalName(const Query &query, int node, const QList<int> &states) {
    const QList<int> &parents = query.nodes[node].parents;
    const Formula own = eventList(query, {node}, states);
    return parents.isEmpty() ? maths::probability(own)
                             : maths::probability(own, eventList(query, parents, states));
}

Formula posteriorName(const Query &query, std::optional<qint64> setting) {
    return query.hasEvidence() && !query.freeAsked().isEmpty()
               ? maths::probability(askedList(query, setting), maths::symbol("e"))
               : scoreName(query, setting);
}

Formula scoreName(const Query &query, std::optional<qint64> setting) {
    if (query.freeAsked().isEmpty()) {
        return maths::probability(maths::symbol("e"));
    }
    const Formula asked = askedList(query, setting);
    return maths::probability(query.hasEvidence() ? commaList({asked, maths::symbol("e")}) : asked);
}

Formula numberIn(const Query &query, const EpsilonMultiple &value) {
    const std::optional<int> digits = decimalDigits(query, value.coefficient);
    return digits ? decimalOf(value, *digits) : readableOf(value);
}

Formula resultIn(const Query &query, const EpsilonMultiple &value) {
    const std::optional<int> digits = decimalDigits(query, value.coefficient);
    return maths::row(
        {digits ? maths::op(roundsExactly(value.coefficient, *digits) ? "=" : "≈") : readableRelation(value),
         numberIn(query, value)});
}

Term entryTerm(const Query &query, int node, const QList<int> &states) {
    const Conditional &table = query.nodes[node].table;
    const qint64 row = query.rowOf(node, states);
    return {.formula = writtenEntry(query.nodes[node], row, states[node]),
            .source = table.source ? std::optional(table.source(row, states[node])) : std::nullopt};
}

QList<Term> abridgedTerms(QList<Term> terms, qsizetype most) {
    if (terms.size() > most) {
        terms.resize(most);
        terms << termOf({maths::gap(), maths::upright("⋯")});
    }
    return terms;
}

Formula briefList(std::vector<Formula> items) {
    constexpr size_t most = 6;
    if (items.size() > most) {
        items.resize(most - 1);
        items.push_back(maths::upright("⋯"));
    }
    return commaList(items);
}

} // namespace bayesboard
