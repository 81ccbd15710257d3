#pragma once

#include "model/table/column.h"
#include <QHash>
#include <vector>

namespace bayesboard {

/// A count for each value in each class: a grid where that is small, and else a list for each value.
class PairCounts {
public:
    PairCounts(qsizetype values, int classes)
        : m_classes(classes), m_grid(values * classes <= largestGrid ? values * classes : 0) {}

    qint64 at(Code value, Code classCode) const {
        return m_grid.empty() ? listedAt(value, classCode) : m_grid[place(value, classCode)];
    }
    void add(Code value, Code classCode, qint64 amount) {
        if (m_grid.empty()) {
            addListed(value, classCode, amount);
        } else {
            m_grid[place(value, classCode)] += amount;
        }
    }
    /// Those whose count of the value is not 0.
    void listClassesWith(Code value, std::vector<Code> &classes) const;
    /// What clear() costs.
    qsizetype gridSize() const { return std::ssize(m_grid); }
    void clear() {
        m_grid.assign(m_grid.size(), 0);
        m_lists.clear();
    }

private:
    static constexpr qsizetype largestGrid = 1 << 20;

    struct Listed {
        Code classCode = 0;
        qint64 count = 0;
    };

    qint64 place(Code value, Code classCode) const { return value * m_classes + classCode; }
    qint64 listedAt(Code value, Code classCode) const;
    void addListed(Code value, Code classCode, qint64 amount);

    qint64 m_classes;
    std::vector<qint64> m_grid;
    /// In the order of the classes, and without counts of 0.
    QHash<Code, std::vector<Listed>> m_lists;
};

} // namespace bayesboard
