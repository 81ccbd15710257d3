#pragma once

#include "model/explain/marking/answer_key.h"
#include "model/inference/network/inference.h"

namespace bayesboard {

// How the numbers of a network's working are found, and how that usually goes wrong.

/// As the board shows it.
Operand operandIn(const Query &query, const EpsilonMultiple &number, const QString &blank = {});
/// Lets an answer be written with ε, or be above 1, where the network allows that.
AnswerKey fittedTo(const Query &query, AnswerKey key);
/// Reading the node's table in another row or another column, for the operand in this place.
void addMisreadings(AnswerKey &key, const Query &query, int index, qsizetype place, const QList<int> &states);
/// For the posterior of one setting of the asked variables.
AnswerKey settingKey(const Query &query, const Posterior &posterior, int setting);

} // namespace bayesboard
