#include "model/inference/network/query.h"

#include "model/base/decimal.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/fitted_network.h"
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
    Query query{.hasOwnGraph = true, .inDecimals = true};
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

/// The first other variable that no arc joins to this one, or else any other.
std::optional<int> strangerTo(const Query &query, int first) {
    std::optional<int> other;
    for (int node = 0; node < query.nodes.size(); ++node) {
        if (node != first && !query.nodes[node].parents.contains(first) &&
            !query.nodes[first].parents.contains(node)) {
            return node;
        }
        other = other || node == first ? other : node;
    }
    return other;
}

void settleAsked(Query &query, const QStringList &wanted) {
    const QStringList names = query.names();
    for (const QString &name : wanted) {
        if (const auto index = static_cast<int>(names.indexOf(name));
            index >= 0 && query.nodes[index].role != Node::Role::NumberOrText &&
            !query.asked.contains(index)) {
            query.asked << index;
        }
    }
    if (query.asked.isEmpty()) {
        query.asked << 0;
    }
    if (query.method == Method::Blanket || query.method == Method::Separation) {
        const std::optional<int> second =
            query.asked.size() > 1 ? query.asked[1] : strangerTo(query, query.asked.first());
        query.asked.resize(1);
        query.asked << (second && query.method == Method::Separation ? QList{*second} : QList<int>());
        return;
    }
    for (const int asked : std::as_const(query.asked)) {
        if (query.nodes[asked].observed != unobserved) {
            query.notices.append(
                {"asked-is-observed", Tr::tr("%1 is both asked about and observed, so its answer is certain.")
                                          .arg(shortened(names[asked]))});
        }
    }
    if (query.asked.size() > 1 && settingCount(query.sizesOf(query.asked)) > limits::jointSettings) {
        query.problem =
            Tr::tr("Variables that are asked about together may have at most %L1 settings. Ask about fewer.")
                .arg(limits::jointSettings);
    }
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

QList<int> Query::freeAsked() const {
    QList<int> free = asked;
    free.removeIf([this](int node) { return nodes[node].observed != unobserved; });
    return free;
}

QList<int> Query::statesAt(const QList<int> &variables, qint64 setting) const {
    QList<int> states = evidence();
    const QList<int> own = settingAt(sizesOf(variables), setting);
    for (qsizetype place = 0; place < variables.size(); ++place) {
        states[variables[place]] = own[place];
    }
    return states;
}

Label Query::labelAt(const QList<int> &variables, qint64 setting) const {
    if (variables.size() == 1) {
        return nodes[variables.first()].states[setting];
    }
    QStringList texts;
    for (const int state : settingAt(sizesOf(variables), setting)) {
        texts << nodes[variables[texts.size()]].states[state].text;
    }
    return {texts.join(", "), static_cast<int>(setting)};
}

Query poseQuery(const Table &table, const NetworkChoices &choices, const Counts &counts,
                const Derivation &derivation, JointCountCache *cache) {

    Query query = choices.own ? typedQuery(*choices.own, choices.observed)
                              : countedQuery(table, choices, counts, derivation, cache);
    if (choices.own && choices.isFitted && !query.nodes.isEmpty()) {
        query = fittedQuery(query, table, derivation.smoothing);
    }
    query.method = choices.method;
    query.samples = choices.samples;
    query.keepsAll = choices.keepsAll || choices.method == Method::MostProbable;
    if (!query.nodes.isEmpty() && !asksNothing(query.method)) {
        settleAsked(query, choices.asked);
    }
    const QStringList names = query.names();
    for (const QString &name : choices.order) {
        if (const auto index = static_cast<int>(names.indexOf(name));
            index >= 0 && !query.order.contains(index)) {
            query.order << index;
        }
    }
    return query;
}

} // namespace bayesboard
