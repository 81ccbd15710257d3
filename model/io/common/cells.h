#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace bayesboard {

/// One row on its way in. Readers work in UTF-8 and make a QString only once for each distinct text.
using Cells = std::vector<std::string_view>;

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::string_view viewOf(const QByteArray &bytes) {
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

/// The length of the space that `text` starts with, or 0. Non-breaking and full-width spaces count.
size_t leadingSpace(std::string_view text);
size_t trailingSpace(std::string_view text);

inline bool isVisibleAscii(char byte) {
    return byte > ' ' && byte <= '~';
}

Q_ALWAYS_INLINE std::string_view withoutSpaces(std::string_view text) {
    while (!text.empty() && !isVisibleAscii(text.front()) && leadingSpace(text) > 0) {
        text.remove_prefix(leadingSpace(text));
    }
    while (!text.empty() && !isVisibleAscii(text.back()) && trailingSpace(text) > 0) {
        text.remove_suffix(trailingSpace(text));
    }
    return text;
}

inline bool isBlankCell(std::string_view cell) {
    return cell.empty() || (!isVisibleAscii(cell.front()) && withoutSpaces(cell).empty());
}

/// Excel may pad a row with empty cells up to its own last column.
constexpr int sheetColumns = 16'384;

/// Throws an InputError when a row has gone far past the column limit, before it can fill the memory.
void checkRowLength(size_t cells);

/// A spreadsheet's name for a column: A, B… Z, AA, AB…
QString columnLetters(int index);

} // namespace bayesboard
