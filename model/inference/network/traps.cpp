#include "model/inference/network/traps.h"

namespace bayesboard {

namespace {

/// Tables with zeros that share variables, and so must be looked at together.
struct Knot {
    QList<int> variables;
    QList<Potential<double>> tables;
};

bool isConnected(const Query &query, const Knot &knot, WorkBudget &budget) {
    const QList<int> sizes = query.sizesOf(knot.variables);
    std::vector<bool> isWaiting;
    QList<int> states = query.evidence();
    firstSetting(knot.variables, states);
    do {
        budget.spend(10 * knot.tables.size());
        isWaiting.push_back(std::ranges::none_of(knot.tables, [&](const Potential<double> &table) {
            return std::isinf(table.at(query, states));
        }));
    } while (nextSetting(query, knot.variables, states));

    QList<qint64> reached{std::find(isWaiting.begin(), isWaiting.end(), true) - isWaiting.begin()};
    while (!reached.isEmpty()) {
        const qint64 setting = reached.takeLast();
        if (setting == std::ssize(isWaiting) || !isWaiting[setting]) {
            continue;
        }
        isWaiting[setting] = false;
        qint64 stride = std::ssize(isWaiting);
        for (const int size : sizes) {
            stride /= size;
            budget.spend(size);
            const qint64 first = setting - setting / stride % size * stride;
            for (qint64 other = first; other < first + size * stride; other += stride) {
                if (isWaiting[other]) {
                    reached << other;
                }
            }
        }
    }
    return std::find(isWaiting.begin(), isWaiting.end(), true) == isWaiting.end();
}

} // namespace

Trap trapOf(const Query &query, WorkBudget &budget) {
    constexpr int mostSettings = 200'000;
    Query withZeros = query;
    withZeros.epsilon = 0;
    Eliminator<LogArithmetic> eliminator(withZeros, budget);
    QList<Knot> knots;
    for (int node = 0; node < query.nodes.size(); ++node) {
        const Potential<double> table = eliminator.tableOf(node, freeFamily(query, node));
        if (table.scope.isEmpty() ||
            std::ranges::none_of(table.values, [](double value) { return std::isinf(value); })) {
            continue;
        }
        Knot joined{table.scope, {table}};
        knots.removeIf([&](const Knot &knot) {
            const bool touches =
                std::ranges::find_first_of(knot.variables, table.scope) != knot.variables.end();
            if (touches) {
                joined.variables.removeIf([&](int variable) { return knot.variables.contains(variable); });
                joined.variables << knot.variables;
                joined.tables << knot.tables;
            }
            return touches;
        });
        knots << joined;
    }
    Trap trap = Trap::None;
    for (const Knot &knot : std::as_const(knots)) {
        if (settingCount(query.sizesOf(knot.variables)) > mostSettings) {
            trap = Trap::Possible;
        } else if (!isConnected(query, knot, budget)) {
            return Trap::Certain;
        }
    }
    return trap;
}

} // namespace bayesboard
