#include "model/inference/network/plan.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QLocale>

#include <set>

namespace bayesboard {

namespace {

class Planner {
public:
    Planner(const Query &query, Plan &plan)
        : m_query(query), m_plan(plan), m_holders(query.nodes.size()), m_weights(query.nodes.size()) {
        for (const int node : std::as_const(plan.kept)) {
            addFactor(freeFamily(query, node));
        }
        for (const int node : std::as_const(plan.kept)) {
            if (query.nodes[node].observed == unobserved) {
                reweigh(node);
            }
        }
    }

    void run(const QList<int> &first) {
        for (const int variable : first) {
            if (m_waiting.contains({m_weights[variable], variable})) {
                eliminate(variable);
            }
        }
        while (!m_waiting.empty()) {
            eliminate(m_waiting.begin()->second);
        }
        for (int factor = 0; factor < m_used.size(); ++factor) {
            if (!m_used[factor]) {
                m_plan.remaining << factor;
            }
        }
    }

private:
    int addFactor(const QList<int> &scope) {
        const auto factor = static_cast<int>(m_plan.scopes.size());
        m_plan.scopes << scope;
        m_used << false;
        for (const int variable : scope) {
            m_holders[variable] << factor;
        }
        return factor;
    }

    /// The variables of the factors that have this one, in the order of the network.
    QList<int> companyOf(int variable) const {
        QList<int> company;
        for (const int factor : m_holders[variable]) {
            company << m_plan.scopes[factor];
        }
        std::ranges::sort(company);
        company.erase(std::unique(company.begin(), company.end()), company.end());
        return company;
    }

    void reweigh(int variable) {
        if (!m_plan.asked.contains(variable)) {
            m_waiting.erase({m_weights[variable], variable});
            m_weights[variable] = settingCount(m_query.sizesOf(companyOf(variable)));
            m_waiting.insert({m_weights[variable], variable});
        }
    }

    void eliminate(int variable) {
        m_waiting.erase({m_weights[variable], variable});
        m_plan.hidden << variable;
        if (m_plan.isTooLarge()) {
            return;
        }
        Elimination step{.variable = variable,
                         .inputs = m_holders[variable],
                         .scope = companyOf(variable),
                         .entries = m_weights[variable]};
        QList<int> scope = step.scope;
        scope.removeOne(variable);
        for (const int factor : std::as_const(step.inputs)) {
            m_used[factor] = true;
        }
        step.result = addFactor(scope);
        m_plan.steps << step;
        m_plan.largest = std::max(m_plan.largest, step.entries);
        m_plan.total += step.entries;
        for (const int neighbour : std::as_const(scope)) {
            if (!m_plan.asked.contains(neighbour)) {
                m_holders[neighbour].removeIf([this](int factor) { return m_used[factor]; });
                reweigh(neighbour);
            }
        }
    }

    const Query &m_query;
    Plan &m_plan;
    /// By variable: the factors that have it, and the size of their product.
    QList<QList<int>> m_holders;
    QList<double> m_weights;
    std::set<std::pair<double, int>> m_waiting;
    QList<bool> m_used;
};

/// By the longest path from a root. In a grid the smallest product first leads into far larger ones.
QList<int> byDepth(const Parents &parents, QList<int> parentsFirst) {
    QList<int> depths(parents.size());
    for (const int node : std::as_const(parentsFirst)) {
        for (const int parent : parents[node]) {
            depths[node] = std::max(depths[node], depths[parent] + 1);
        }
    }
    std::ranges::sort(parentsFirst, {}, [&](int node) { return std::pair(depths[node], node); });
    return parentsFirst;
}

} // namespace

bool Plan::isLong() const {
    return total > 10'000;
}

bool Plan::isTooLarge() const {
    return largest > limits::factorEntries;
}

bool Plan::isWrittenOut() const {
    return total <= 2'000 && largest <= 512;
}

Plan planElimination(const Query &query) {
    return planElimination(query, query.freeAsked(), query.order, query.keepsAll);
}

Plan planElimination(const Query &query, const QList<int> &asked, const QList<int> &first, bool keepsAll) {
    QList<int> known = asked;
    for (int node = 0; node < query.nodes.size(); ++node) {
        if (query.nodes[node].observed != unobserved) {
            known << node;
        }
    }
    const Parents parents = parentsOf(query.nodes);
    const QList<bool> matters = withAncestors(parents, known);
    const QList<bool> stays = withAncestors(parents, known + first);
    Plan plan{.asked = asked};
    for (const int node : parentsFirst(parents)) {
        const bool isKept = stays[node] || keepsAll;
        (isKept ? plan.kept : plan.dropped) << node;
        plan.keepsNeedless |= isKept && !matters[node];
    }
    Plan sweep = plan;
    Planner(query, plan).run(first);
    if (!plan.isLong()) {
        return plan;
    }
    Planner(query, sweep).run(first + byDepth(parents, sweep.kept));
    return !sweep.isTooLarge() && (plan.isTooLarge() || sweep.total < plan.total) ? sweep : plan;
}

QList<int> freeFamily(const Query &query, int node) {
    QList<int> family = query.nodes[node].parents + QList{node};
    family.removeIf([&](int member) { return query.nodes[member].observed != unobserved; });
    std::ranges::sort(family);
    return family;
}

Operations operationsOf(const Query &query, const Plan &plan) {
    Operations operations{settingCount(query.sizesOf(plan.asked)) *
                          static_cast<double>(plan.remaining.size() - 1)};
    for (const Elimination &step : plan.steps) {
        operations.multiplications += step.entries * static_cast<double>(step.inputs.size() - 1);
        operations.additions += step.entries - step.entries / query.nodes[step.variable].size();
    }
    return operations;
}

QString costText(const Plan &plan) {
    const auto entries = [](double count) { return QLocale().toString(count, 'g', 15); };
    if (plan.isTooLarge()) {
        return Tr::tr("This question needs a table of %1 entries, and the limit is %2. Observe more "
                      "variables, remove arcs or change the order.")
            .arg(entries(plan.largest), entries(limits::factorEntries));
    }
    return Tr::tr("The largest table has %1 entries, and all together have %2.")
        .arg(entries(plan.largest), entries(plan.total));
}

} // namespace bayesboard
