#include "model/inference/network/table_network.h"

#include "model/base/decimal.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/naive_bayes/derivation_notices.h"
#include "model/inference/network/joint_counts.h"
#include "model/table/event.h"
#include "model/table/ranges.h"

#include <span>

namespace bayesboard {

namespace {

/// What the given values of an attribute leave for those that are not named.
Tally othersTally(const AttributeCounts &counts, Code classCode) {
    Tally rest = counts.tally(counts.values().first(), classCode);
    Fraction sum;
    for (const Code value : counts.values()) {
        sum = sum + Fraction(counts.tally(value, classCode).k, counts.tally(value, classCode).n);
    }
    if (rest.given != Given::No) {
        rest.n = std::max<qint64>(1, sum.denominator().toLongLong());
    }
    rest.k = (sum.complement() * rest.n).numerator().toLongLong();
    return rest;
}

class TableNetwork {
public:
    TableNetwork(const Table &table, const NetworkChoices &choices, const Counts &counts,
                 const Derivation &derivation, JointCountCache *cache)
        : m_choices(choices), m_table(table), m_counts(counts), m_derivation(derivation), m_cache(cache) {}

    Query build() {
        m_query = {.epsilon = m_derivation.smoothing.strength,
                   .isCounted = true,
                   .inDecimals = m_table.holdsProbabilities(),
                   .notices = m_derivation.notices};
        m_query.notices.removeIf(tellsOutcome);
        addClass();
        for (int column = 0; column < m_table.columnCount(); ++column) {
            if (m_table.isAttribute(column)) {
                takesArcs(m_table, column) ? addAttribute(column) : addNumberOrText(column);
            }
        }
        addArcs();
        for (int node = 1; node < m_query.nodes.size(); ++node) {
            if (m_query.nodes[node].role == Node::Role::Variable) {
                estimateTable(node);
            }
        }
        return m_query;
    }

private:
    /// The places of the column's pieces in the derivation's evidence.
    std::span<const Evidence> piecesOf(int column) const {
        return std::ranges::equal_range(m_derivation.evidence, column, {}, &Evidence::column);
    }

    void add(const Node &node, int column) {
        m_query.nodes << node;
        m_columns << column;
    }

    void addClass() {
        const QList<ClassWorking> &classes = m_derivation.classes;
        Node node{.name = m_derivation.classColumnName, .role = Node::Role::Class};
        for (const ClassWorking &working : classes) {
            if (working.label.text == m_choices.observed.value(node.name)) {
                node.observed = node.size();
            }
            node.states << working.label;
        }
        if (const QString given = m_choices.observed.value(node.name);
            !given.isEmpty() && node.observed == unobserved) {
            m_query.notices << unseenValueNotice(m_table.classColumn(), m_counts.classes, given);
        }
        node.table.value = [classes](qint64, int state) -> EpsilonMultiple { return {classes[state].prior}; };
        if (m_derivation.priorRule) {
            node.table.rule = *m_derivation.priorRule;
            node.table.tally = [classes](qint64, int state) { return classes[state].share; };
            node.table.source = [classes, column = m_table.classIndex()](qint64, int state) {
                return RowCondition{column, classes[state].code, classes[state].code};
            };
        }
        add(node, m_table.classIndex());
    }

    void addAttribute(int column) {
        const auto pieces = piecesOf(column);
        Node node{.name = m_table.column(column).name, .parents = {0}};
        for (const Code value : statesOfColumn(m_table, m_counts, column)) {
            if (!pieces.empty() && pieces.front().value == value) {
                node.observed = node.size();
            }
            node.states.append({valueText(m_table.column(column), value), node.size()});
        }
        if (node.size() > 0 && m_counts.attributes[column].hasOtherValues()) {
            node.states.append(
                {distinctName(m_table.column(column).labelTexts(), Tr::tr("other")), node.size()});
        }
        for (const Evidence &piece : pieces) {
            if (piece.turn > 0) {
                node.name = turnName(piece.columnName, piece.turn);
                node.observed = static_cast<int>(m_counts.attributes[column].values().indexOf(piece.value));
                add(node, column);
            }
        }
        if (node.size() > 0 && (pieces.empty() || pieces.front().turn == 0)) {
            add(node, column);
        }
    }

    void addNumberOrText(int column) {
        const auto pieces = piecesOf(column);
        const QString &name = m_table.column(column).name;
        QList<EpsilonMultiple> factors;
        for (const ClassWorking &working : m_derivation.classes) {
            factors << EpsilonMultiple{1};
            for (const Evidence &piece : pieces) {
                factors.last() =
                    factors.last() * working.factors[&piece - m_derivation.evidence.constData()].value;
            }
        }
        add({.name = name,
             .states = {{m_derivation.given.value(name, "?")}},
             .parents = {0},
             .table = Conditional{[factors](qint64 row, int) { return factors[row]; }},
             .role = Node::Role::NumberOrText,
             .observed = pieces.empty() ? unobserved : 0},
            column);
    }

    void addArcs() {
        const QStringList names = m_query.names();
        const auto isAttribute = [&](int node) {
            return node > 0 && m_query.nodes[node].role == Node::Role::Variable;
        };
        for (const Arc &arc : m_choices.arcs) {
            const auto parent = static_cast<int>(names.indexOf(arc.parent));
            const auto child = static_cast<int>(names.indexOf(arc.child));
            if (isAttribute(parent) && isAttribute(child) && !m_table.isGiven()) {
                m_query.nodes[child].parents << parent;
                m_query.hasAddedArcs = true;
            }
        }
    }

    void estimateTable(int index) {
        Node &node = m_query.nodes[index];
        if (node.parents.size() > 1 &&
            settingCount(m_query.sizesOf(node.parents)) * node.size() > limits::factorEntries) {
            m_query.problem = Tr::tr("A table may have at most %L1 entries. Remove an arc into %2.")
                                  .arg(limits::factorEntries)
                                  .arg(shortened(node.name));
            node.problem = m_query.problem;
            return;
        }
        QList<int> columns;
        for (const int member : node.parents + QList{index}) {
            columns << m_columns[member];
        }
        const Family family = familyOf(m_table, m_counts, columns);
        node.table = countedTable(family, talliesIn(family), m_derivation.smoothing);
        if (m_table.isGiven()) {
            node.table.source = nullptr;
        }
    }

    /// Its columns are the class, any other parents, and the child.
    Tallies talliesIn(const Family &family) const {
        const QList<int> &columns = family.columns;
        if (columns.size() == 2) {
            return [values = family.values, counts = m_counts.attributes[columns.last()]](qint64 row,
                                                                                          int state) {
                return state < values[1].size() ? counts.tally(values[1][state], values[0][row])
                                                : othersTally(counts, values[0][row]);
            };
        }
        return talliesOf(m_cache->of(m_table, m_counts, columns),
                         static_cast<int>(family.values.last().size()));
    }

    const NetworkChoices &m_choices;
    const Table &m_table;
    const Counts &m_counts;
    const Derivation &m_derivation;
    JointCountCache *m_cache;
    Query m_query;
    /// Of each node.
    QList<int> m_columns;
};

} // namespace

Query countedQuery(const Table &table, const NetworkChoices &choices, const Counts &counts,
                   const Derivation &derivation, JointCountCache *cache) {
    if (counts.classes.isEmpty()) {
        return {.isCounted = true,
                .problem =
                    table.isGiven()
                        ? counts.problem
                        : Tr::tr("The table has no rows to count. Add some, or double-click in the graph to "
                                 "build a network by hand.")};
    }
    JointCountCache own;
    return TableNetwork(table, choices, counts, derivation, cache ? cache : &own).build();
}

bool takesArcs(const Table &table, int column) {
    return table.isAttribute(column) && isDiscrete(table.column(column));
}

Network writtenOut(const Query &query, Notices &notices) {
    Network network;
    int rescaled = 0;
    Fraction largestSum = 1;
    QList<int> kept;
    double entries = 0;
    for (int index = 0; index < query.nodes.size(); ++index) {
        if (const Node &node = query.nodes[index]; node.role != Node::Role::NumberOrText) {
            kept << index;
            entries += settingCount(query.sizesOf(node.parents)) * node.size();
        }
    }
    checkVariableCount(kept.size());
    checkEntryCount(entries);
    for (const int index : std::as_const(kept)) {
        const Node &node = query.nodes[index];
        Variable variable{node.name};
        for (const Label &state : node.states) {
            variable.states << state.text;
        }
        for (const int parent : node.parents) {
            variable.parents << static_cast<int>(kept.indexOf(parent));
        }
        const auto rows = static_cast<qint64>(settingCount(query.sizesOf(node.parents)));
        for (qint64 row = 0; row < rows; ++row) {
            for (int state = 0; state < node.size(); ++state) {
                variable.table << *node.table.value(row, state).valueAt(query.epsilon).exact();
            }
            // A row with ε in it adds up to a little more than 1.
            const Fraction sum = variable.rowSum(row);
            rescaled += sum == 1 ? 0 : 1;
            largestSum = std::max(largestSum, sum);
            std::for_each(variable.table.end() - node.size(), variable.table.end(),
                          [&](Fraction &entry) { entry = entry / sum; });
        }
        network.variables << variable;
    }
    if (rescaled > 0) {
        notices.append({"epsilon-rescaled",
                        Tr::tr("%Ln row(s) hold ε and so add up to more than 1, which a network’s own table "
                               "cannot. They were scaled down, by %1 of their values at most, so answers "
                               "will differ from the classifier’s. Laplace’s rule avoids this.",
                               nullptr, rescaled)
                            .arg(roundedDecimal((1 / largestSum).complement(), 3).toString())});
    }
    return network;
}

} // namespace bayesboard
