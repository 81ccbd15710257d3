#include "model/evaluation/held_out.h"

#include <vector>

namespace bayesboard {
namespace {

void declareCountedValues(Table &table, int index) {
    const Column &column = table.column(index);
    std::vector<bool> occurs(column.labels().size());
    for (int row = 0; row < table.rowCount(); ++row) {
        if (column.codes()[row] != unknownCode && table.isCounted(row)) {
            occurs[column.codes()[row]] = true;
        }
    }
    ChunkedList<Label> labels;
    for (Code code = 0; code < column.labels().size(); ++code) {
        const Label &label = column.labels()[code];
        labels.append({label.text, label.style, label.declared || occurs[code]});
    }
    Column declared(labels, column.codes());
    declared.name = column.name;
    table.editColumn(index) = declared;
}

} // namespace

Table tableWithout(Table table, std::span<const int> rows) {
    for (int index = 0; index < table.columnCount(); ++index) {
        if (table.isAttribute(index) && table.column(index).kind == ColumnKind::Category) {
            declareCountedValues(table, index);
        }
    }
    for (const int row : rows) {
        table.switchRow(row, false);
    }
    return table;
}

} // namespace bayesboard
