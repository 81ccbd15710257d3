#include "model/table/row_condition.h"

#include "model/table/number_spelling.h"
#include "model/table/ranges.h"

namespace bayesboard {

RowCondition sourceOf(const RowShare &share) {
    return {.column = share.event.matches.value(0).column, .share = share};
}

bool concerns(const RowCondition &source, int column) {
    return source.share ? source.share->event.names(column) : source.column == column;
}

bool inDenominator(const RowCondition &source, const Table &table, int row) {
    if (source.share) {
        const auto isKnown = [&](int column) { return valueInRow(table.column(column), row) != unknownCode; };
        return table.rowsOn()[row] && std::ranges::all_of(source.share->known, isKnown) &&
               source.share->given.holdsIn(table, row);
    }
    if (!table.isCounted(row) || source.column == table.classIndex()) {
        return table.isCounted(row);
    }
    const Column &column = table.column(source.column);
    return table.classColumn().codes()[row] == source.classCode && column.codes()[row] != unknownCode &&
           (column.kind != ColumnKind::Number || plainNumber(column.text(row)));
}

bool inNumerator(const RowCondition &source, const Table &table, int row) {
    if (source.value == unknownCode || !inDenominator(source, table, row)) {
        return false;
    }
    if (source.share) {
        return source.share->event.holdsIn(table, row);
    }
    const Column &column = table.column(source.column);
    switch (column.kind) {
    case ColumnKind::Number:
        return rangeOf(column.cuts, plainNumber(column.text(row)).value_or(0)) == source.value;
    case ColumnKind::Text:
        return wordsOf(column.text(row), source.chinese).contains(source.word);
    case ColumnKind::Category:
    case ColumnKind::Count:
    case ColumnKind::Probability:
        break;
    }
    return column.codes()[row] == source.value;
}

Light lightAt(const QList<RowCondition> &lit, const Table &table, int row, int column) {
    Light light = Light::None;
    const bool isCount = table.column(column).weighsRows() && table.column(column).switchedOn;
    for (const RowCondition &source : lit) {
        if ((isCount || concerns(source, column)) && inNumerator(source, table, row)) {
            return Light::Numerator;
        }
        if (inDenominator(source, table, row)) {
            light = isCount || concerns(source, column) ? Light::Denominator : Light::Row;
        }
    }
    return light;
}

} // namespace bayesboard
