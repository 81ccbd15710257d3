#include "model/inference/network/enumeration.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include <QLocale>

namespace bayesboard {

namespace {

class Enumerator {
public:
    Enumerator(const Query &query, const Plan &plan, bool keepsTree, WorkBudget &budget)
        : m_query(query), m_plan(plan), m_keepsTree(keepsTree), m_budget(budget),
          m_arithmetic{query.epsilon} {}

    Branch tree(qint64 setting) {
        m_states = m_query.statesAt(m_plan.asked, setting);
        Branch root{.states = m_states};
        grow(root, 0);
        return root;
    }

private:
    void grow(Branch &above, qsizetype level) {
        if (level == m_plan.kept.size()) {
            above.below = {1};
            return;
        }
        const int variable = m_plan.kept[level];
        const int fixed = m_states[variable];
        for (int state = std::max(fixed, 0);
             state < (fixed == unobserved ? m_query.nodes[variable].size() : fixed + 1); ++state) {
            m_budget.spend(3LL * ExactArithmetic::cost);
            m_states[variable] = state;
            Branch branch{variable, m_keepsTree ? m_states : QList<int>(),
                          m_query.entryAt(variable, m_states)};
            grow(branch, level + 1);
            above.below = m_arithmetic.plus(above.below, branch.entry * branch.below);
            if (m_keepsTree) {
                above.branches.push_back(std::move(branch));
            }
        }
        m_states[variable] = fixed;
    }

    const Query &m_query;
    const Plan &m_plan;
    bool m_keepsTree;
    WorkBudget &m_budget;
    ExactArithmetic m_arithmetic;
    QList<int> m_states;
};

} // namespace

Enumeration enumerate(const Query &query, WorkBudget &budget) {
    constexpr int mostTrees = 8;
    constexpr int mostLeaves = 64;
    constexpr int mostLevels = 24;
    Enumeration enumeration{query, checkedPlan(query)};
    const Plan &plan = enumeration.plan;
    const double settings = settingCount(query.sizesOf(plan.asked));
    double ways = settings;
    Operations &operations = enumeration.operations;
    for (const int variable : plan.kept) {
        const int branches = plan.hidden.contains(variable) ? query.nodes[variable].size() : 1;
        operations.additions += ways * (branches - 1);
        ways = std::min(ways * branches, 1e300);
        operations.multiplications += variable == plan.kept.last() ? 0 : ways;
    }
    if (std::max(operations.multiplications, ways) > limits::multiplications) {
        throw InputError(
            Tr::tr("Enumeration would take %1 multiplications, and the limit is %L2. Elimination takes %L3.")
                .arg(QLocale().toString(std::max(operations.multiplications, ways), 'g', 12))
                .arg(limits::multiplications)
                .arg(static_cast<qint64>(operationsOf(query, plan).multiplications)));
    }
    const bool keepsTree =
        settings <= mostTrees && ways <= mostLeaves * settings && plan.kept.size() <= mostLevels;
    Enumerator enumerator(query, plan, keepsTree, budget);
    std::vector<EpsilonMultiple> scores;
    for (qint64 setting = 0; setting < static_cast<qint64>(settings); ++setting) {
        Branch tree = enumerator.tree(setting);
        scores.push_back(tree.below);
        if (keepsTree) {
            enumeration.trees.push_back(std::move(tree));
        }
    }
    enumeration.posterior = posteriorOf(query, scores);
    return enumeration;
}

} // namespace bayesboard
