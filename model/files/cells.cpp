#include "model/files/cells.h"

#include "model/table/table.h"

#include <array>

namespace bayesboard {
namespace {

// Besides the plain ones: non-breaking, narrow, full-width, zero-width, and a stray byte-order mark.
constexpr std::array<std::string_view, 8> spaceSpellings{" ",      "\t",     "\n",     "\u00A0",
                                                         "\u202F", "\u3000", "\u200B", "\uFEFF"};

bool isVisibleAscii(char byte) {
    return byte > ' ' && byte <= '~';
}

size_t trailingSpace(std::string_view text) {
    if (!text.empty() && !isVisibleAscii(text.back())) {
        for (const std::string_view space : spaceSpellings) {
            if (text.ends_with(space)) {
                return space.size();
            }
        }
    }
    return 0;
}

} // namespace

size_t leadingSpace(std::string_view text) {
    if (!text.empty() && !isVisibleAscii(text.front())) {
        for (const std::string_view space : spaceSpellings) {
            if (text.starts_with(space)) {
                return space.size();
            }
        }
    }
    return 0;
}

std::string_view withoutSpaces(std::string_view text) {
    while (const size_t length = leadingSpace(text)) {
        text.remove_prefix(length);
    }
    while (const size_t length = trailingSpace(text)) {
        text.remove_suffix(length);
    }
    return text;
}

void checkRowLength(size_t cells) {
    // Excel may pad a row with empty cells up to its own last column.
    constexpr size_t sheetColumns = 16'384;
    if (cells > sheetColumns) {
        checkTableSize(0, static_cast<qint64>(cells));
    }
}

QString columnLetters(int index) {
    QString letters;
    for (int rest = index; rest >= 0; rest = rest / 26 - 1) {
        letters.prepend(QChar('A' + rest % 26));
    }
    return letters;
}

} // namespace bayesboard
