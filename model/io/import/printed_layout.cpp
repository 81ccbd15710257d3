#include "model/io/import/printed_layout.h"

#include "model/base/decimal.h"
#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/import/column_choices.h"
#include "model/io/import/count_column.h"
#include "model/io/import/given_table.h"
#include "model/lesson/new_lessons.h"
#include "model/lesson/table_edits.h"
#include "model/lesson/two_way.h"
#include "model/table/number_spelling.h"
#include "model/table/row_counts.h"

namespace bayesboard {

namespace {

bool hasTotals(const NamedRows &printed) {
    return printed.headings.size() > 1 && isCalledLikeTotal(printed.headings.last());
}

Fraction sumOfCells(const QStringList &cells) {
    Fraction sum;
    for (const QString &cell : cells) {
        sum = sum + Fraction::parse(cell).value_or(0);
    }
    return sum;
}

bool addsUp(const QStringList &row) {
    return Fraction::parse(row.last()) == sumOfCells(row.first(row.size() - 1));
}

qsizetype cellCount(const NamedRows &printed) {
    return printed.names.size() * printed.headings.size();
}

qsizetype cellsThat(const NamedRows &printed, bool (*fit)(const QString &)) {
    qsizetype cells = 0;
    for (const QStringList &row : printed.cells) {
        cells += std::ranges::count_if(row, fit);
    }
    return cells;
}

bool isCountCell(const QString &cell) {
    return countIn(cell).has_value();
}

/// Whether its cells are probabilities that add up to 1.
bool isJoint(const NamedRows &printed) {
    Fraction sum;
    for (const QStringList &row : printed.cells) {
        sum = sum + sumOfCells(row.first(row.size() - (hasTotals(printed) ? 1 : 0)));
    }
    return sum == 1 && cellsThat(printed, isCountCell) < cellCount(printed);
}

/// A slip in a few cells does not make it a table of examples, so that the slip can be named.
std::optional<TableLayout> plainLayout(const NamedRows &printed) {
    if (looksLikeBayesTable(printed)) {
        return TableLayout::Probabilities;
    }
    if (printed.corner.contains('\\') &&
        (isJoint(printed) || cellsThat(printed, isCountCell) == cellCount(printed)) && !hasTotals(printed)) {
        return TableLayout::TwoWay;
    }
    const qsizetype cells = cellCount(printed);
    const qsizetype counts =
        cellsThat(printed, [](const QString &cell) { return cell.isEmpty() || isCountCell(cell); });
    if (!hasTotals(printed) || cells - cellsThat(printed, suitsNumber) >= printed.names.size() ||
        (3 * counts < 2 * cells && !isJoint(printed))) {
        return std::nullopt;
    }
    if (printed.headings.size() > 2 &&
        2 * std::ranges::count_if(printed.cells, addsUp) >= printed.names.size()) {
        return std::max(printed.names.size(), printed.headings.size() - 1) <= mostTwoWayValues
                   ? std::optional(TableLayout::TwoWay)
                   : std::nullopt;
    }
    const auto endsInLargest = [](const QStringList &row) {
        return std::ranges::all_of(
            row, [&](const QString &cell) { return plainNumber(cell) <= plainNumber(row.last()); });
    };
    return 2 * std::ranges::count_if(printed.cells, endsInLargest) >= printed.names.size()
               ? std::optional(TableLayout::Summary)
               : std::nullopt;
}

void checkTotal(const QString &name, const QString &total, const Fraction &sum) {
    if (!total.isEmpty() && Fraction::parse(total) != sum) {
        throw InputError(Tr::tr("The total of “%1” is given as %2, but its cells add up to %3. Mend it, or "
                                "choose another reading (--table).")
                             .arg(shortened(name), shortened(total), typedForm(sum)));
    }
}

Fraction sumOfColumn(const NamedRows &printed, qsizetype place) {
    QStringList cells;
    for (const QStringList &row : printed.cells) {
        cells << row[place];
    }
    return sumOfCells(cells);
}

void checkLastLine(const NamedRows &printed) {
    for (qsizetype place = 0; place < printed.totals.size(); ++place) {
        checkTotal(printed.headings[place], printed.totals[place], sumOfColumn(printed, place));
    }
}

/// The line that is, cell by cell, the sum of two or more others.
std::optional<qsizetype> lineOfSums(const NamedRows &printed) {
    QList<std::optional<Fraction>> halves;
    while (halves.size() < printed.headings.size()) {
        halves << sumOfColumn(printed, halves.size()) / 2;
    }
    const auto isHalf = [&](const QStringList &row) {
        return std::ranges::equal(row, halves, {}, [](const QString &cell) { return Fraction::parse(cell); });
    };
    const auto found = std::ranges::find_if(printed.cells, isHalf);
    return found != printed.cells.end() && printed.names.size() > 2
               ? std::optional(found - printed.cells.begin())
               : std::nullopt;
}

/// Totals may stand on any line, and under a name that we do not know. Only the user can tell those from a
/// coincidence.
NamedRows withoutLineOfSums(NamedRows printed, bool isLayoutChosen, Notices &notices) {
    const std::optional<qsizetype> line = lineOfSums(printed);
    if (line && isCalledLikeTotal(printed.names[*line])) {
        printed.names.remove(*line);
        printed.cells.remove(*line);
    } else if (line && printed.totals.isEmpty()) {
        const QString doubt =
            Tr::tr("The line “%1” is the sum of the others. If it is their total, call it Total.")
                .arg(shortened(printed.names[*line]));
        if (!isLayoutChosen) {
            throw InputError(Tr::tr("%1 If it is not, choose how the lines are read (--table).").arg(doubt));
        }
        notices.append({"maybe-total", doubt});
    }
    return printed;
}

Table readTwoWay(const NamedRows &printed) {
    QStringList values = printed.headings.first(printed.headings.size() - (hasTotals(printed) ? 1 : 0));
    auto [down, across] = cornerNames(printed.corner);
    const QString named = values.first().section('=', 0, 0);
    if (std::ranges::all_of(values, [&](const QString &value) { return value.startsWith(named + '='); })) {
        across = cleanName(named);
        std::ranges::transform(values, values.begin(),
                               [](const QString &value) { return cleanName(value.section('=', 1)); });
    }
    down = down.isEmpty() ? Tr::tr("Row") : down;
    across = distinctName({down}, across.isEmpty() ? Tr::tr("Column") : across);
    const bool isOfShares = isJoint(printed);
    const Column weights = declaredColumn(distinctName({down, across}, isOfShares ? "P" : Tr::tr("Count")),
                                          {}, isOfShares ? ColumnKind::Probability : ColumnKind::Count);
    LessonContent content{
        Table({declaredColumn(down, printed.names), declaredColumn(across, values), weights}, 0)};
    if (content.table.column(1).labels().size() < values.size() || !twoWayOf(content.table)) {
        throw InputError(
            Tr::tr("A two-way table has up to %1 lines and columns, each with a name of its own.")
                .arg(mostTwoWayValues));
    }
    for (Code row = 0; row < printed.names.size(); ++row) {
        for (Code value = 0; value < values.size(); ++value) {
            const QString &cell = printed.cells[row][value];
            if (isOfShares ? !probabilityIn(cell) : !countIn(cell)) {
                const QString place = '(' + listed({printed.names[row], values[value]}) + ')';
                throw InputError(
                    cell.isEmpty()
                        ? Tr::tr("The table has no number for %1.").arg(place)
                        : Tr::tr("%1 takes a whole number from 0 up, not “%2”.").arg(place, shortened(cell)));
            }
            edits::paste({0, content.table.rowCount(), 1, 1}, {{printed.names[row], values[value], cell}})
                .change(content);
        }
        checkTotal(printed.names[row], printed.cells[row].value(values.size()),
                   sumOfCells(printed.cells[row].first(values.size())));
    }
    requireCounts(content.table);
    return content.table;
}

bool isInDoubt(const NamedRows &printed) {
    return printed.names.size() > 1 && printed.headings.size() > 1 &&
           std::max(printed.names.size(), printed.headings.size()) <= mostTwoWayValues &&
           std::ranges::none_of(printed.names, looksLikeNumber) &&
           (cellsThat(printed, isCountCell) == cellCount(printed) ||
            cellsThat(printed, [](const QString &cell) { return probabilityIn(cell).has_value(); }) ==
                cellCount(printed));
}

} // namespace

bool readPrintedLayout(const std::optional<NamedRows> &printed, const ReadOptions &options,
                       OpenedSource &opened) {
    // Whoever says what the columns hold takes them for columns.
    const bool isOpen = printed && !options.layout && options.kinds.isEmpty() && !options.withoutClass &&
                        (options.classColumn.isEmpty() || !findName(printed->headings, options.classColumn));
    opened.layout = (isOpen ? plainLayout(*printed) : options.layout).value_or(TableLayout::Rows);
    if (opened.layout == TableLayout::Rows || options.withoutClass) {
        opened.isLayoutInDoubt = isOpen && isInDoubt(*printed);
        if (opened.isLayoutInDoubt) {
            opened.notices.append(
                {"maybe-two-way", Tr::tr("Each line is read as one example. It could also be a two-way "
                                         "table, a summary by class or a Bayes table (--table).")});
        }
        return false;
    }
    if (!printed) {
        throw InputError(Tr::tr("That reading needs a small table with a line of headings, and a different "
                                "name at the start of each line."));
    }

    opened.notices.removeIf([](const Notice &notice) { return notice.code == u"total-row"; });
    if (opened.layout == TableLayout::Probabilities) {
        opened.content.table = readBayesTable(*printed, opened.notices);
    } else {
        const bool isTwoWay = opened.layout == TableLayout::TwoWay;
        const NamedRows lines = withoutLineOfSums(*printed, options.layout.has_value(), opened.notices);
        opened.content.table = isTwoWay ? readTwoWay(lines) : readSummary(lines, opened.notices);
        checkLastLine(lines);
        opened.content.settings.smoothing = isTwoWay ? Smoothing() : Smoothing::usual(ZeroRule::None);
        opened.notices << (isTwoWay
                               ? Notice{"two-way-table",
                                        isJoint(lines)
                                            ? Tr::tr("Read as a two-way table: each cell is the probability "
                                                     "of both values.")
                                            : Tr::tr("Read as a two-way table: each cell counts "
                                                     "the cases that have both values.")}
                               : Notice{"summary-table",
                                        Tr::tr("Read as a summary by class: each cell counts the cases of "
                                               "that class with “yes”, out of the total at the end.")});
    }
    applyColumnChoices(opened, options);
    return true;
}

} // namespace bayesboard
