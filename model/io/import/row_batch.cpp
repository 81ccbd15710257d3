#include "model/io/import/row_batch.h"

#include "model/base/limits.h"
#include "model/io/common/cells.h"
#include "model/io/common/read_errors.h"
#include "model/io/import/short_bytes.h"
#include <QtEndian>
#include <array>

namespace bayesboard {
namespace {

/// Remembers the pool's codes for short texts. The cells of a category are nearly all found here, for a
/// fraction of the work.
class RecentCodes {
public:
    /// So many bytes from the start of each text must be readable, however short it is.
    static constexpr size_t keyBytes = 16;

    explicit RecentCodes(StringPool &pool) : m_pool(pool) {}

    Q_ALWAYS_INLINE Code of(std::string_view text) {
        if (text.empty() || text.size() >= keyBytes) {
            return text.empty() ? unknownCode : m_pool.intern(text);
        }
        const auto word = [&](size_t start, size_t bytes) {
            return qFromLittleEndian<quint64>(text.data() + start) & ((quint64{1} << 8 * bytes) - 1);
        };
        const quint64 head = text.size() < 8 ? word(0, text.size()) : qFromLittleEndian<quint64>(text.data());
        const quint64 tail = (text.size() < 8 ? 0 : word(8, text.size() - 8)) << 8 | text.size();
        Entry &entry = m_entries[(head ^ tail << 3) * 0x9E37'79B9'7F4A'7C15 >> 56];
        if (entry.head != head || entry.tail != tail) {
            entry = {head, tail, m_pool.intern(text)};
        }
        return entry.code;
    }

private:
    /// The first eight bytes, and the rest with the length.
    struct Entry {
        quint64 head = 0;
        quint64 tail = 0;
        Code code = unknownCode;
    };

    StringPool &m_pool;
    std::array<Entry, 256> m_entries;
};

} // namespace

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
        if (end + cell.size() + RecentCodes::keyBytes > room.size()) {
            m_bytes.resize(2 * (end + cell.size()) + RecentCodes::keyBytes);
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
    const auto cellAt = [bytes = m_bytes.data(), ends = &m_ends[index], step = m_columns](size_t row) {
        return std::string_view(bytes + ends[row * step], ends[row * step + 1] - ends[row * step]);
    };
    constexpr int fewTexts = 100;
    size_t first = 0;
    for (RecentCodes recent(column.texts); first < codes.size() && column.texts.size() < fewTexts; ++first) {
        codes[first] = recent.of(cellAt(first));
    }
    std::array<std::string_view, StringPool::groupSize> cells;
    for (; first < codes.size(); first += cells.size()) {
        const size_t count = std::min(cells.size(), codes.size() - first);
        for (size_t i = 0; i < count; ++i) {
            cells[i] = cellAt(first + i);
        }
        column.texts.internAll({cells.data(), count}, {&codes[first], count});
    }
    column.codes.append(std::span<const Code>(codes));
}

} // namespace bayesboard
