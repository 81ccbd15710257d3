#include "model/files/import/guesses.h"

#include "model/table/names.h"
#include "model/table/number_spelling.h"
#include "model/table/words.h"

#include <algorithm>
#include <cmath>

namespace bayesboard {
namespace {

std::optional<KindGuess> guessAmongNumbers(const ColumnDraft &column, qint64 known, RowNumbers rowNumbers) {
    qint64 numbers = 0;
    std::vector<double> wholes;
    for (const Spelling spelling : column.spellings()) {
        const std::optional<double> value = plainNumber(spelling.text);
        numbers += value || looksLikeNumber(spelling.text.toString()) ? spelling.rows : 0;
        if (value && *value == std::floor(*value)) {
            wholes.push_back(*value);
        }
    }
    if (wholes.size() == column.spellings().size()) {
        std::ranges::sort(wholes);
        wholes.erase(std::unique(wholes.begin(), wholes.end()), wholes.end());
        const qint64 distinct = std::ssize(wholes);
        const bool consecutive =
            distinct >= 5 && wholes.back() - wholes.front() == static_cast<double>(distinct - 1);
        if (distinct == known && (rowNumbers == RowNumbers::IfDistinct ||
                                  (rowNumbers == RowNumbers::IfConsecutive && consecutive))) {
            return KindGuess::Identifier;
        }
        if (distinct <= 3 || (distinct <= 10 && known >= 2 * distinct)) {
            return KindGuess::Category;
        }
    }
    return 10 * numbers >= 9 * known ? std::optional(KindGuess::Number) : std::nullopt;
}

bool isWordy(const ColumnDraft &column, qint64 known) {
    qint64 words = 0;
    qint64 chinese = 0;
    for (const Spelling spelling : column.spellings()) {
        bool inWord = false;
        for (const QChar letter : spelling.text) {
            const bool wasInWord = std::exchange(inWord, !letter.isSpace());
            words += inWord && !wasInWord ? spelling.rows : 0;
            chinese += isHan(letter.unicode()) ? spelling.rows : 0;
        }
    }
    return words > 2 * known || chinese > 4 * known;
}

/// Whether the column's first cell is like those under it; nothing if the column cannot tell.
std::optional<bool> firstCellIsData(const RawColumn &column, RowNumbers rowNumbers,
                                    const QStringList &markers) {
    if (column.codes[0] == unknownCode) {
        return std::nullopt;
    }
    const QString first = importedName(column.texts[column.codes[0]]);
    if (first == u"?" || markers.contains(first)) {
        return std::nullopt;
    }
    constexpr int sampledRows = 2000;
    RawColumn sample;
    for (int row = 1; row < std::min(column.codes.size(), sampledRows); ++row) {
        sample.append(column.codes[row] == unknownCode ? std::string_view()
                                                       : column.texts[column.codes[row]]);
    }
    ColumnDraft below(std::move(sample));
    below.forget(markers);
    const KindGuess kind = guessKind(below, rowNumbers);
    if (kind != KindGuess::Number && kind != KindGuess::Category) {
        return std::nullopt;
    }
    if (kind == KindGuess::Number) {
        return looksLikeNumber(first);
    }
    const auto isNumber = [](Spelling each) { return looksLikeNumber(each.text.toString()); };
    // In its own letter case: a column of "spam" and "ham" is often called "Spam".
    const auto isFirst = [&](Spelling each) { return each.text == first; };
    return std::ranges::any_of(below.spellings(), isFirst) ||
           (looksLikeNumber(first) && std::ranges::all_of(below.spellings(), isNumber));
}

} // namespace

KindGuess guessKind(const ColumnDraft &column, RowNumbers rowNumbers) {
    const qint64 known = column.knownRows();
    if (known == 0) {
        return KindGuess::Empty;
    }
    if (const std::optional<KindGuess> numeric = guessAmongNumbers(column, known, rowNumbers)) {
        return *numeric;
    }
    const qint64 distinct = std::ssize(column.spellings());
    if (10 * distinct >= 9 * known && isWordy(column, known)) {
        return KindGuess::Text;
    }
    return known >= 6 && distinct == known ? KindGuess::Identifier : KindGuess::Category;
}

bool guessHeader(const std::vector<RawColumn> &columns, const QStringList &unknownMarkers) {
    int leadOfData = 0;
    for (size_t i = 0; i < columns.size(); ++i) {
        if (const std::optional<bool> isData = firstCellIsData(
                columns[i], i == 0 && columns.size() > 2 ? RowNumbers::IfConsecutive : RowNumbers::No,
                unknownMarkers)) {
            leadOfData += *isData ? 1 : -1;
        }
    }
    return leadOfData <= 0;
}

} // namespace bayesboard
