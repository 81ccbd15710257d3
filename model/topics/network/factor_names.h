#pragma once

#include "model/explain/board/board.h"
#include "model/inference/network/inference.h"

namespace bayesboard {

/// The formulas in which an inference is written.
class FactorNames {
public:
    explicit FactorNames(const Inference &inference) : m_query(inference.query), m_plan(inference.plan) {}

    /// P(Burglary | e), or with a state P(Burglary = true | e).
    Formula posterior(std::optional<int> state = {}) const;
    /// P(Burglary = true, e)
    Formula score(std::optional<int> state = {}) const;
    /// f₃
    static Formula factor(int number);
    /// f₃(Burglary, Alarm), or with a state for each variable f₃(true, false).
    Formula applied(const Formula &function, const QList<int> &scope, const QList<int> &states = {}) const;
    Formula appliedFactor(int number) const { return applied(factor(number), m_plan.scopes[number]); }

    /// P(B, e) = Σ Σ f₁ f₂ f₃, with what is left after so many eliminations. The next sum can be pushed in,
    /// past
    /// the factors that do not have its variable.
    Line sumOfProducts(int eliminated, bool isPushedIn = false) const;

    /// 0.0592 where the tables are typed, and 4/15 ε where they are counted.
    Formula number(const EpsilonMultiple &value) const;
    /// The same after = or ≈.
    Formula result(const EpsilonMultiple &value) const;
    /// A factor's entry in a row. One straight from a node's table shows its counts and lights its rows.
    Term entry(int factorNumber, const QList<int> &states, const EpsilonMultiple &value) const;

private:
    Formula asked(std::optional<int> state) const;

    const Query &m_query;
    const Plan &m_plan;
};

Formula stateFormula(const Node &node, int state);
/// Alarm = true
Formula eventFormula(const Node &node, int state);
/// An entry of the node's table as it was typed, or with its counts showing.
Formula writtenEntry(const Node &node, qint64 row, int state);

/// P(Alarm | Burglary, Earthquake), with any observed states if `observing`.
Formula conditionalName(const Query &query, int node, bool observing = false);

/// At most so many, and then dots for the rest.
QList<Term> abridgedTerms(QList<Term> terms, qsizetype most);

} // namespace bayesboard
