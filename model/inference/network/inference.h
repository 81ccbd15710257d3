#pragma once

#include "model/inference/network/plan.h"
#include "model/inference/network/potential.h"

namespace bayesboard {

using Factors = std::vector<Potential<EpsilonMultiple>>;

/// What any method finds out about the asked variables that are not observed.
struct Posterior {
    /// For each of their settings: its label, score, value and posterior. With no such variable there is one,
    /// whose score is P(evidence).
    QList<ClassWorking> answers;
    /// P(evidence)
    EpsilonMultiple total = EpsilonMultiple();
    Outcome outcome = Outcome::Decided;
    /// Of a tie, or of impossible evidence.
    Notices notices;
};

/// From a score for each setting.
Posterior posteriorOf(const Query &query, const std::vector<EpsilonMultiple> &scores);
/// The answers for all the asked variables: a setting that contradicts the evidence has probability 0.
QList<ClassWorking> withObserved(const Query &query, const Posterior &posterior);

/// The whole working of an elimination: exact, unless both the work and the answer would be long.
struct Inference {
    Query query;
    Plan plan;
    /// By their place in Plan::scopes. Unless the plan is written out, only those that remain have values.
    Factors factors;
    /// Of each elimination, if the plan is written out.
    Factors products;
    Posterior posterior = Posterior();
};

/// Throws an InputError if the query has a problem or the plan is too large.
Plan checkedPlan(const Query &query);
/// Throws as checkedPlan does, and that before any work.
Inference infer(const Query &query, WorkBudget &budget);

/// The most probable state of every variable that is not observed.
struct Explanation {
    /// With maxima in place of sums.
    Inference inference;
    /// Of every variable. Empty if the evidence is impossible.
    QList<int> states;
    /// Of those states, the evidence among them.
    EpsilonMultiple probability = EpsilonMultiple();
    /// Whether another explanation is just as probable.
    bool isTied = false;
};

/// For a query that asks nothing and keeps all. Throws as infer does.
Explanation explain(const Query &query, WorkBudget &budget);

} // namespace bayesboard
