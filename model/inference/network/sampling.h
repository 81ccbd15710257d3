#pragma once

#include "model/inference/network/inference.h"
#include <QPointF>

namespace bayesboard {

/// One variable's turn in a sample.
struct Draw {
    int variable = 0;
    /// From 0 up to 1. Absent if the variable was set to its evidence.
    std::optional<double> random;
    /// Of every variable afterwards.
    QList<int> states;
};

struct Sample {
    /// A variable that a rejected sample never reached has none.
    QList<int> states;
    /// −∞ for a sample that does not count.
    double logWeight = 0;
};

/// Whether zeros in the tables keep a Gibbs sampler from some of the possible states.
enum class Trap { None, Certain, Possible };

/// A run of one of the samplers.
struct Sampling {
    Query query;
    /// Where a Gibbs sampler began.
    QList<int> start;
    /// Of the first sample, or its beginning in a large network.
    QList<Draw> draws;
    QList<Sample> firstSamples;
    /// The samples with a weight above 0.
    qint64 used = 0;
    /// How many samples of equal weight they are worth: (Σ w)² / Σ w².
    double effective = 0;
    /// For each setting of the asked variables, the weight of its samples. All are 0 if it gives no estimate.
    Posterior posterior = Posterior();
    /// The number of samples so far, and the estimate for the watched setting.
    QList<QPointF> history;
    Trap trap = Trap::None;
};

/// By the query's method. The standard fixes every number that mt19937 gives, so a seed means the same on any
/// machine. Throws an InputError that says why it cannot.
Sampling drawSamples(const Query &query, qint64 watched, WorkBudget &budget);

/// The tables that a draw of the variable depends on: its own, and in Gibbs sampling its children's.
QList<int> tablesOfDraw(const Query &query, int variable);
/// For each state of the variable, the product of those tables' entries.
QList<EpsilonMultiple> scoresOfDraw(const Query &query, int variable, QList<int> states);

} // namespace bayesboard
