#include "model/topics/network/graph/beliefs.h"

#include "model/explain/board/numbers.h"
#include "model/inference/network/plan.h"
#include "model/inference/network/potential.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include <deque>
#include <numeric>

namespace bayesboard {

namespace {

/// Without the last digits, so that 0.3125 is rounded as the board's exact 5/16 is.
Real roughly(double logShare) {
    constexpr qint64 scale = 1'000'000'000'000;
    return Fraction(qRound64(std::exp(logShare) * scale), scale);
}

Belief beliefOf(double logShare, bool certain, const QList<Real> &among) {
    const double share = std::exp(logShare);
    if (std::isinf(logShare) || certain) {
        return std::isinf(logShare) ? Belief{0, "0%"} : Belief{1, "100%"};
    }
    if (share < 0.001 || share >= 0.9995) {
        return {share, share < 0.5 ? "< 0.1%" : "> 99.9%"};
    }
    return {share, plainText(percentOf(roughly(logShare), among))};
}

class BeliefSolver {
public:
    BeliefSolver(const Query &query, WorkBudget &budget)
        : m_query(query), m_budget(budget), m_eliminator(query, budget), m_tables(query.nodes.size()) {}

    /// Of a node that is not observed.
    QList<Belief> beliefs(int node) {
        const std::vector<double> scores = logScores(node);
        const auto possible = std::ranges::count_if(scores, [](double score) { return !std::isinf(score); });
        const LogArithmetic arithmetic;
        const double total = std::accumulate(scores.begin(), scores.end(), -HUGE_VAL,
                                             [&](double a, double b) { return arithmetic.plus(a, b); });
        QList<Real> shares;
        for (const double score : possible > 0 ? scores : std::vector<double>()) {
            shares << roughly(score - total);
        }
        QList<Belief> all;
        for (const double score : possible > 0 ? scores : std::vector<double>()) {
            all << beliefOf(score - total, possible == 1, shares);
        }
        return all;
    }

private:
    /// Made when a plan that is not too large first needs it.
    const Potential<double> &tableOf(int node) {
        if (m_tables[node].values.empty()) {
            m_tables[node] = m_eliminator.tableOf(node, freeFamily(m_query, node));
        }
        return m_tables[node];
    }

    std::vector<double> logScores(int node) {
        constexpr int planningCost = 40;
        m_budget.spend(planningCost * m_query.nodes.size());
        const Plan plan = planElimination(m_query, {node}, {}, false);
        if (plan.isTooLarge()) {
            return {};
        }
        std::deque<Potential<double>> made;
        const auto inputsOf = [&](const QList<int> &factors) {
            Eliminator<LogArithmetic>::Inputs inputs;
            for (const int factor : factors) {
                inputs << (factor < plan.kept.size() ? &tableOf(plan.kept[factor])
                                                     : &made[factor - plan.kept.size()]);
            }
            return inputs;
        };
        for (const Elimination &step : plan.steps) {
            made.push_back(
                m_eliminator.combine(inputsOf(step.inputs), plan.scopes[step.result], {step.variable}));
        }
        return m_eliminator.combine(inputsOf(plan.remaining), {node}, {}).values;
    }

    const Query &m_query;
    WorkBudget &m_budget;
    Eliminator<LogArithmetic> m_eliminator;
    std::vector<Potential<double>> m_tables;
};

} // namespace

Beliefs beliefsOf(const Query &query, WorkBudget &budget) {
    Beliefs all(query.nodes.size());
    if (!query.problem.isEmpty()) {
        return all;
    }
    BeliefSolver solver(query, budget);
    for (int index = 0; index < query.nodes.size(); ++index) {
        const Node &node = query.nodes[index];
        if (node.role == Node::Role::NumberOrText) {
            continue;
        }
        if (node.observed == unobserved) {
            all[index] = solver.beliefs(index);
        } else {
            all[index] = QList<Belief>(node.size(), {0, {}});
            all[index][node.observed] = {1, "100%"};
        }
    }
    return all;
}

QString statesText(const Node &node, const QList<Belief> &beliefs) {
    constexpr int mostStates = 9;
    if (node.observed != unobserved) {
        return Tr::tr("observed as %1").arg(shortened(node.states[node.observed].text));
    }
    QStringList states;
    for (int state = 0; state < std::min(node.size(), mostStates); ++state) {
        states << shortened(node.states[state].text, 28) +
                      (beliefs.isEmpty() ? QString() : ' ' + beliefs[state].text);
    }
    return listed(states);
}

QString nodeDescription(const Query &query, int node, const QList<Belief> &beliefs) {
    const Node &described = query.nodes[node];
    const QString name = shortened(described.name);
    QStringList parents;
    for (const int parent : described.parents) {
        parents << query.nodes[parent].name;
    }
    //: A variable, then its parents
    return Tr::tr("%1: %2").arg(
        described.parents.isEmpty() ? name : Tr::tr("%1, child of %2").arg(name, listed(parents)),
        statesText(described, beliefs));
}

} // namespace bayesboard
