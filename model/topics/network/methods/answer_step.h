#pragma once

#include "model/inference/network/inference.h"
#include "model/topics/network/methods/working.h"

namespace bayesboard {

/// The setting that a question is about. Of a variable with two states that is the one for yes, or the first;
/// otherwise it is the most probable.
qint64 headlineOf(const Query &query, const Posterior &posterior);
/// Nothing without a posterior, or if no variable is asked about.
std::optional<handout::Chart> chartOf(const Query &query, const Posterior &posterior);
/// Ends the steps of an exact method with its answer: the posteriors, or else the probability of the
/// evidence.
Working answered(QList<NetworkStep> steps, const Query &query, const Posterior &posterior);

} // namespace bayesboard
