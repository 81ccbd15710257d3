#include "model/io/common/cells.h"

#include "model/table/table.h"

#include <array>

namespace bayesboard {
namespace {

// Besides the plain ones: wide, narrow and non-breaking spaces, the invisible marks that come with text
// copied from a page, a stray byte-order mark, and the end-of-file mark of DOS.
constexpr auto spaceSpellings =
    std::to_array<std::string_view>({" ", "\t", "\n", "\u00A0", "\u2002", "\u2003", "\u2009", "\u202F",
                                     "\u3000", "\u200B", "\u200E", "\u200F", "\u2060", "\uFEFF", "\x1A"});

} // namespace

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

void checkRowLength(size_t cells) {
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
