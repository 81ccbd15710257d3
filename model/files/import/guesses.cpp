#include "model/files/import/guesses.h"

#include "model/table/names.h"
#include "model/table/number_spelling.h"
#include "model/table/words.h"

#include <algorithm>
#include <cmath>

namespace bayesboard {
namespace {

std::optional<KindGuess> guessAmongNumbers(const QList<Spelling> &spellings, qint64 known,
                                           RowNumbers rowNumbers) {
    qint64 numbers = 0;
    std::vector<double> wholes;
    for (const Spelling &spelling : spellings) {
        const std::optional<double> value = plainNumber(spelling.text);
        numbers += value || looksLikeNumber(spelling.text) ? spelling.rows : 0;
        if (value && *value == std::floor(*value)) {
            wholes.push_back(*value);
        }
    }
    if (std::ssize(wholes) == spellings.size()) {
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

bool isWordy(const QList<Spelling> &spellings, qint64 known) {
    qint64 words = 0;
    qint64 chinese = 0;
    for (const Spelling &spelling : spellings) {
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
    const auto isUnknown = [&](const QString &text) { return text == u"?" || markers.contains(text); };
    const QString first = importedName(column.texts[column.codes[0]]);
    if (isUnknown(first)) {
        return std::nullopt;
    }
    constexpr int sampledRows = 2000;
    RawColumn sample;
    for (int row = 1; row < std::min(column.codes.size(), sampledRows); ++row) {
        sample.append(column.codes[row] == unknownCode ? std::string_view()
                                                       : column.texts[column.codes[row]]);
    }
    ColumnDraft below(std::move(sample));
    below.rewrite([&](const QString &text) { return isUnknown(text) ? QString() : text; });
    const QList<Spelling> &spellings = below.spellings();
    const KindGuess kind = guessKind(spellings, rowNumbers);
    if (kind != KindGuess::Number && kind != KindGuess::Category) {
        return std::nullopt;
    }
    if (kind == KindGuess::Number) {
        return looksLikeNumber(first);
    }
    const auto isNumber = [](const Spelling &each) { return looksLikeNumber(each.text); };
    // In its own letter case: a column of "spam" and "ham" is often called "Spam".
    const auto isFirst = [&](const Spelling &each) { return each.text == first; };
    return std::ranges::any_of(spellings, isFirst) ||
           (looksLikeNumber(first) && std::ranges::all_of(spellings, isNumber));
}

} // namespace

KindGuess guessKind(const QList<Spelling> &spellings, RowNumbers rowNumbers) {
    qint64 known = 0;
    for (const Spelling &spelling : spellings) {
        known += spelling.rows;
    }
    if (known == 0) {
        return KindGuess::Empty;
    }
    if (const std::optional<KindGuess> numeric = guessAmongNumbers(spellings, known, rowNumbers)) {
        return *numeric;
    }
    if (10 * spellings.size() >= 9 * known && isWordy(spellings, known)) {
        return KindGuess::Text;
    }
    return known >= 6 && spellings.size() == known ? KindGuess::Identifier : KindGuess::Category;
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
