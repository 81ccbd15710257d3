#include "model/table/each_column.h"

#include <QScopeGuard>
#include <QThread>
#include <algorithm>

namespace bayesboard {

ColumnWork::ColumnWork(int columns, qint64 rows, std::function<void(int)> work)
    : m_columns(columns), m_work(std::move(work)) {
    constexpr qint64 fewestCells = 50'000;
    const int threads = rows * columns < fewestCells ? 1 : std::min(columns, QThread::idealThreadCount());
    while (std::ssize(m_others) + 1 < threads) {
        m_others.push_back(std::async([this] { takeColumns({}); }));
    }
}

void ColumnWork::finish(const std::function<void(int)> &report) {
    takeColumns(report);
    for (std::future<void> &other : m_others) {
        other.get();
    }
}

void ColumnWork::takeColumns(const std::function<void(int)> &report) {
    const auto stopTheOthers = qScopeGuard([this] { m_next = m_columns; });
    for (int column = m_next++; column < m_columns; column = m_next++) {
        if (report) {
            report(column);
        }
        m_work(column);
    }
}

} // namespace bayesboard
