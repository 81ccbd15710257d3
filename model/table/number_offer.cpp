#include "model/table/number_offer.h"

#include "model/table/number_spelling.h"
#include <cmath>

namespace bayesboard {

bool looksMeasured(const Table &table, int column) {
    constexpr int mostLooked = 200;
    constexpr double highestGrade = 10;
    const Column &typed = table.column(column);
    if (!table.isAttribute(column) || typed.kind != ColumnKind::Category || typed.labels().size() < 3 ||
        typed.labels().size() > mostLooked) {
        return false;
    }
    const QStringList labels = typed.labelTexts();
    const auto isNumber = [](const QString &label) { return plainNumber(label).has_value(); };
    const auto isGrade = [](const QString &label) {
        const double number = plainNumber(label).value_or(0);
        return number == std::round(number) && std::abs(number) <= highestGrade;
    };
    return std::ranges::all_of(labels, isNumber) && !std::ranges::all_of(labels, isGrade);
}

std::optional<int> columnOfTypedNumbers(const Table &table, const Table &before) {
    for (int column = 0; column < table.columnCount(); ++column) {
        const bool hasGained = column >= before.columnCount() ||
                               table.column(column).labels().size() > before.column(column).labels().size();
        if (hasGained && looksMeasured(table, column)) {
            return column;
        }
    }
    return std::nullopt;
}

} // namespace bayesboard
