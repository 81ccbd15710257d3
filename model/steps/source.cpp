#include "model/steps/source.h"

namespace bayesboard {

bool inDenominator(const Source &source, const Table &table, int row) {
    if (!table.isCounted(row)) {
        return false;
    }
    return source.column == table.classIndex() || (table.classColumn().codes()[row] == source.classCode &&
                                                   table.column(source.column).codes()[row] != unknownCode);
}

bool inNumerator(const Source &source, const Table &table, int row) {
    return inDenominator(source, table, row) && table.column(source.column).codes()[row] == source.value;
}

} // namespace bayesboard
