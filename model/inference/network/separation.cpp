#include "model/inference/network/separation.h"

#include <QSet>

#include <ranges>

namespace bayesboard {

namespace {

class Separator {
public:
    Separator(const Parents &parents, const QList<bool> &observed)
        : m_parents(parents), m_children(childrenOf(parents)), m_observed(observed),
          m_witnesses(parents.size()) {
        const QList<int> order = parentsFirst(parents);
        for (const int variable : std::views::reverse(order)) {
            std::optional<int> &witness = m_witnesses[variable];
            witness = observed[variable] ? std::optional(variable) : std::nullopt;
            for (const int child : m_children[variable]) {
                witness = witness ? witness : m_witnesses[child];
            }
        }
    }

    /// Follows each arc once in each direction, so it is sure however many paths there are.
    bool connects(int from, int to) const {
        QSet<std::pair<int, bool>> reached{{from, true}, {from, false}};
        QList<std::pair<int, int>> moves;
        for (const int next : neighbours(from)) {
            moves.append({from, next});
        }
        while (!moves.isEmpty()) {
            const auto [before, variable] = moves.takeLast();
            if (variable == to) {
                return true;
            }
            const std::pair arrival{variable, m_parents[variable].contains(before)};
            if (reached.contains(arrival)) {
                continue;
            }
            reached << arrival;
            for (const int next : neighbours(variable)) {
                if (junction(before, variable, next).isOpen) {
                    moves.append({variable, next});
                }
            }
        }
        return false;
    }

    /// Adds those that are open, or those that are blocked, shortest first.
    void addTrails(Separation &found, int from, int to, bool open) const {
        constexpr int mostTrails = 12;
        constexpr int mostTried = 20'000;
        QList<Trail> queue{{{from}}};
        for (int tried = 0; !queue.isEmpty() && tried < mostTried;) {
            const Trail trail = queue.takeFirst();
            if (trail.variables.last() != to) {
                const QList<Trail> longer = extensions(trail, open);
                tried += static_cast<int>(longer.size());
                queue << longer;
            } else if (trail.isOpen() == open && found.trails.size() == mostTrails) {
                found.hasMoreTrails = true;
                return;
            } else if (trail.isOpen() == open) {
                found.trails << trail;
            }
        }
        found.hasMoreTrails |= !queue.isEmpty();
    }

private:
    QList<int> neighbours(int variable) const { return m_parents[variable] + m_children[variable]; }

    Junction junction(int before, int variable, int after) const {
        const int arcsIn =
            (m_parents[variable].contains(before) ? 1 : 0) + (m_parents[variable].contains(after) ? 1 : 0);
        if (arcsIn == 2) {
            return {Junction::Kind::Collider, m_witnesses[variable].has_value(), m_witnesses[variable]};
        }
        return {arcsIn == 1 ? Junction::Kind::Chain : Junction::Kind::Fork, !m_observed[variable],
                m_observed[variable] ? std::optional(variable) : std::nullopt};
    }

    QList<Trail> extensions(const Trail &trail, bool onlyOpen) const {
        QList<Trail> longer;
        const QList<int> &variables = trail.variables;
        for (const int next : neighbours(variables.last())) {
            Trail extended = trail;
            if (variables.size() > 1) {
                extended.junctions << junction(variables[variables.size() - 2], variables.last(), next);
            }
            extended.variables << next;
            if (!variables.contains(next) && (!onlyOpen || extended.isOpen())) {
                longer << extended;
            }
        }
        return longer;
    }

    const Parents &m_parents;
    QList<QList<int>> m_children;
    const QList<bool> &m_observed;
    /// For each variable an observed one among itself and its descendants.
    QList<std::optional<int>> m_witnesses;
};

} // namespace

Separation separationOf(const Parents &parents, QList<bool> observed, int from, int to) {
    observed[from] = observed[to] = false;
    const Separator separator(parents, observed);
    Separation found{.separated = !separator.connects(from, to)};
    if (!found.separated) {
        separator.addTrails(found, from, to, true);
    }
    separator.addTrails(found, from, to, false);
    std::ranges::sort(found.trails, {}, [](const Trail &trail) {
        return std::pair(trail.variables.size(), std::vector(trail.variables.begin(), trail.variables.end()));
    });
    return found;
}

Blanket blanketOf(const Parents &parents, int variable) {
    Blanket blanket{parents[variable], childrenOf(parents).at(variable)};
    for (const int child : std::as_const(blanket.children)) {
        for (const int other : parents[child]) {
            if (other != variable && !blanket.parents.contains(other) && !blanket.children.contains(other) &&
                !blanket.coParents.contains(other)) {
                blanket.coParents << other;
            }
        }
    }
    return blanket;
}

} // namespace bayesboard
