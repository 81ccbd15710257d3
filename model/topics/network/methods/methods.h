#pragma once

#include "model/base/work_budget.h"
#include "model/topics/network/methods/working.h"

namespace bayesboard {

// Each method, from a query to its steps. All may throw Cancelled, or an InputError that says why they
// cannot.

/// Also for the probability of the evidence.
Working byElimination(const Query &query, WorkBudget &budget);
Working byMaxProduct(const Query &query, WorkBudget &budget);
/// An elimination without numbers.
Working byScopes(const Query &query, WorkBudget &budget);
Working byEnumeration(const Query &query, WorkBudget &budget);
Working bySampling(const Query &query, WorkBudget &budget);
Working bySeparation(const Query &query, WorkBudget &budget);
Working byBlanket(const Query &query, WorkBudget &budget);

QString methodTitle(Method method);
/// By the query's own method.
Working workOut(const Query &query, WorkBudget &budget);

} // namespace bayesboard
