#include "model/inference/naive_bayes/counts.h"

#include "model/table/each_column.h"
#include "model/table/ranges.h"

#include "model/inference/naive_bayes/given_counts.h"
#include <algorithm>
#include <array>
#include <vector>

namespace bayesboard {
namespace {

template <typename Visit>
void forEachKnownCell(const Column &column, const QList<Code> &rowClasses, const RowCounts &rowCounts,
                      Visit visit) {
    const auto visitAll = [&](auto rowsOf) {
        const Code *rowClass = rowClasses.constData();
        qsizetype row = 0;
        for (const QList<Code> &chunk : column.codes().chunks()) {
            for (const Code value : chunk) {
                if (value != unknownCode && rowClass[row] != unknownCode) {
                    visit(value, rowClass[row], rowsOf(row));
                }
                ++row;
            }
        }
    };
    // Asked once, and not for each of ten million cells.
    if (const qint64 *rows = rowCounts.data()) {
        visitAll([rows](qsizetype row) { return rows[row]; });
    } else {
        visitAll([](qsizetype) { return qint64{1}; });
    }
}

Counts countClasses(const Table &table) {
    const Column &classes = table.classColumn();
    Counts counts{.rowClasses = QList<Code>(table.rowCount()),
                  .rowCounts = RowCounts(table),
                  .classRows = QList<qint64>(classes.labels().size())};
    Code *rowClass = counts.rowClasses.data();
    qint64 *classRows = counts.classRows.data();
    const qint64 *given = counts.rowCounts.data();
    int linesUsed = 0;
    qsizetype row = 0;
    for (qsizetype chunk = 0; chunk < classes.codes().chunks().size(); ++chunk) {
        const bool *on = table.rowsOn().chunks()[chunk].constData();
        for (const Code code : classes.codes().chunks()[chunk]) {
            const qint64 rows = given ? given[row] : *on++; // the count of a line that is off is 0
            rowClass[row++] = rows > 0 ? code : unknownCode;
            (code == unknownCode ? counts.rowsWithoutClass : classRows[code]) += rows;
            linesUsed += rows > 0 && code != unknownCode ? 1 : 0;
        }
    }
    counts.linesUsed = linesUsed;
    for (Code code = 0; code < counts.classRows.size(); ++code) {
        if (classRows[code] > 0) {
            counts.classes << code;
            counts.rowsUsed += classRows[code];
        }
    }
    return counts;
}

/// A number column that is cut, as the category that it stands for.
Column rangesOf(const Column &column, const NumberCounts &numbers) {
    LabelList labels;
    for (Code range = 0; range <= column.cuts.size(); ++range) {
        labels.append({valueText(column, range), range, true});
    }
    return {labels, ChunkedList<Code>::generate(column.codes().size(), [&](int row) {
                const std::optional<double> number = numbers.numberOf(column.codes()[row]);
                return number ? rangeOf(column.cuts, *number) : unknownCode;
            })};
}

/// What `counts` holds for the column already may spare some reading.
void countColumn(const Table &table, int index, Counts &counts) {
    const Column &column = table.column(index);
    const auto classes = static_cast<int>(counts.classRows.size());
    const NumberCounts numbersBefore = std::exchange(counts.numbers[index], {});
    const WordCounts wordsBefore = std::exchange(counts.texts[index], {});
    counts.attributes[index] = {};
    if (!table.isAttribute(index)) {
        return;
    }
    if (column.kind == ColumnKind::Text) {
        counts.texts[index] = {column, counts.rowClasses, counts.rowCounts, classes, wordsBefore};
    } else if (column.kind == ColumnKind::Number) {
        counts.numbers[index] = {column, counts.rowClasses, counts.rowCounts, classes, numbersBefore};
    }
    if (column.treatment() == Treatment::Values) {
        counts.attributes[index] = {column, counts.rowClasses, counts.rowCounts, classes};
    } else if (column.treatment() == Treatment::Ranges) {
        counts.attributes[index] = {rangesOf(column, counts.numbers[index]), counts.rowClasses,
                                    counts.rowCounts, classes};
    }
}

Counts withLargestDeviation(Counts counts, const Table &table) {
    counts.largestDeviation = 0;
    for (int column = 0; column < table.columnCount(); ++column) {
        if (const Moments &all = counts.numbers.at(column).all();
            all.varies() && table.column(column).cuts.isEmpty()) {
            counts.largestDeviation = std::max(counts.largestDeviation, all.deviation(Variance::Population));
        }
    }
    return counts;
}

bool countsSameRows(const Table &table, const Table &before) {
    const auto countsOf = [](const Table &each) {
        const std::optional<int> index = each.countColumn();
        return index ? each.column(*index) : Column();
    };
    return table.classColumn() == before.classColumn() && table.rowsOn() == before.rowsOn() &&
           countsOf(table) == countsOf(before);
}

/// Of the column with its name, or else of any.
int placeBefore(const Table &table, int column, const QStringList &namesBefore) {
    const QString &name = table.column(column).name;
    const qsizetype near = namesBefore.indexOf(name, std::max(0, column - 1));
    return static_cast<int>(near >= 0 ? near : std::max<qsizetype>(0, namesBefore.indexOf(name)));
}

/// The rows whose class has changed, if they are few and nothing else about the rows has.
std::optional<QList<int>> movedRows(const Counts &counts, const Counts &before) {
    if (counts.rowClasses.size() != before.rowClasses.size() ||
        counts.classRows.size() != before.classRows.size() || counts.rowCounts.areGiven() ||
        before.rowCounts.areGiven()) {
        return std::nullopt;
    }
    QList<int> rows;
    for (int row = 0; row < counts.rowClasses.size(); ++row) {
        if (counts.rowClasses[row] != before.rowClasses[row]) {
            rows << row;
        }
    }
    return 4 * rows.size() <= counts.rowClasses.size() ? std::optional(rows) : std::nullopt;
}

Counts countAll(const Table &table, const Table &tableBefore, const Counts &before) {
    Counts counts = countClasses(table);
    const std::optional<QList<int>> moved = movedRows(counts, before);
    counts.attributes.resize(table.columnCount());
    counts.numbers = before.numbers;
    counts.numbers.resize(table.columnCount());
    counts.texts = before.texts;
    counts.texts.resize(table.columnCount());
    // From here on each thread writes to its own column's places only.
    counts.numbers.detach();
    counts.texts.detach();
    forEachColumn(table.columnCount(), table.rowCount(), [&](int index) {
        const Column &column = table.column(index);
        counts.attributes[index] = before.attributes.value(index);
        if (!moved || !table.isAttribute(index) || index >= tableBefore.columnCount() ||
            column != tableBefore.column(index) ||
            !counts.attributes[index].moveRows(column, *moved, before.rowClasses, counts.rowClasses)) {
            countColumn(table, index, counts);
        }
    });
    return withLargestDeviation(std::move(counts), table);
}

} // namespace

AttributeCounts::AttributeCounts(const Column &column, const QList<Code> &rowClasses,
                                 const RowCounts &rowCounts, int classCount)
    : m_known(classCount) {
    if (const qint64 gridSize = qint64{column.labels().size()} * classCount;
        gridSize <= 2 * rowClasses.size()) {
        m_grid.resize(gridSize);
        forEachKnownCell(column, rowClasses, rowCounts,
                         [grid = m_grid.data(), classCount](Code value, Code classCode, qint64 rows) {
                             grid[qint64{value} * classCount + classCode] += rows;
                         });
    } else {
        forEachKnownCell(column, rowClasses, rowCounts, [&](Code value, Code classCode, qint64 rows) {
            m_pairs.append({pairOf(value, classCode), rows});
        });
        std::ranges::sort(m_pairs);
        // The first of equal pairs gets the rows of them all.
        for (qsizetype place = m_pairs.size() - 1; place > 0; --place) {
            m_pairs[place - 1].second +=
                m_pairs[place - 1].first == m_pairs[place].first ? m_pairs[place].second : 0;
        }
        m_pairs.erase(std::ranges::unique(m_pairs, {}, &std::pair<qint64, qint64>::first).begin(),
                      m_pairs.end());
        m_pairs.squeeze();
    }
    addUp(column);
}

bool AttributeCounts::moveRows(const Column &column, const QList<int> &rows, const QList<Code> &before,
                               const QList<Code> &now) {
    if (m_grid.isEmpty() || column.treatment() != Treatment::Values) {
        return false;
    }
    for (const int row : rows) {
        for (const auto &[classCode, change] : {std::pair(before[row], -1), std::pair(now[row], 1)}) {
            if (const Code value = column.codes()[row]; value != unknownCode && classCode != unknownCode) {
                m_grid[pairOf(value, classCode)] += change;
            }
        }
    }
    addUp(column);
    return true;
}

void AttributeCounts::addUp(const Column &column) {
    std::vector<bool> occurs(column.labels().size());
    m_known.fill(0);
    m_values.clear();
    const auto add = [&, known = m_known.data()](qint64 value, qint64 classCode, qint64 rows) {
        known[classCode] += rows;
        occurs[value] = occurs[value] || rows > 0;
    };
    for (qint64 value = 0, pair = 0; pair < m_grid.size(); ++value) {
        for (qint64 classCode = 0; classCode < m_known.size(); ++classCode) {
            add(value, classCode, m_grid.at(pair++));
        }
    }
    for (const auto &[pair, rows] : std::as_const(m_pairs)) {
        add(pair / m_known.size(), pair % m_known.size(), rows);
    }
    for (Code value = 0; value < column.labels().size(); ++value) {
        if (occurs[value] || column.labels().isDeclared(value)) {
            m_values << value;
        }
    }
}

qint64 AttributeCounts::countAmongPairs(qint64 pair) const {
    const auto found = std::ranges::lower_bound(m_pairs, std::pair(pair, qint64{0}));
    return found != m_pairs.end() && found->first == pair ? found->second : 0;
}

Counts count(const Table &table) {
    return table.isGiven() ? givenCounts(table) : countAll(table, table, {});
}

QList<CountedNumber> countedNumbers(const Table &table, const Counts &counts, int column) {
    QList<CountedNumber> numbers;
    forEachKnownCell(table.column(column), counts.rowClasses, counts.rowCounts,
                     [&](Code cell, Code, qint64 rows) {
                         if (const std::optional<double> number = counts.numbers[column].numberOf(cell)) {
                             numbers.append({*number, rows});
                         }
                     });
    return numbers;
}

Counts recount(const Table &table, const Table &before, const Counts &countsBefore) {
    if (table.isGiven() || before.isGiven()) {
        return count(table);
    }
    if (!countsSameRows(table, before)) {
        return countAll(table, before, countsBefore);
    }
    const QStringList namesBefore = before.columnNames();
    Counts counts = countsBefore;
    counts.attributes.resize(table.columnCount());
    counts.numbers.resize(table.columnCount());
    counts.texts.resize(table.columnCount());
    for (int column = 0; column < table.columnCount(); ++column) {
        const int was = placeBefore(table, column, namesBefore);
        counts.attributes[column] = countsBefore.attributes[was];
        counts.numbers[column] = countsBefore.numbers[was];
        counts.texts[column] = countsBefore.texts[was];
        if (table.column(column) != before.column(was)) {
            countColumn(table, column, counts);
        }
    }
    return withLargestDeviation(std::move(counts), table);
}

bool isQuickToRecount(const Table &table, const Table &before) {
    constexpr qint64 mostCells = 1'500'000;
    // In the order of ColumnKind: what a cell costs beside one of a category.
    constexpr std::array weights{1, 8, 40, 1, 8};
    const bool sameRows = countsSameRows(table, before);
    const QStringList namesBefore = before.columnNames();
    qint64 cells = 0;
    for (int index = 0; index < table.columnCount(); ++index) {
        if (const Column &column = table.column(index);
            !sameRows || column != before.column(placeBefore(table, index, namesBefore))) {
            cells += qint64{table.rowCount()} * weights.at(static_cast<size_t>(column.kind));
        }
    }
    return cells <= mostCells;
}

} // namespace bayesboard
