#include "model/files/import/column_choices.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/files/import/doubts.h"
#include "model/files/read_errors.h"
#include "model/table/names.h"

namespace bayesboard {
namespace {

/// In a category, "1" and "1.0" are one value.
void mergeEqualNumbers(Column &column) {
    QHash<QString, Code> firstOfKey;
    QList<Code> kept;
    for (const QString &text : column.labelTexts()) {
        const QString key = categoryKey(text);
        kept << firstOfKey.value(key, kept.size());
        firstOfKey.insert(key, kept.last());
    }
    if (firstOfKey.size() == kept.size()) {
        return;
    }
    ChunkedList<Code> codes;
    for (int row = 0; row < column.codes().size(); ++row) {
        codes.append(column.codes()[row] == unknownCode ? unknownCode : kept.at(column.codes()[row]));
    }
    Column merged(column.labels(), std::move(codes));
    merged.name = column.name;
    column = std::move(merged);
}

void useColumnAs(Column &column, ColumnKind kind) {
    if (kind == ColumnKind::Category && column.kind != kind) {
        mergeEqualNumbers(column);
    }
    column.kind = kind;
    column.switchedOn = true;
}

void applyKindsAndSwitches(Table &table, const ReadOptions &options) {
    for (const auto &[name, kind] : options.kinds.asKeyValueRange()) {
        useColumnAs(table.editColumn(table.columnNamed(name)), kind);
    }
    for (const QString &name : options.ignored) {
        table.editColumn(table.columnNamed(name)).switchedOn = false;
    }
}

bool isIgnoredByUser(const Table &table, int index, const ReadOptions &options) {
    return std::ranges::any_of(options.ignored,
                               [&](const QString &name) { return table.columnNamed(name) == index; });
}

void makeClass(Table &table, int index, const ReadOptions &options) {
    if (isIgnoredByUser(table, index, options)) {
        throw InputError(Tr::tr("“%1” is the class, so it cannot be ignored. Choose another class first.")
                             .arg(shortened(table.column(index).name)));
    }
    useColumnAs(table.editColumn(index), ColumnKind::Category);
    table.setClassIndex(index);
    try {
        checkClassCount(table);
    } catch (const InputError &error) {
        throw ClassNeeded(error.message(), table.columnNames());
    }
}

int guessedClass(const Table &table, int last, const ReadOptions &options) {
    constexpr int mostNumberClasses = 20;
    while (last > 0 && isIgnoredByUser(table, last, options)) {
        --last;
    }
    const Column &column = table.column(last);
    if (column.kind == ColumnKind::Category ||
        (column.kind == ColumnKind::Number && column.labels().size() <= mostNumberClasses)) {
        return last;
    }
    for (int index = last - 1; index >= 0; --index) {
        if (const Column &other = table.column(index);
            other.kind == ColumnKind::Category && other.switchedOn && !other.labels().isEmpty()) {
            return index;
        }
    }
    if (table.columnCount() == 1) {
        throw ClassNeeded(oneColumnMessage(), table.columnNames());
    }
    throw ClassNeeded(Tr::tr("No column holds categories that could be the class. Choose the class (--class) "
                             "among: %1.")
                          .arg(listed(table.columnNames())),
                      table.columnNames());
}

} // namespace

void applyColumnChoices(Table &table, const ReadOptions &options) {
    applyKindsAndSwitches(table, options);
    makeClass(table,
              options.classColumn.isEmpty() ? table.classIndex() : table.columnNamed(options.classColumn),
              options);
}

Table tableWithClass(QList<Column> columns, const ReadOptions &options, Notices &notices, int marginColumns) {
    checkTableSize(columns.first().codes().size(), columns.size());
    // A table is never without a class, so the first column stands in until the real one is known.
    const Column first = columns.first();
    Table table(std::move(columns), 0);
    table.editColumn(0) = first;
    applyKindsAndSwitches(table, options);
    if (options.withoutClass) {
        return table;
    }

    const bool named = !options.classColumn.isEmpty();
    const int last = table.columnCount() - 1;
    const int index =
        named ? table.columnNamed(options.classColumn) : guessedClass(table, last - marginColumns, options);
    makeClass(table, index, options);
    if (!named && index != last) {
        notices.append({"class-guessed",
                        Tr::tr("“%1” was taken as the class, since the last column, “%2”, does not suit.")
                            .arg(shortened(table.classColumn().name), shortened(table.column(last).name))});
    }
    return table;
}

} // namespace bayesboard
