#include "model/io/import/summary_rows.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/cells.h"
#include "model/table/number_spelling.h"

#include <QMap>
#include <QRegularExpression>

#include <cmath>

namespace bayesboard {
namespace {

using Columns = std::span<const RawColumn *const>;

bool namesSummary(std::string_view cell, bool isNearEnd) {
    static const QRegularExpression total(
        R"(^(.* )?(sub-?)?totals?( .*)?:?$|^[合總总小共][计計][:：]?$|^[總总]和$|^(summe|gesamt|totaal|totale):?$)",
        QRegularExpression::CaseInsensitiveOption);
    // These are ordinary values too.
    static const QRegularExpression mean(R"(^(sum|average|avg|mean|平均[值数數]?)[:：]?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr size_t longest = 40;
    // Looking first spares a million numbers or names the patterns.
    const auto mayName = [&] {
        return std::ranges::any_of(
            std::array<std::string_view, 8>{"ota", "OTA", "umme", "esamt", "計", "计", "和", "UMME"},
            [&](std::string_view part) { return cell.find(part) != std::string_view::npos; });
    };
    return !cell.empty() && cell.size() <= longest &&
           ((mayName() && total.match(importedName(cell)).hasMatch()) ||
            (isNearEnd && mean.match(importedName(cell)).hasMatch()));
}

/// By row, the column that calls it a summary: its first filled one, or near the end any.
QMap<int, size_t> namedRows(Columns columns, int firstRow) {
    constexpr int closingRows = 3;
    const RawColumn &first = *columns.front();
    std::vector<bool> isTotal(first.texts.size());
    for (Code code = 0; code < first.texts.size(); ++code) {
        isTotal[code] = namesSummary(first.texts.wording(code), false);
    }
    QMap<int, size_t> found;
    for (int row = firstRow; row < first.codes.size(); ++row) {
        if (row >= first.codes.size() - closingRows) {
            const auto naming = std::ranges::find_if(
                columns, [&](const RawColumn *column) { return namesSummary(column->text(row), true); });
            if (naming != columns.end()) {
                found[row] = naming - columns.begin();
            }
        } else if (first.codes[row] == unknownCode ? namesSummary(columns[1]->text(row), false)
                                                   : isTotal[first.codes[row]]) {
            found[row] = first.codes[row] == unknownCode ? 1 : 0;
        }
    }
    return found;
}

std::optional<double> numberIn(std::string_view cell) {
    const QString text = importedName(cell);
    return plainNumber(respelledNumber(text, '.').value_or(respelledNumber(text, ',').value_or(QString())));
}

/// What the ordinary rows hold in one column.
struct Ordinary {
    std::vector<int> rowsOfCode;
    double sum = 0;
    int numbers = 0;
    int rows = 0;

    Ordinary(const RawColumn &column, int firstRow, const QList<int> &named)
        : rowsOfCode(column.texts.size()),
          rows(column.codes.size() - firstRow - static_cast<int>(named.size())) {
        for (int row = firstRow; row < column.codes.size(); ++row) {
            if (column.codes[row] != unknownCode && !std::ranges::binary_search(named, row)) {
                ++rowsOfCode[column.codes[row]];
            }
        }
        for (Code code = 0; code < column.texts.size(); ++code) {
            if (const std::optional<double> number = numberIn(column.texts[code])) {
                sum += *number * rowsOfCode[code];
                numbers += rowsOfCode[code];
            }
        }
    }

    bool isSummedUpBy(double number) const {
        const auto isNear = [&](double value) { return std::abs(value - number) <= 0.005 * std::abs(value); };
        return numbers > 1 && (isNear(sum) || isNear(sum / numbers));
    }
};

/// "total" may also be a degree of damage, and then the rest of its row is like the other rows.
bool sumsUp(Columns columns, const std::vector<Ordinary> &ordinary, int row, size_t naming) {
    const Code name = columns[naming]->codes[row];
    if (ordinary[naming].rowsOfCode[name] > 0) {
        return false;
    }
    bool addsUp = false;
    bool hasWord = false;
    bool endsLikeExample = false;
    for (size_t i = 0; i < columns.size(); ++i) {
        const Code code = columns[i]->codes[row];
        if (i == naming) {
            continue;
        }
        // A remark that every row has speaks neither way, but it takes the arithmetic to overrule it.
        if (code != unknownCode && ordinary[i].rowsOfCode[code] == ordinary[i].rows) {
            hasWord = true;
            continue;
        }
        const std::optional<double> number = numberIn(columns[i]->text(row));
        const bool recurs = code != unknownCode && ordinary[i].rowsOfCode[code] > 0;
        const bool isWord = !number && std::ranges::any_of(importedName(columns[i]->text(row)),
                                                           [](QChar letter) { return letter.isLetter(); });
        if (isWord && recurs) {
            return false;
        }
        hasWord = hasWord || isWord;
        addsUp = addsUp || (number && !recurs && ordinary[i].isSummedUpBy(*number));
        endsLikeExample = number && recurs;
    }
    // Further right the name is more likely a value or a message, so there it takes the arithmetic.
    const bool leads = naming == 0 || (naming == 1 && columns[0]->codes[row] == unknownCode);
    return addsUp || (leads && !hasWord && !endsLikeExample);
}

QList<int> totalRows(Columns columns, int firstRow) {
    const QMap<int, size_t> named = namedRows(columns, firstRow);
    QList<int> rows = named.keys();
    std::vector<Ordinary> ordinary;
    for (size_t i = 0; i < columns.size() && !rows.isEmpty(); ++i) {
        ordinary.emplace_back(*columns[i], firstRow, rows);
    }
    rows.removeIf([&](int row) { return !sumsUp(columns, ordinary, row, named[row]); });
    return rows;
}

QList<int> repeatedHeaders(Columns columns) {
    QList<int> rows;
    for (int row = 1; row < columns.front()->codes.size(); ++row) {
        if (std::ranges::all_of(
                columns, [&](const RawColumn *column) { return column->codes[row] == column->codes[0]; })) {
            rows << row;
        }
    }
    return rows;
}

} // namespace

QList<int> summaryRows(Columns columns, int firstRow, Notices &notices) {
    if (columns.size() < 2) {
        return {};
    }
    QList<int> all;
    const auto add = [&](const QList<int> &rows, const QString &code, const QString &pattern) {
        QStringList numbers;
        for (const int row : rows) {
            all << row - firstRow;
            numbers << QString::number(all.last() + 1);
        }
        if (!rows.isEmpty()) {
            notices.append({code, pattern.arg(listed(numbers))});
        }
    };
    add(totalRows(columns, firstRow), "total-row",
        Tr::tr("Rows that sum up the others are switched off: %1."));
    add(firstRow > 0 ? repeatedHeaders(columns) : QList<int>(), "repeated-header",
        Tr::tr("Rows that repeat the column names are switched off: %1."));
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

} // namespace bayesboard
