#pragma once

#include <QtGlobal>
#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace bayesboard {

/// Calls a function for each column of a table. If the table is large enough to repay it, the other cores
/// start at once, and the caller joins them in finish().
class ColumnWork {
public:
    ColumnWork(int columns, qint64 rows, std::function<void(int column)> work);
    /// Waits for the columns that have been started, and leaves the rest.
    ~ColumnWork() { m_next = m_columns; }
    Q_DISABLE_COPY_MOVE(ColumnWork)

    /// `report` is told now and then how many have been started. Throws what it or the work has thrown.
    void finish(const std::function<void(int started)> &report = {});

private:
    void takeColumns(const std::function<void(int)> &report);

    int m_columns;
    std::function<void(int)> m_work;
    std::atomic<int> m_next = 0;
    /// Not QtConcurrent, which would change the type of an exception. A future waits as it is destroyed.
    std::vector<std::future<void>> m_others;
};

inline void forEachColumn(int columns, qint64 rows, std::function<void(int column)> work,
                          const std::function<void(int started)> &report = {}) {
    ColumnWork(columns, rows, std::move(work)).finish(report);
}

} // namespace bayesboard
