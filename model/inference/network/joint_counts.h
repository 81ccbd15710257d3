#pragma once

#include "model/inference/naive_bayes/counts.h"

#include <memory>
#include <vector>

#include "model/inference/network/query.h"
#include <QCache>

namespace bayesboard {

/// The values that are a column's states: the classes with rows, or what the counts have for an attribute.
const QList<Code> &statesOfColumn(const Table &table, const Counts &counts, int column);

/// The columns of a variable's parents and then its own, with the value of each of their states.
struct Family {
    QList<int> columns;
    QList<QList<Code>> values;
};

/// With the states of statesOfColumn().
Family familyOf(const Table &table, const Counts &counts, const QList<int> &columns);

/// The counted rows in each setting of these columns, the last changing fastest. A row with an unknown cell
/// in any of them is left out. The settings must be few enough to hold.
std::vector<qint64> jointCounts(const Table &table, const Counts &counts, const QList<int> &columns);
std::vector<qint64> jointCounts(const Table &table, const std::vector<bool> &isCounted,
                                const RowCounts &rowCounts, const Family &family);

using Tallies = std::function<Tally(qint64 row, int state)>;
/// From the joint counts of a family whose child has so many states.
Tallies talliesOf(const std::shared_ptr<const std::vector<qint64>> &rows, int states);
/// A table whose entries show their counts and light their rows.
Conditional countedTable(const Family &family, const Tallies &tallies, const Smoothing &rule);

/// Keeps what jointCounts gave for as long as the table stays the same, as it does while evidence is clicked.
class JointCountCache {
public:
    using Rows = std::shared_ptr<const std::vector<qint64>>;

    Rows of(const Table &table, const Counts &counts, const QList<int> &columns);

private:
    static constexpr qsizetype mostSettings = 4'000'000;

    std::optional<Table> m_table;
    QCache<QList<int>, Rows> m_known{mostSettings};
};

} // namespace bayesboard
