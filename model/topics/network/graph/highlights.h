#pragma once

#include <QList>

namespace bayesboard {

/// What a step of the working shows on the graph.
struct Highlights {
    /// The variables that it is about.
    QList<int> inHand;
    /// Those that have been dropped or summed out, or that do not matter.
    QList<int> gone;
    /// Those that block a path.
    QList<int> blocking;
    /// Along which the arcs are lit.
    QList<int> path;
    /// If the step gives variables states: one for each, or −1.
    QList<int> states;

    bool lightsArc(int parent, int child) const {
        return path.contains(parent) && path.contains(child) &&
               std::abs(path.indexOf(parent) - path.indexOf(child)) == 1;
    }
};

} // namespace bayesboard
