#pragma once

#include "model/inference/network/query.h"

namespace bayesboard {

/// Multiplying the factors that have a variable, and summing it out.
struct Elimination {
    int variable = 0;
    /// Factors go by their place in Plan::scopes.
    QList<int> inputs;
    int result = 0;
    /// The variables of the product, and its size.
    QList<int> scope;
    double entries = 0;
};

/// How a question is to be answered, before any number is touched.
struct Plan {
    /// None of them is observed.
    QList<int> asked;
    /// Parents first. Each gives one of the first factors.
    QList<int> kept;
    QList<int> dropped;
    /// Whether one is kept that is no ancestor of the question or the evidence.
    bool keepsNeedless = false;
    /// The variables to sum out, in order.
    QList<int> hidden;
    /// The variables of each factor, in the order of the network.
    QList<QList<int>> scopes;
    /// They stop at one that passes the limit.
    QList<Elimination> steps;
    /// The factors that are left, which have no variable but the asked ones.
    QList<int> remaining;
    double largest = 0;
    double total = 0;

    bool isTooLarge() const;
    /// Whether nobody would work it on paper.
    bool isLong() const;
    /// Whether every row of every table can be shown.
    bool isWrittenOut() const;
};

/// Sums out those of the query's order that are hidden, and then always the variable with the smallest
/// product. If that is long work, a sweep down from the roots is tried too.
Plan planElimination(const Query &query);
/// For other variables, or in another order.
Plan planElimination(const Query &query, const QList<int> &asked, const QList<int> &first, bool keepsAll);

/// The variables of a node's table that the evidence leaves free.
QList<int> freeFamily(const Query &query, int node);

struct Operations {
    double multiplications = 0;
    double additions = 0;
};

Operations operationsOf(const Query &query, const Plan &plan);

/// "The largest table has 8 entries, and all have 12."
QString costText(const Plan &plan);

} // namespace bayesboard
