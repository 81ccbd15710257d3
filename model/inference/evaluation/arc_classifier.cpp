#include "model/inference/evaluation/arc_classifier.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/naive_bayes/estimate.h"
#include "model/inference/network/inference.h"
#include "model/inference/network/table_network.h"
#include <numeric>

namespace bayesboard {

namespace {

Table withoutEndsOf(Table table, const QList<Arc> &arcs) {
    for (const Arc &arc : arcs) {
        for (const QString &name : {arc.parent, arc.child}) {
            table.editColumn(table.columnNamed(name)).switchedOn = false;
        }
    }
    return table;
}

} // namespace

ArcClassifier::ArcClassifier(const Training &training, const QList<Arc> &arcs)
    : m_training(training), m_rule(training.settings.smoothing), m_rest(withoutEndsOf(training.table, arcs)),
      m_naive(
          {m_rest, training.counts, training.settings, training.testsItself() ? m_rest : training.cases}) {
    const Table &table = training.table;
    m_query.epsilon = training.settings.smoothing.strength;
    m_query.asked = {0};
    addNode(table.classIndex());
    m_query.nodes.first().table.value = [](qint64, int) { return EpsilonMultiple{1}; };
    for (int column = 0; column < table.columnCount(); ++column) {
        if (table.isAttribute(column) && !m_rest.isAttribute(column)) {
            addNode(column);
        }
    }
    const QStringList names = m_query.names();
    for (const Arc &arc : arcs) {
        m_query.nodes[names.indexOf(arc.child)].parents << static_cast<int>(names.indexOf(arc.parent));
    }
    for (int index = 1; index < m_query.nodes.size(); ++index) {
        Node &node = m_query.nodes[index];
        node.parents.prepend(0);
        if (settingCount(m_query.sizesOf(node.parents)) * node.size() > limits::factorEntries) {
            throw InputError(Tr::tr("A table may have at most %L1 entries. Remove an arc into %2.")
                                 .arg(limits::factorEntries)
                                 .arg(shortened(node.name)));
        }
        QList<int> columns;
        for (const int member : node.parents + QList{index}) {
            columns << m_counted[member].column;
        }
        Counted &counted = m_counted[index];
        counted.rows = jointCounts(table, training.counts, columns);
        for (auto first = counted.rows.begin(); first != counted.rows.end(); first += node.size()) {
            counted.totals.push_back(std::accumulate(first, first + node.size(), qint64{0}));
        }
        node.table.value = [this, index](qint64 row, int state) {
            return estimate(tallyOf(index, row, state), m_rule.smoothing());
        };
    }
}

void ArcClassifier::holdOut(HeldRows rows) {
    m_naive.holdOut(rows);
    change(rows, -1);
}

void ArcClassifier::putBack(HeldRows rows) {
    m_naive.putBack(rows);
    change(rows, 1);
}

const Verdict &ArcClassifier::classify(int row) {
    m_verdict = m_naive.classify(row);
    const QList<Code> &classes = m_training.counts.classes;
    const std::vector<double> scores = logScores(statesIn(m_training.cases, row));
    for (qsizetype place = 0; place < classes.size(); ++place) {
        m_verdict.logs[classes[place]] += scores[place];
    }
    const auto best = std::ranges::max_element(m_verdict.logs);
    const auto isClose = [&](double log) { return *best - log <= 1e-12 * (1 + std::abs(*best)); };
    m_verdict.predicted = !std::isinf(*best) && std::ranges::count_if(m_verdict.logs, isClose) == 1
                              ? static_cast<Code>(best - m_verdict.logs.begin())
                              : unknownCode;
    return m_verdict;
}

void ArcClassifier::addNode(int column) {
    m_counted.push_back({column});
    m_query.nodes.append({m_training.table.column(column).name,
                          QList<Label>(statesOfColumn(m_training.table, m_training.counts, column).size())});
}

Tally ArcClassifier::tallyOf(int node, qint64 row, int state) const {
    const int size = m_query.nodes[node].size();
    return {m_counted[node].rows[row * size + state], m_counted[node].totals[row], size};
}

QList<int> ArcClassifier::statesIn(const Table &table, int row) const {
    QList<int> states{unobserved};
    for (size_t node = 1; node < m_counted.size(); ++node) {
        const int index = m_counted[node].column;
        const Column &column = m_training.table.column(index);
        // A test file's numbers are cut where the training table's are.
        const Code value = column.kind == ColumnKind::Number
                               ? valueNamed(column, table.column(index).text(row)).value_or(unknownCode)
                               : table.column(index).codes()[row];
        states << static_cast<int>(m_training.counts.attributes[index].values().indexOf(value));
    }
    return states;
}

void ArcClassifier::change(HeldRows rows, int sign) {
    rows.forEach([&](int row, qint64 count) {
        QList<int> states = statesIn(m_training.table, row);
        states.first() =
            static_cast<int>(m_training.counts.classes.indexOf(m_training.counts.rowClasses[row]));
        for (int node = 1; node < states.size(); ++node) {
            const auto isKnown = [&](int member) { return states[member] != unobserved; };
            if (isKnown(node) && std::ranges::all_of(std::as_const(m_query).nodes[node].parents, isKnown)) {
                const qint64 setting = m_query.rowOf(node, states);
                m_counted[node].rows[setting * std::as_const(m_query).nodes[node].size() + states[node]] +=
                    sign * count;
                m_counted[node].totals[setting] += sign * count;
            }
        }
    });
}

std::vector<double> ArcClassifier::logScores(QList<int> states) {
    std::vector<double> scores(m_training.counts.classes.size());
    if (states.count(unobserved) == 1) { // nothing to sum out
        for (int &place = states.first() = 0; place < std::ssize(scores); ++place) {
            for (int node = 1; node < states.size(); ++node) {
                scores[place] += m_rule.logOf(tallyOf(node, m_query.rowOf(node, states), states.at(node)));
            }
        }
        return scores;
    }
    for (int node = 1; node < states.size(); ++node) {
        m_query.nodes[node].observed = states[node];
    }
    WorkBudget budget;
    std::ranges::transform(infer(m_query, budget).posterior.answers, scores.begin(),
                           [](const ClassWorking &answer) { return answer.value.log(); });
    return scores;
}

QList<Arc> usedArcs(const Table &table, const Counts &counts, const NetworkChoices &choices) {
    const QStringList names = table.columnNames();
    const auto isNode = [&](const QString &name) {
        const auto column = static_cast<int>(names.indexOf(name));
        return column >= 0 && takesArcs(table, column) && !counts.attributes[column].values().isEmpty();
    };
    QList<Arc> arcs = choices.own ? QList<Arc>() : choices.arcs;
    arcs.removeIf([&](const Arc &arc) { return !isNode(arc.parent) || !isNode(arc.child); });
    return arcs;
}

} // namespace bayesboard
