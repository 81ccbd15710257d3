#pragma once

#include "model/explain/solution/blank.h"
#include "model/inference/network/plan.h"
#include "model/topics/network/methods/notation.h"

namespace bayesboard {

/// The formulas in which an elimination is written.
class FactorNames {
public:
    FactorNames(const Query &query, const Plan &plan) : m_query(query), m_plan(plan) {}

    /// f₃
    static Formula factor(int number);
    /// What an elimination sums over: g₂, or the one factor that has its variable.
    Formula product(int index) const;
    /// f₃(Burglary, Alarm), or with a state for each variable f₃(true, false).
    Formula applied(const Formula &function, const QList<int> &scope, const QList<int> &states = {}) const;
    Formula appliedFactor(int number) const { return applied(factor(number), m_plan.scopes[number]); }
    /// Σ, or for an explanation max, with the variable under it.
    Formula sumOver(int variable) const;
    /// P(B, e), or for an explanation its probability.
    Formula goal() const;
    /// The factors that are not used up after so many eliminations.
    QList<int> factorsLeft(int eliminated) const;
    /// P(B, e) = Σ Σ f₁ f₂ f₃ after so many eliminations, with the next sum pushed in if wanted.
    Line sumOfProducts(int eliminated, bool isPushedIn = false) const;
    /// Asks which variables the factor of this elimination has.
    Blank scopeBlank(int index, const QStringList &termKeys) const;

private:
    const Query &m_query;
    const Plan &m_plan;
};

/// The key of one entry of a factor or a product, on the board and among the blanks.
QString entryName(const Formula &function, const QList<int> &scope, const QList<int> &states);

} // namespace bayesboard
