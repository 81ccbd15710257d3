#pragma once

#include "model/io/import/column_draft.h"
#include <span>

namespace bayesboard {

/// The latest rows of a grid, cell after cell. Other cores put them into their columns while more are read.
class RowBatch {
public:
    /// The cells at these places, without their spaces; one that the row lacks is empty. Returns their bytes.
    /// Throws an InputError if one is too long.
    size_t append(std::span<const std::string_view> cells, std::span<const size_t> places);
    int rowCount() const { return m_rows; }
    /// It then still fits into the processor's cache.
    bool isFull() const { return m_ends[cellCount()] + sizeof(quint32) * cellCount() > 1'500'000; }
    /// Keeps its memory for the next rows.
    void restart(size_t columns);

    void appendTo(RawColumn &column, size_t index) const;

private:
    size_t cellCount() const { return m_rows * m_columns; }

    size_t m_columns = 0;
    int m_rows = 0;
    std::vector<char> m_bytes = std::vector<char>(256);
    /// After a 0, where each cell ends. Both lists have room to spare.
    std::vector<quint32> m_ends{0};
};

} // namespace bayesboard
