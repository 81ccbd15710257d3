#pragma once

#include "model/inference/naive_bayes/number_counts.h"
#include "model/inference/naive_bayes/word_counts.h"
#include "model/table/ranges.h"
#include "model/table/row_counts.h"
#include "model/table/table.h"

namespace bayesboard {

/// How often each value of one attribute occurs in each class.
class AttributeCounts {
public:
    AttributeCounts() = default;
    /// `rowClasses` holds each row's class, or unknownCode for a row that is not counted.
    AttributeCounts(const Column &column, const QList<Code> &rowClasses, const RowCounts &rowCounts,
                    int classCount);

    /// For given numbers: the tallies of these values, by value and then by class.
    AttributeCounts(QList<Code> values, QList<QList<Tally>> given, bool hasOthers)
        : m_values(std::move(values)), m_given(std::move(given)), m_hasOthers(hasOthers) {}

    /// Takes these rows, each standing for one, from their classes before to their classes now. False if the
    /// column must be counted afresh instead.
    bool moveRows(const Column &column, const QList<int> &rows, const QList<Code> &before,
                  const QList<Code> &now);

    /// Whether the given values leave room for some that are not named.
    bool hasOtherValues() const { return m_hasOthers; }
    /// The values that a counted row has or the column declares, in the column's order.
    const QList<Code> &values() const { return m_values; }
    Tally tally(Code value, Code classCode) const {
        if (!m_given.isEmpty()) {
            return m_given[value][classCode];
        }
        const qint64 pair = pairOf(value, classCode);
        return {m_grid.isEmpty() ? countAmongPairs(pair) : m_grid[pair], m_known[classCode],
                static_cast<int>(m_values.size())};
    }

private:
    qint64 pairOf(Code value, Code classCode) const { return value * m_known.size() + classCode; }
    qint64 countAmongPairs(qint64 pair) const;
    /// Finds the classes' totals and the values that occur.
    void addUp(const Column &column);

    QList<Code> m_values;
    QList<qint64> m_known;
    // One of these two is filled: a count for every pair, or for the sorted pairs that occur, where a full
    // grid (a million values by a thousand classes) would outgrow the table.
    QList<qint64> m_grid;
    QList<std::pair<qint64, qint64>> m_pairs;
    QList<QList<Tally>> m_given;
    bool m_hasOthers = false;
};

struct Counts {
    QList<Code> rowClasses;
    RowCounts rowCounts;
    /// By class code.
    QList<qint64> classRows;
    /// The classes that have rows or a given prior, and so take part.
    QList<Code> classes;
    qint64 rowsUsed = 0;
    /// Of the table. Fewer than rowsUsed, if they have counts.
    int linesUsed = 0;
    qint64 rowsWithoutClass = 0;
    // By column, and empty for a column that is not such an attribute. One that is cut has the first two.
    QList<AttributeCounts> attributes;
    QList<NumberCounts> numbers;
    QList<WordCounts> texts;
    /// For a BellRule.
    double largestDeviation = 0;
    /// By class code, if they are given as probabilities.
    QList<Tally> givenPriors;
    /// Why given numbers cannot be used yet. There are then no classes.
    QString problem;

    Bell bell(int column, Code classCode, Variance variance) const {
        if (!numbers[column].given().isEmpty()) {
            return numbers[column].given()[classCode];
        }
        return BellRule{variance, largestDeviation}.bellOf(numbers[column].ofClass(classCode),
                                                           numbers[column].all());
    }
    Tally share(Code classCode) const {
        return givenPriors.value(classCode,
                                 {classRows[classCode], rowsUsed, static_cast<int>(classes.size())});
    }
};

struct CountedTable {
    Table table;
    Counts counts;
};

Counts count(const Table &table);

/// A number attribute's numbers in the counted rows.
QList<CountedNumber> countedNumbers(const Table &table, const Counts &counts, int column);

/// Equal to count(table), but reuses what an edit of `before` did not touch.
Counts recount(const Table &table, const Table &before, const Counts &countsBefore);
/// Whether that takes no more than a few milliseconds.
bool isQuickToRecount(const Table &table, const Table &before);

} // namespace bayesboard
