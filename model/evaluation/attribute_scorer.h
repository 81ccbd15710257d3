#pragma once

#include "model/bayes/counts.h"
#include "model/evaluation/score.h"

#include <memory>
#include <span>

namespace bayesboard {

/// What rows are classified with. Whatever it refers to must outlive the scorers.
struct Training {
    const Table &table;
    const Counts &counts;
    const Settings &settings;
    /// The rows to classify: the table itself, or what alignCases() made for it.
    const Table &cases;

    bool testsItself() const { return &cases == &table; }
    int classCount() const { return static_cast<int>(counts.classRows.size()); }
};

/// Counted rows of the training table, in ascending order.
using HeldRows = std::span<const int>;

/// One attribute's counts less those of the held-out rows, so that no row needs a training of its own.
class AttributeScorer {
public:
    virtual ~AttributeScorer() = default;

    virtual void holdOut(HeldRows rows) = 0;
    /// Takes the rows that holdOut() was given.
    virtual void putBack(HeldRows rows) = 0;
    /// Brings a case's factors into the score of each of these classes. While rows are held out, the case
    /// is one of them.
    virtual void score(int row, const QList<Code> &classes, std::vector<RoughScore> &scores) = 0;
};

/// For a category, or numbers that are cut into ranges.
std::unique_ptr<AttributeScorer> valueScorer(const Training &training, int column);
std::unique_ptr<AttributeScorer> bellScorer(const Training &training, int column);
std::unique_ptr<AttributeScorer> wordScorer(const Training &training, int column);

/// The number in each case's cell.
class CaseNumbers {
public:
    CaseNumbers(const Training &training, int column);

    std::optional<double> at(int row) const { return m_numbers.numberOf(m_codes[row]); }

private:
    const ChunkedList<Code> &m_codes;
    NumberCounts m_numbers;
};

/// A count for each value in each class: a grid where that is small, and else a hash.
class PairCounts {
public:
    PairCounts(qsizetype values, int classes)
        : m_classes(classes), m_grid(values * classes <= largestGrid ? values * classes : 0) {}

    int at(Code value, Code classCode) const {
        return m_grid.empty() ? m_sparse.value(place(value, classCode)) : m_grid[place(value, classCode)];
    }
    void add(Code value, Code classCode, int amount) {
        const qint64 pair = place(value, classCode);
        if (!m_grid.empty()) {
            m_grid[pair] += amount;
            return;
        }
        int &count = m_sparse[pair];
        count += amount;
        if (count == 0) {
            m_sparse.remove(pair);
        }
    }

private:
    static constexpr qsizetype largestGrid = 1 << 20;

    qint64 place(Code value, Code classCode) const { return value * m_classes + classCode; }

    qint64 m_classes;
    std::vector<int> m_grid;
    QHash<qint64, int> m_sparse;
};

} // namespace bayesboard
