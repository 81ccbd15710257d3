#pragma once

#include "model/base/work_budget.h"
#include "model/inference/network/query.h"

namespace bayesboard {

/// What a node shows for one of its states.
struct Belief {
    double share = 0;
    QString text;
};

/// For each node its states' posteriors. A node has none if the evidence is impossible or it is too costly.
using Beliefs = QList<QList<Belief>>;

/// Each by its own elimination, in doubles.
Beliefs beliefsOf(const Query &query, WorkBudget &budget);

/// "true 76.1%, false 23.9%"
QString statesText(const Node &node, const QList<Belief> &beliefs);
/// "Alarm, given Burglary, Earthquake: true 76.1%, false 23.9%"
QString nodeDescription(const Query &query, int node, const QList<Belief> &beliefs);

} // namespace bayesboard
