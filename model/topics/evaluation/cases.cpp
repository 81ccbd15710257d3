#include "model/topics/evaluation/cases.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/import/column_names.h"
#include "model/io/import/equal_labels.h"
#include "model/table/number_spelling.h"

#include <QDir>
#include <QFileInfo>

#include "model/io/import/count_column.h"
#include <algorithm>

namespace bayesboard {
namespace {

/// For each training column, the column of `read` with its name.
QList<std::optional<int>> matchedColumns(const Table &read, const Table &training) {
    const QStringList names = read.columnNames();
    const QStringList own = training.columnNames();
    QList<std::optional<int>> places;
    for (const QString &name : own) {
        const std::optional<int> place = findName(names, name);
        const bool isAnothers = place && names[*place] != name && own.contains(names[*place]);
        places << (isAnothers ? std::nullopt : place);
    }
    return places;
}

bool hasAnAttribute(const Table &read, const Table &training) {
    const QList<std::optional<int>> places = matchedColumns(read, training);
    for (int column = 0; column < training.columnCount(); ++column) {
        if (training.isAttribute(column) && places[column]) {
            return true;
        }
    }
    return false;
}

/// Values match as they do in a query, regardless of case unless that is ambiguous. New ones go last.
Column recodedLike(const Column &model, const Column &source, QStringList &merges) {
    const auto looseKey = [](const QString &text) { return looseLabel(text).toCaseFolded(); };
    LabelList labels;
    QHash<QString, Code> exact;
    QHash<QString, Code> loose;
    int freeStyle = 0;
    const auto add = [&](const QString &text, int style) {
        const QString key = looseKey(text);
        loose.insert(key, loose.contains(key) ? unknownCode : labels.size());
        exact.insert(text, labels.size());
        labels.append({text, style, true});
        freeStyle = std::max(freeStyle, style + 1);
        return labels.size() - 1;
    };
    for (Code code = 0; code < model.labels().size(); ++code) {
        add(model.labels()[code].text, model.labels()[code].style);
    }
    QList<Code> newCodes;
    for (const QString &text : source.labelTexts()) {
        const Code code = exact.value(text, loose.value(looseKey(text), unknownCode));
        newCodes << (code == unknownCode ? add(text, freeStyle) : code);
        if (code != unknownCode && labels.text(code) != text) {
            merges << mergeExample(text, labels[code].text);
        }
    }
    ChunkedList<Code> codes;
    for (int row = 0; row < source.codes().size(); ++row) {
        codes.append(source.codes()[row] == unknownCode ? unknownCode : newCodes.at(source.codes()[row]));
    }
    return {labels, codes};
}

/// The cells of an attribute that take no part, and the first of them.
struct UnusableCells {
    int count = 0;
    int row = 0;
    int column = 0;
};

void findUnusable(UnusableCells &found, const Table &aligned, const Counts &counts, int index) {
    const Column &column = aligned.column(index);
    std::vector<bool> usable(column.labels().size());
    for (Code code = 0; code < column.labels().size(); ++code) {
        usable[code] = column.kind == ColumnKind::Number
                           ? column.labels().number(code).has_value()
                           : std::ranges::binary_search(counts.attributes[index].values(), code);
    }
    for (int row = 0; row < aligned.rowCount(); ++row) {
        if (const Code code = column.codes()[row];
            code != unknownCode && !usable[code] && found.count++ == 0) {
            found = {1, row, index};
        }
    }
}

Notices unusableCellNotices(const Table &aligned, const Table &training, const Counts &counts) {
    UnusableCells values;
    UnusableCells numbers;
    for (int index = 0; index < training.columnCount(); ++index) {
        if (const ColumnKind kind = training.column(index).kind;
            training.isAttribute(index) && kind != ColumnKind::Text) {
            findUnusable(kind == ColumnKind::Number ? numbers : values, aligned, counts, index);
        }
    }
    Notices notices;
    const auto tell = [&](const UnusableCells &cells, const QString &code, const QString &pattern) {
        if (const Column &column = aligned.column(cells.column); cells.count > 0) {
            notices.append({code, pattern.arg(shortened(column.name), shortened(column.text(cells.row)),
                                              QString::number(cells.row + 1))});
        }
    };
    tell(values, "unseen-value",
         Tr::tr(
             "%Ln cell(s) have a value that no counted row has and are left out, such as %1 = %2 in row %3.",
             nullptr, values.count));
    tell(numbers, "not-a-number",
         Tr::tr("%Ln cell(s) should be numbers and are left out, such as %1 = %2 in row %3.", nullptr,
                numbers.count));
    return notices;
}

Column alignedColumn(const Table &read, std::optional<int> place, const Column &model, QStringList &merges) {
    Column column;
    if (place) {
        column = read.column(*place);
    } else {
        column.appendBlankRows(read.rowCount());
    }
    if (model.kind == ColumnKind::Category) {
        column = recodedLike(model, column, merges);
    }
    column.name = model.name;
    column.kind = model.kind;
    column.switchedOn = model.switchedOn && (place || !model.weighsRows());
    return column;
}

/// A test whose classes are all spelt otherwise, as 0 and 1 for no and yes, would score 0 and tell nothing.
void requireKnownClass(const Table &aligned, const Table &training) {
    const Column &classes = aligned.classColumn();
    const int known = training.classColumn().labels().size();
    for (int row = 0; row < aligned.rowCount(); ++row) {
        if (aligned.isCounted(row) && classes.codes()[row] < known) {
            return;
        }
    }
    if (classes.labels().size() > known) {
        throw InputError(
            Tr::tr("None of its classes (%1) is one of the training table’s (%2). Spell them alike.")
                .arg(listed(classes.labelTexts().mid(known)), listed(training.classColumn().labelTexts())));
    }
}

/// Under a lone name each line is one cell, however many spaces and commas a message has.
bool isOneColumn(Origin origin, const Table &training) {
    origin.options.separator = '\t';
    origin.options.firstRows = 5;
    try {
        const Table start = origin.read().content.table;
        return start.columnCount() == 1 && hasAnAttribute(start, training);
    } catch (const InputError &) {
        return false; // the usual reading will tell what is wrong, if anything is
    }
}

OpenedSource readUnderNames(const Origin &origin, const Table &training, const Progress &progress) {
    Origin plain = origin;
    plain.options = {.encoding = origin.options.encoding,
                     .separator = origin.options.separator,
                     .header = true,
                     .sheet = origin.options.sheet,
                     .keepCase = true,
                     .missing = origin.options.missing,
                     .withoutClass = true};
    if (!plain.options.separator && isOneColumn(plain, training)) {
        plain.options.separator = '\t';
    }
    OpenedSource opened = plain.read(progress);
    if (!hasAnAttribute(opened.content.table, training)) {
        // A table without a header has the columns A, B, C…, and so may its cases.
        plain.options.header = false;
        if (OpenedSource bare = plain.read(progress); hasAnAttribute(bare.content.table, training)) {
            bare.notices << noHeaderNotice();
            return bare;
        }
    }
    return opened;
}

} // namespace

Cases alignCases(const Table &read, const Table &training, const Counts &counts, CaseClasses classes) {
    const QList<std::optional<int>> places = matchedColumns(read, training);
    QList<Column> columns;
    QStringList missing;
    QStringList merges;
    for (int index = 0; index < training.columnCount(); ++index) {
        columns << alignedColumn(read, places[index], training.column(index), merges);
        if (training.isAttribute(index) && !places[index]) {
            missing << training.column(index).name;
        }
    }
    if (!missing.isEmpty() && !hasAnAttribute(read, training)) {
        throw InputError(Tr::tr("None of its columns (%1) is named like an attribute (%2). Put the "
                                "attributes’ names in its first row.")
                             .arg(listed(read.columnNames()), listed(missing)));
    }
    if (classes == CaseClasses::Needed && !places[training.classIndex()]) {
        throw InputError(
            Tr::tr("It has no column “%1” to check the predictions against. Its columns are: %2.")
                .arg(shortened(training.classColumn().name), listed(read.columnNames())));
    }
    if (const std::optional<int> own = read.countColumn(); own && !places.contains(own)) {
        columns << read.column(*own);
    }
    Cases cases{read, Table(columns, training.classIndex())};
    if (columns.size() > training.columnCount()) {
        cases.aligned.setKind(training.columnCount(), ColumnKind::Count);
    }
    for (int row = 0; row < read.rowCount(); ++row) {
        cases.aligned.switchRow(row, read.rowsOn()[row]);
    }
    if (classes == CaseClasses::Needed) {
        requireCounts(cases.aligned);
        checkClassCount(cases.aligned);
        requireKnownClass(cases.aligned, training);
    }
    cases.notices << mergeNotices(merges);
    if (!missing.isEmpty()) {
        cases.notices.append(
            {"missing-columns", Tr::tr("These attributes have no column, and are unknown in every row: %1.")
                                    .arg(listed(missing))});
    }
    cases.notices << unusableCellNotices(cases.aligned, training, counts);
    return cases;
}

Cases readCases(const Origin &origin, const Table &training, const Counts &counts, CaseClasses classes,
                const Progress &progress) {
    OpenedSource opened = readUnderNames(origin, training, progress);
    // The kinds of the columns are the training table's, so what was guessed about them is beside the point.
    QStringList besideThePoint{"identifier-column", "one-column", "mostly-numbers", "hidden-columns"};
    if (classes == CaseClasses::Ignored) {
        besideThePoint << "hidden-rows" << "count-column" << "total-row"
                       << "repeated-header"; // every row gets its prediction
    }
    opened.notices.removeIf([&](const Notice &notice) { return besideThePoint.contains(notice.code); });
    try {
        Cases cases = alignCases(opened.content.table, training, counts, classes);
        cases.notices = opened.notices + cases.notices;
        for (Notice &notice : cases.notices) {
            notice.message = Tr::tr("%1: %2").arg(QFileInfo(origin.source).fileName(), notice.message);
        }
        return cases;
    } catch (const InputError &error) {
        throw InputError(Tr::tr("%1: %2").arg(QDir::toNativeSeparators(origin.source), error.message()));
    }
}

} // namespace bayesboard
