#include "model/inference/network/fitted_network.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/joint_counts.h"
#include "model/table/row_counts.h"

namespace bayesboard {

namespace {

/// A variable's column, and the value there of each of its states. A state that no row has is past the last
/// value.
struct FittedColumn {
    int index = 0;
    QList<Code> values;
};

/// Throws an InputError that names a row whose value is none of the states.
FittedColumn columnOf(const Node &node, const Table &table) {
    const std::optional<int> index = findName(table.columnNames(), node.name);
    if (!index) {
        throw InputError(Tr::tr("The table has no column “%1” to count. Its columns are: %2.")
                             .arg(shortened(node.name), listed(table.columnNames())));
    }
    const Column &column = table.column(*index);
    FittedColumn fitted{*index};
    for (const Label &state : node.states) {
        const std::optional<Code> value = valueNamed(column, state.text);
        fitted.values << (value && !fitted.values.contains(*value) ? *value : valueCount(column));
    }
    QList<bool> isStray;
    for (const Code value : valuesOfLabels(column)) {
        isStray << !fitted.values.contains(value);
    }
    bool hasValue = false;
    for (int row = 0; row < table.rowCount(); ++row) {
        hasValue |= column.codes()[row] != unknownCode && table.rowsOn()[row];
        if (const Code label = column.codes()[row];
            label != unknownCode && isStray[label] && table.rowsOn()[row]) {
            QStringList states;
            std::ranges::transform(node.states, std::back_inserter(states), &Label::text);
            throw InputError(Tr::tr("Row %1 has “%2” under “%3”, whose states are: %4.")
                                 .arg(QString::number(row + 1), shortened(column.text(row)),
                                      shortened(column.name), listed(states)));
        }
    }
    if (!hasValue) {
        throw InputError(Tr::tr("There are no rows to count. A row needs a value under “%1”.")
                             .arg(shortened(column.name)));
    }
    return fitted;
}

} // namespace

Query fittedQuery(Query query, const Table &table, const Smoothing &rule) {
    query.epsilon = rule.strength;
    query.isCounted = true;
    query.inDecimals = false;
    query.notices.clear();
    query.problem.clear();
    QList<FittedColumn> fitted;
    try {
        for (Node &node : query.nodes) {
            node.problem.clear();
        }
        for (const Node &node : std::as_const(query.nodes)) {
            fitted << columnOf(node, table);
        }
    } catch (const InputError &error) {
        query.nodes[fitted.size()].problem = query.problem = error.message();
        for (Node &node : query.nodes) {
            node.table = {};
        }
        return query;
    }
    std::vector<bool> isCounted(table.rowCount());
    for (int row = 0; row < table.rowCount(); ++row) {
        isCounted[row] = table.rowsOn()[row];
    }
    const RowCounts rowCounts(table);
    for (int index = 0; index < query.nodes.size(); ++index) {
        Family family;
        for (const int member : query.nodes[index].parents + QList{index}) {
            family.columns << fitted[member].index;
            family.values << fitted[member].values;
        }
        const auto rows =
            std::make_shared<const std::vector<qint64>>(jointCounts(table, isCounted, rowCounts, family));
        query.nodes[index].table = countedTable(family, talliesOf(rows, query.nodes[index].size()), rule);
    }
    return query;
}

} // namespace bayesboard
