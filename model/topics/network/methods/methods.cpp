#include "model/topics/network/methods/methods.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"

namespace bayesboard {

namespace {

struct MethodEntry {
    QString title;
    Working (*work)(const Query &, WorkBudget &) = nullptr;
};

/// In the order of Method.
MethodEntry entryOf(Method method) {
    return QList<MethodEntry>{{Tr::tr("Variable elimination"), byElimination},
                              {Tr::tr("Enumeration"), byEnumeration},
                              {Tr::tr("Prior sampling"), bySampling},
                              {Tr::tr("Rejection sampling"), bySampling},
                              {Tr::tr("Likelihood weighting"), bySampling},
                              {Tr::tr("Gibbs sampling"), bySampling},
                              {Tr::tr("Probability of the evidence"), byElimination},
                              {Tr::tr("Most probable explanation"), byMaxProduct},
                              {Tr::tr("Factors without numbers"), byScopes},
                              {Tr::tr("d-separation"), bySeparation},
                              {Tr::tr("Markov blanket"), byBlanket}}
        .at(static_cast<int>(method));
}

} // namespace

QString methodTitle(Method method) {
    return entryOf(method).title;
}

Working workOut(const Query &query, WorkBudget &budget) {
    if (query.nodes.isEmpty() || (!query.problem.isEmpty() && !needsNoNumbers(query.method))) {
        throw InputError(query.problem);
    }
    return entryOf(query.method).work(query, budget);
}

} // namespace bayesboard
