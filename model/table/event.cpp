#include "model/table/event.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/table/number_spelling.h"
#include "model/table/ranges.h"

#include <cmath>

namespace bayesboard {

namespace {

Code valueOfLabel(const Column &column, Code label) {
    if (label == unknownCode || column.kind != ColumnKind::Number) {
        return label;
    }
    const std::optional<double> number = column.labels().number(label);
    if (!number) {
        return unknownCode;
    }
    return column.cuts.isEmpty() ? label : rangeOf(column.cuts, *number);
}

std::optional<Code> labelOfNumber(const Column &column, const QString &typed) {
    const std::optional<double> number = typedNumber(typed);
    std::optional<Code> found;
    for (Code label = 0; number && label < column.labels().size(); ++label) {
        if (column.labels().number(label) == number && std::exchange(found, label)) {
            throw InputError(
                Tr::tr("“%1” spells %2 in more than one way. Make it a category, or cut it into ranges.")
                    .arg(shortened(column.name), shortened(typed)));
        }
    }
    return found;
}

} // namespace

bool Event::holdsIn(const Table &table, int row) const {
    bool before = true;
    bool group = true;
    for (const Match &match : matches) {
        const Code value = valueInRow(table.column(match.column), row);
        const bool holds = value != unknownCode && (value == match.value) != match.negated;
        before &= match.widens || group;
        group = holds || (match.widens && group);
    }
    return negated != (before && group);
}

QList<Code> valuesOfLabels(const Column &column) {
    QList<Code> values;
    for (Code label = 0; label < column.labels().size(); ++label) {
        values << valueOfLabel(column, label);
    }
    return values;
}

Code valueInRow(const Column &column, int row) {
    return valueOfLabel(column, column.codes()[row]);
}

std::optional<Code> valueNamed(const Column &column, const QString &typed) {
    if (column.treatment() == Treatment::BellCurve) {
        return labelOfNumber(column, typed);
    }
    if (column.treatment() != Treatment::Ranges) {
        return findName(column.labelTexts(), typed);
    }
    for (Code range = 0; range < valueCount(column); ++range) {
        if (valueText(column, range) == typed) {
            return range;
        }
    }
    const std::optional<double> number = typedNumber(typed);
    return number ? std::optional(rangeOf(column.cuts, *number)) : std::nullopt;
}

QString typedValue(const Column &column, Code value) {
    if (column.treatment() != Treatment::Ranges) {
        return column.labels()[value].text;
    }
    const double lowestCut = column.cuts.first();
    return numberText(value > 0 ? column.cuts[value - 1]
                                : std::floor(lowestCut - std::abs(lowestCut) / 1e9 - 0.5));
}

int valueCount(const Column &column) {
    return column.treatment() == Treatment::Ranges ? static_cast<int>(column.cuts.size()) + 1
                                                   : column.labels().size();
}

} // namespace bayesboard
