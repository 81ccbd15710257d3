#pragma once

#include "model/inference/network/plan.h"
#include "model/topics/network/methods/working.h"

namespace bayesboard {

// What is settled before any number is touched.

NetworkStep questionStep(const Query &query);
/// The question, the graph as a product, and what is dropped from that.
QList<NetworkStep> openingSteps(const Query &query, const Plan &plan);
Step factorsStep(const Query &query, const Plan &plan);
/// It says what each elimination makes, unless a step of its own will.
Step orderStep(const Query &query, const Plan &plan, bool withResults);

} // namespace bayesboard
