#include "model/bayes/counts.h"

#include <algorithm>
#include <vector>

namespace bayesboard {
namespace {

template <typename Visit>
void forEachKnownCell(const Column &column, const QList<Code> &rowClasses, Visit visit) {
    const Code *rowClass = rowClasses.constData();
    for (const QList<Code> &chunk : column.codes().chunks()) {
        for (const Code value : chunk) {
            if (const Code classCode = *rowClass++; value != unknownCode && classCode != unknownCode) {
                visit(value, classCode);
            }
        }
    }
}

Counts countClasses(const Table &table) {
    const Column &classes = table.classColumn();
    Counts counts{.rowClasses = QList<Code>(table.rowCount()),
                  .classRows = QList<int>(classes.labels().size())};
    Code *rowClass = counts.rowClasses.data();
    int *classRows = counts.classRows.data();
    for (qsizetype chunk = 0; chunk < classes.codes().chunks().size(); ++chunk) {
        const bool *on = table.rowsOn().chunks()[chunk].constData();
        for (const Code code : classes.codes().chunks()[chunk]) {
            const bool switchedOn = *on++;
            *rowClass++ = switchedOn ? code : unknownCode;
            if (switchedOn) {
                ++(code == unknownCode ? counts.rowsWithoutClass : classRows[code]);
            }
        }
    }
    for (Code code = 0; code < counts.classRows.size(); ++code) {
        if (classRows[code] > 0) {
            counts.classes << code;
            counts.rowsUsed += classRows[code];
        }
    }
    return counts;
}

AttributeCounts countAttribute(const Table &table, int column, const Counts &classCounts) {
    if (!table.isAttribute(column)) {
        return {};
    }
    return {table.column(column), classCounts.rowClasses, static_cast<int>(classCounts.classRows.size())};
}

} // namespace

AttributeCounts::AttributeCounts(const Column &column, const QList<Code> &rowClasses, int classCount)
    : m_known(classCount) {
    const int labelCount = column.labels().size();
    std::vector<bool> occurs(labelCount);
    if (const qint64 gridSize = qint64{labelCount} * classCount; gridSize <= 2 * rowClasses.size()) {
        m_grid.resize(gridSize);
        forEachKnownCell(column, rowClasses, [grid = m_grid.data(), classCount](Code value, Code classCode) {
            ++grid[qint64{value} * classCount + classCode];
        });
        for (qint64 pair = 0; pair < gridSize; ++pair) {
            m_known[pair % classCount] += m_grid[pair];
            occurs[pair / classCount] = occurs[pair / classCount] || m_grid[pair] > 0;
        }
    } else {
        forEachKnownCell(column, rowClasses, [&](Code value, Code classCode) {
            m_pairs << pairOf(value, classCode);
            ++m_known[classCode];
            occurs[value] = true;
        });
        std::ranges::sort(m_pairs);
    }
    for (Code value = 0; value < labelCount; ++value) {
        if (occurs[value] || column.labels()[value].declared) {
            m_values << value;
        }
    }
}

Tally AttributeCounts::tally(Code value, Code classCode) const {
    const qint64 pair = pairOf(value, classCode);
    const int k =
        m_grid.isEmpty() ? static_cast<int>(std::ranges::equal_range(m_pairs, pair).size()) : m_grid[pair];
    return {k, m_known[classCode], static_cast<int>(m_values.size())};
}

Counts count(const Table &table) {
    Counts counts = countClasses(table);
    for (int column = 0; column < table.columnCount(); ++column) {
        counts.attributes << countAttribute(table, column, counts);
    }
    return counts;
}

Counts recount(const Table &table, const Table &before, const Counts &countsBefore) {
    if (table.columnCount() != before.columnCount() || table.classIndex() != before.classIndex() ||
        table.classColumn() != before.classColumn() || table.rowsOn() != before.rowsOn()) {
        return count(table);
    }
    Counts counts = countsBefore;
    for (int column = 0; column < table.columnCount(); ++column) {
        if (table.column(column) != before.column(column)) {
            counts.attributes[column] = countAttribute(table, column, counts);
        }
    }
    return counts;
}

} // namespace bayesboard
