#include "model/io/import/guesses.h"

#include "model/base/names.h"
#include "model/table/number_spelling.h"
#include "model/table/words.h"

#include <QSet>

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace bayesboard {
namespace {

struct NumberTally {
    qint64 rows = 0;
    /// Of each spelling that is a whole number, without its unit.
    std::vector<double> wholes;
    int spellings = 0;
    bool hasFractions = false;
    QSet<QString> units;
};

NumberTally tallyNumbers(const ColumnDraft &column) {
    NumberTally tally;
    bool hasLargeBare = false;
    for (const Spelling spelling : column.spellings()) {
        // One more plain number can then change nothing but the counts.
        if (spelling.decimal && tally.hasFractions && hasLargeBare) {
            tally.rows += spelling.rows;
            tally.spellings += spelling.rows > 0 ? 1 : 0;
            continue;
        }
        std::optional<double> value =
            spelling.decimal ? spelling.decimal.value() : plainNumber(spelling.wording);
        if (spelling.rows == 0 || (!value && !looksLikeNumber(spelling.text()))) {
            continue;
        }
        tally.rows += spelling.rows;
        ++tally.spellings;
        if (!spelling.decimal && hasUnit(spelling.wording)) {
            const Amount amount = amountOf(spelling.wording);
            tally.units << amount.unit;
            value = plainNumber(amount.number);
        } else {
            hasLargeBare = hasLargeBare || value > 1;
        }
        if (value && *value == std::floor(*value)) {
            tally.wholes.push_back(*value);
        } else {
            tally.hasFractions = true;
        }
    }
    // 15 beside 20% may mean either.
    if (hasLargeBare && tally.units.contains("%")) {
        tally.units << QString();
    }
    return tally;
}

std::optional<KindGuess> guessAmongNumbers(const ColumnDraft &column, qint64 known, qint64 spellings,
                                           RowNumbers rowNumbers) {
    NumberTally numbers = tallyNumbers(column);
    if (numbers.units.size() > 1) {
        return KindGuess::Category;
    }
    if (std::vector<double> &wholes = numbers.wholes; std::ssize(wholes) == spellings) {
        std::ranges::sort(wholes);
        wholes.erase(std::unique(wholes.begin(), wholes.end()), wholes.end());
        const qint64 distinct = std::ssize(wholes);
        const bool consecutive =
            distinct >= 5 && wholes.back() - wholes.front() == static_cast<double>(distinct - 1);
        if (distinct == known && numbers.units.isEmpty() &&
            (rowNumbers == RowNumbers::IfDistinct ||
             (rowNumbers == RowNumbers::IfConsecutive && consecutive))) {
            return KindGuess::Identifier;
        }
        if (distinct <= 3 || (distinct <= 10 && known >= 2 * distinct)) {
            return KindGuess::Category;
        }
    }
    // In a short column one "-" or "none" is more than a tenth. But 2, 3, 4 and "5more" are categories.
    const bool hasOneStray =
        numbers.spellings >= 4 && 3 * numbers.rows >= 2 * known &&
        (spellings == known || (spellings == numbers.spellings + 1 && numbers.hasFractions));
    return 10 * numbers.rows >= 9 * known || hasOneStray ? std::optional(KindGuess::Number) : std::nullopt;
}

bool isWordy(const ColumnDraft &column, qint64 known) {
    qint64 words = 0;
    qint64 chinese = 0;
    for (const Spelling spelling : column.spellings()) {
        words += spelling.decimal ? spelling.rows : 0;
        bool inWord = false;
        for (const QChar letter : spelling.wording) {
            const bool wasInWord = std::exchange(inWord, !letter.isSpace());
            words += inWord && !wasInWord ? spelling.rows : 0;
            chinese += isHan(letter.unicode()) ? spelling.rows : 0;
        }
    }
    return words > 2 * known || chinese > 4 * known;
}

/// Whether the column's first cell is like those under it; nothing if the column cannot tell.
std::optional<bool> firstCellIsData(const RawColumn &column, RowNumbers rowNumbers,
                                    const QStringList &markers, const QList<int> &sampledRows) {
    if (column.codes[0] == unknownCode) {
        return std::nullopt;
    }
    const QString first = importedName(column.texts[column.codes[0]]);
    if (first == u"?" || markers.contains(first)) {
        return std::nullopt;
    }
    RawColumn sample;
    for (const int row : sampledRows) {
        sample.append(column.text(row));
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
    const auto isNumber = [](Spelling each) { return looksLikeNumber(each.text()); };
    // In its own letter case: a column of "spam" and "ham" is often called "Spam".
    const auto isFirst = [&](Spelling each) { return each.text() == first; };
    return std::ranges::any_of(below.spellings(), isFirst) ||
           (looksLikeNumber(first) && std::ranges::all_of(below.spellings(), isNumber));
}

/// Some of the rows under the first. A rare copy of it is left out, as that is the header again if it is one.
QList<int> rowsToSample(const std::vector<GridColumn> &columns) {
    constexpr int enoughRows = 2000;
    QList<int> all(std::min(columns.front().cells.codes.size(), enoughRows) - 1);
    std::iota(all.begin(), all.end(), 1);
    QList<int> others = all;
    others.removeIf([&](int row) {
        return std::ranges::all_of(columns, [&](const GridColumn &column) {
            return column.cells.codes[row] == column.cells.codes[0];
        });
    });
    return columns.size() > 1 && 5 * others.size() >= 4 * all.size() ? others : all;
}

} // namespace

KindGuess guessKind(const ColumnDraft &column, RowNumbers rowNumbers) {
    const qint64 known = column.knownRows();
    if (known == 0) {
        return KindGuess::Empty;
    }
    const qint64 distinct =
        std::ranges::count_if(column.spellings(), [](Spelling each) { return each.rows > 0; });
    if (const std::optional<KindGuess> numeric = guessAmongNumbers(column, known, distinct, rowNumbers)) {
        return *numeric;
    }
    if (10 * distinct >= 9 * known && isWordy(column, known)) {
        return KindGuess::Text;
    }
    return known >= 6 && distinct == known ? KindGuess::Identifier : KindGuess::Category;
}

bool guessHeader(const std::vector<GridColumn> &columns, const QStringList &unknownMarkers) {
    // The corner of a two-way table, whose headings may well be numbers.
    static const QRegularExpression corner(R"(^[\w ]+\\[\w ]+$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    if (const RawColumn &first = columns.front().cells;
        first.codes.size() > 1 && corner.match(importedName(first.text(0))).hasMatch() &&
        first.text(1).find('\\') == std::string::npos) {
        return true;
    }
    const QList<int> rows = rowsToSample(columns);
    int leadOfData = 0;
    for (size_t i = 0; i < columns.size(); ++i) {
        if (const std::optional<bool> isData = firstCellIsData(
                columns[i].cells, i == 0 && columns.size() > 2 ? RowNumbers::IfConsecutive : RowNumbers::No,
                unknownMarkers, rows)) {
            leadOfData += *isData ? 1 : -1;
        }
    }
    return leadOfData <= 0;
}

} // namespace bayesboard
