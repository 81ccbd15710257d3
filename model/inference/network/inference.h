#pragma once

#include "model/base/work_budget.h"
#include "model/inference/network/plan.h"

namespace bayesboard {

/// A row of a product or a sum, kept to be shown.
struct WorkedRow {
    /// Of every variable of the network that has one here.
    QList<int> states;
    /// The first few.
    QList<EpsilonMultiple> terms;
    EpsilonMultiple result = EpsilonMultiple();
};

/// The first rows of one elimination.
struct WorkedStep {
    QList<WorkedRow> products;
    QList<WorkedRow> sums;
};

/// The whole working for one question: exact, unless both the work and the answer would be long.
struct Inference {
    Query query;
    Plan plan;
    QList<WorkedStep> steps;
    /// The first rows of the product of what remains.
    QList<WorkedRow> scores;
    /// For each state of the asked variable: its label, score, value and posterior.
    QList<ClassWorking> answers;
    /// P(evidence)
    EpsilonMultiple total = EpsilonMultiple();
    Outcome outcome = Outcome::Decided;
    Notices notices;
};

/// Throws an InputError if the query has a problem or is too large, and that before any work.
Inference infer(const Query &query, WorkBudget &budget);

} // namespace bayesboard
