#include "model/io/import/count_column.h"

#include "model/base/decimal.h"
#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/table/number_spelling.h"
#include "model/table/row_counts.h"
#include <QRegularExpression>
#include <QSet>

namespace bayesboard {

namespace {

bool isCalledLikeCount(const QString &name) {
    static const QRegularExpression usual(
        R"(^(counts?|cnt|freq\.?|frequency|frequencies|n|tally|cases|(number|no\.?|#) of (cases|rows|records|observations|people))"
        R"(|anzahl|häufigkeit|effectifs?|frecuencia|[计計][数數]|[次人个個频頻例][数數]|[频頻]次|[数數]量)$)",
        QRegularExpression::CaseInsensitiveOption);
    return usual.match(name).hasMatch();
}

bool isChosen(const Table &table, int column, const ReadOptions &options) {
    const QStringList names = table.columnNames();
    QStringList chosen = options.kinds.keys() + options.ignored + QStringList{options.classColumn};
    for (const QString &text : options.given) {
        chosen << splitAfterName(text, names).first;
    }
    return std::ranges::any_of(chosen, [&](const QString &name) { return findName(names, name) == column; });
}

bool othersAreDistinctCategories(const Table &table, int column) {
    for (int other = 0; other < table.columnCount(); ++other) {
        if (other != column && table.column(other).switchedOn &&
            table.column(other).kind != ColumnKind::Category) {
            return false;
        }
    }
    QSet<QList<Code>> seen;
    for (int row = 0, rowsOn = 0; row < table.rowCount(); ++row) {
        if (!table.rowsOn()[row]) {
            continue;
        }
        QList<Code> cells;
        for (int other = 0; other < table.columnCount(); ++other) {
            cells << (other == column ? 0 : table.column(other).codes()[row]);
        }
        if (seen << cells; seen.size() < ++rowsOn) {
            return false;
        }
    }
    return table.columnCount() > 1;
}

std::optional<Notice> guessProbabilityColumn(Table &table, const ReadOptions &options) {
    static const QRegularExpression usual(
        R"(^(p|pr|prob\.?|(joint )?probability|p\(.*\)|([联聯]合)?[概機]率)$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto index = static_cast<int>(table.columnNames().lastIndexOf(usual));
    if (index < 0 || table.countColumn() || isChosen(table, index, options) ||
        !othersAreDistinctCategories(table, index)) {
        return std::nullopt;
    }
    Table joint = table;

    joint.editColumn(index).kind = ColumnKind::Probability;
    joint.editColumn(index).switchedOn = true;
    const RowCounts counts(joint);
    qint64 sum = 0;
    for (int row = 0; row < table.rowCount(); ++row) {
        sum += counts.of(row);
    }
    if (2 * counts.badRows().size() > table.rowCount() ||
        5 * std::abs(sum - counts.scale()) > counts.scale()) {
        return std::nullopt;
    }
    requireCounts(joint);
    const QString name = shortened(table.column(index).name);
    if (sum != counts.scale()) {
        throw InputError(Tr::tr("The probabilities under “%1” add up to %2, and those of a joint table must "
                                "add up to 1. Mend them, or read the column as numbers (--number).")
                             .arg(name, counts.textOf(sum)));
    }
    table = joint;
    return Notice{"probability-column",
                  Tr::tr("This is a joint table: “%1” has the probability of each line.").arg(name)};
}

} // namespace

Notices guessCountColumn(Table &table, const ReadOptions &options) {
    if (const std::optional<Notice> joint = guessProbabilityColumn(table, options)) {
        return {*joint};
    }
    for (int index = table.countColumn() ? -1 : table.columnCount() - 1; index >= 0; --index) {
        const Column column = table.column(index);
        if (!isCalledLikeCount(column.name) || !column.switchedOn || isChosen(table, index, options)) {
            continue;
        }
        // A few whole numbers are taken for categories at first, so the kind does not tell.
        // A slip in a few cells does not make it a category, so that the slip can be named.
        const QStringList labels = column.labelTexts();
        const auto isNumber = [](const QString &label) { return plainNumber(label).has_value(); };
        const auto isCount = [](const QString &label) { return countIn(label).has_value(); };
        if (labels.isEmpty() || (column.kind != ColumnKind::Number &&
                                 2 * std::ranges::count_if(labels, isNumber) < labels.size())) {
            continue;
        }
        const bool isPlain = othersAreDistinctCategories(table, index);
        // "n" is as often a measurement, and gets the benefit of any doubt.
        if (column.name.compare(u"n", Qt::CaseInsensitive) == 0 &&
            !(isPlain && std::ranges::all_of(labels, isCount))) {
            continue;
        }
        if (!isPlain) {
            return {{"maybe-counts", Tr::tr("“%1” is read as an attribute. If it says how many rows each "
                                            "line stands for, choose Holds Counts under its name (--counts).")
                                         .arg(shortened(column.name))}};
        }
        table.editColumn(index).kind = ColumnKind::Count;
        return {{"count-column",
                 Tr::tr("Each line stands for as many rows as “%1” says.").arg(shortened(column.name))}};
    }
    return {};
}

void requireCounts(const Table &table) {
    const RowCounts counts(table);
    if (counts.badRows().isEmpty()) {
        return;
    }
    const int row = counts.badRows().first();
    const Column &column = table.column(table.countColumn().value_or(0));
    const QString cell = shortened(column.text(row));
    const QString number = QString::number(row + 1);
    if (cell.isEmpty()) {
        throw InputError(Tr::tr("Row %1 has no number under “%2”. Give one, or 0 if the line never occurs.")
                             .arg(number, shortened(column.name)));
    }
    if (column.kind == ColumnKind::Probability) {
        throw InputError(Tr::tr("“%1” in row %2 of “%3” is not a probability of up to 12 decimal places.")
                             .arg(cell, number, shortened(column.name)));
    }
    if (countIn(column.text(row))) {
        throw InputError(Tr::tr("Counts may add up to %L1 at most.").arg(limits::countedRows));
    }
    throw InputError(Tr::tr("“%1” in row %2 of “%3” is not a count. Give a whole number from 0 to "
                            "%4, or read the column as numbers (--number).")
                         .arg(cell, number, shortened(column.name), QLocale().toString(limits::countedRows)));
}

} // namespace bayesboard
