#pragma once

#include "model/inference/network/inference.h"

namespace bayesboard {

/// One state of one variable on a way down the tree.
struct Branch {
    int variable = 0;
    /// Of this variable and those above it, and the evidence.
    QList<int> states;
    EpsilonMultiple entry = EpsilonMultiple();
    /// The sum over the branches below, each times its entry. 1 at a leaf.
    EpsilonMultiple below = EpsilonMultiple();
    std::vector<Branch> branches;
};

/// Inference by adding up the joint probabilities, parents first, with nothing remembered between branches.
struct Enumeration {
    Query query;
    /// What it keeps and drops, and what elimination would do in its place.
    Plan plan;
    /// For each setting of the asked variables a root, which stands for no variable. Empty if they are too
    /// many to show.
    std::vector<Branch> trees;
    Operations operations = Operations();
    Posterior posterior = Posterior();
};

/// Throws an InputError if the query has a problem or needs too many multiplications, and that before any
/// work.
Enumeration enumerate(const Query &query, WorkBudget &budget);

} // namespace bayesboard
