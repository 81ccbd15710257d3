#include "model/inference/network/query.h"

#include "model/base/decimal.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/table_network.h"

namespace bayesboard {

namespace {

/// The rows that were scaled to add up to 1.
struct Rescaled {
    int rows = 0;
    QString firstName;
    Fraction firstSum;
};

Node typedNode(const Network &network, int index, Rescaled &rescaled) {
    const Variable &variable = network.variables[index];
    Node node{.name = variable.name, .parents = variable.parents};
    for (const QString &state : variable.states) {
        node.states.append({state, node.size()});
    }
    QList<Fraction> sums;
    for (qint64 row = 0; row < variable.rowCount(); ++row) {
        sums << variable.rowSum(row);
        if (node.problem.isEmpty() && sums.last() != 1) {
            node.problem = network.rowProblem(index, row).value_or(QString());
            if (node.problem.isEmpty() && rescaled.rows++ == 0) {
                rescaled = {1, network.rowName(index, row), sums.last()};
            }
        }
    }
    node.table.value = [variable, sums](qint64 row, int state) -> EpsilonMultiple {
        return {sums[row].isZero() ? 0 : variable.table[row * variable.states.size() + state] / sums[row]};
    };

    return node;
}

Query typedQuery(const Network &network, const QMap<QString, QString> &observed) {
    Query query;
    Rescaled rescaled;
    for (int index = 0; index < network.variables.size(); ++index) {
        const Variable &variable = network.variables[index];
        query.nodes << typedNode(network, index, rescaled);
        query.nodes.last().observed =
            static_cast<int>(variable.states.indexOf(observed.value(variable.name)));
        if (query.problem.isEmpty()) {
            query.problem = query.nodes.last().problem;
        }
    }
    if (rescaled.rows > 0) {
        query.notices.append(
            {"rows-rescaled",
             Tr::tr("%Ln rounded row(s) were scaled to add up to 1, such as %1, whose sum is %2.", nullptr,
                    rescaled.rows)
                 .arg(rescaled.firstName, typedForm(rescaled.firstSum))});
    }
    if (query.nodes.isEmpty()) {
        query.problem = Tr::tr("The network has no variables yet. Double-click in the graph to add one.");
    }
    return query;
}

} // namespace

QStringList Query::names() const {
    QStringList all;
    for (const Node &node : nodes) {
        all << node.name;
    }
    return all;
}

QList<int> Query::sizesOf(const QList<int> &variables) const {
    QList<int> sizes;
    for (const int variable : variables) {
        sizes << nodes[variable].size();
    }
    return sizes;
}

qint64 Query::rowOf(int node, const QList<int> &states) const {
    qint64 row = 0;
    for (const int parent : nodes[node].parents) {
        row = row * nodes[parent].size() + states[parent];
    }
    return row;
}

QList<int> Query::evidence() const {
    QList<int> states;
    for (const Node &node : nodes) {
        states << node.observed;
    }
    return states;
}

bool Query::usesEpsilon() const {
    return std::ranges::any_of(nodes, [](const Node &node) {
        return node.table.tally && node.table.rule.rule == ZeroRule::Epsilon;
    });
}

std::optional<FreeParameters> Query::freeParameters() const {
    Fraction model;
    Fraction settings = 1;
    for (const Node &node : nodes) {
        if (node.role == Node::Role::NumberOrText) {
            return std::nullopt;
        }
        Fraction entries = node.size() - 1;
        for (const int size : sizesOf(node.parents)) {
            entries = entries * size;
        }
        model = model + entries;
        settings = settings * node.size();
    }
    return FreeParameters{model, settings * (1 / settings).complement()};
}

bool Query::hasEvidence() const {
    return std::ranges::any_of(nodes, [](const Node &node) { return node.observed != unobserved; });
}

Query poseQuery(const Table &table, const NetworkChoices &choices, const Counts &counts,
                const Derivation &derivation, JointCountCache *cache) {

    Query query = choices.own ? typedQuery(*choices.own, choices.observed)
                              : countedQuery(table, choices, counts, derivation, cache);
    query.keepsAll = choices.keepsAll;
    const QStringList names = query.names();
    if (const qsizetype asked = names.indexOf(choices.asked);
        asked >= 0 && query.nodes[asked].role != Node::Role::NumberOrText) {
        query.asked = static_cast<int>(asked);
    }
    for (const QString &name : choices.order) {
        if (const auto index = static_cast<int>(names.indexOf(name));
            index >= 0 && !query.order.contains(index)) {
            query.order << index;
        }
    }
    if (!query.nodes.isEmpty() && query.nodes[query.asked].observed != unobserved) {
        query.notices.append(
            {"asked-is-observed", Tr::tr("%1 is both asked about and observed, so its answer is certain.")
                                      .arg(shortened(names[query.asked]))});
    }
    return query;
}

} // namespace bayesboard
