#pragma once

#include "model/inference/network/dag.h"

#include <optional>

namespace bayesboard {

/// How a path passes through one of its inner variables.
struct Junction {
    enum class Kind { Chain, Fork, Collider };

    Kind kind = Kind::Chain;
    bool isOpen = false;
    /// The observed variable that decides it: the junction's own, or a collider's descendant.
    std::optional<int> witness;
};

struct Trail {
    QList<int> variables;
    /// One for each variable but the first and the last.
    QList<Junction> junctions;

    bool isOpen() const { return std::ranges::all_of(junctions, &Junction::isOpen); }
};

struct Separation {
    /// Whether the evidence blocks every path between the two.
    bool separated = false;
    /// The shortest few, in order of length. An open one is among them, if there is any.
    QList<Trail> trails;
    bool hasMoreTrails = false;
};

/// Whether the two are themselves observed makes no difference.
Separation separationOf(const Parents &parents, QList<bool> observed, int from, int to);

/// The variables that, once observed, separate one from all the rest.
struct Blanket {
    QList<int> parents;
    QList<int> children;
    /// The children's other parents, unless they are among those two.
    QList<int> coParents;

    QList<int> all() const { return parents + children + coParents; }
};

Blanket blanketOf(const Parents &parents, int variable);

} // namespace bayesboard
