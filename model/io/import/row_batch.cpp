#include "model/io/import/row_batch.h"

#include "model/base/limits.h"
#include "model/io/common/cells.h"
#include "model/io/common/read_errors.h"
#include "model/io/import/short_bytes.h"
#include <array>

namespace bayesboard {

void RowBatch::restart(size_t columns) {
    m_columns = columns;
    m_rows = 0;
}

size_t RowBatch::append(std::span<const std::string_view> cells, std::span<const size_t> places) {
    if (m_ends.size() <= cellCount() + m_columns) {
        m_ends.resize(2 * (cellCount() + m_columns));
    }
    quint32 *ends = &m_ends[cellCount()];
    const size_t start = *ends;
    size_t end = start;
    std::span<char> room = m_bytes;
    for (const size_t place : places) {
        const std::string_view cell = place < cells.size() ? withoutSpaces(cells[place]) : std::string_view();
        if (cell.size() > limits::cellCharacters) {
            checkCellLength(cell);
        }
        if (end + cell.size() > room.size()) {
            m_bytes.resize(2 * (end + cell.size()));
            room = m_bytes;
        }
        copyBytes(cell, room.data() + end);
        end += cell.size();
        *++ends = static_cast<quint32>(end);
    }
    ++m_rows;
    return end - start;
}

void RowBatch::appendTo(RawColumn &column, size_t index) const {
    std::vector<Code> codes(rowCount());
    std::array<std::string_view, StringPool::groupSize> cells;
    for (size_t first = 0; first < codes.size(); first += cells.size()) {
        const size_t count = std::min(cells.size(), codes.size() - first);
        for (size_t i = 0; i < count; ++i) {
            const size_t cell = (first + i) * m_columns + index;
            cells[i] = {m_bytes.data() + m_ends[cell], m_ends[cell + 1] - m_ends[cell]};
        }
        column.texts.internAll({cells.data(), count}, {&codes[first], count});
    }
    column.codes.append(std::span<const Code>(codes));
}

} // namespace bayesboard
