#include "model/table/table.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/table/each_column.h"

#include <QLocale>
#include <algorithm>

namespace bayesboard {

Table::Table() : m_columns(1) {
    m_columns.first().name = Tr::tr("Class");
    insertColumn(0);
    insertColumn(1);
}

Table::Table(QList<Column> columns, int classIndex, Basis basis)
    : m_columns(std::move(columns)), m_basis(basis) {
    setClassIndex(classIndex);
    m_rowsOn = ChunkedList<bool>::generate(classColumn().codes().size(), [](int) { return true; });
}

bool Table::holdsProbabilities() const {
    const std::optional<int> weights = countColumn();
    return m_basis == Basis::Probabilities || (weights && column(*weights).kind == ColumnKind::Probability);
}

QStringList Table::columnNames() const {
    QStringList names;
    for (const Column &each : m_columns) {
        names << each.name;
    }
    return names;
}

int Table::columnNamed(const QString &typed) const {
    const QStringList names = columnNames();
    if (const std::optional<int> index = findName(names, typed)) {
        return *index;
    }
    throw InputError(
        Tr::tr("There is no column “%1”. The columns are: %2.").arg(shortened(typed), listed(names)));
}

void Table::setClassIndex(int index) {
    m_classIndex = index;
    m_columns[index].kind = ColumnKind::Category;
    m_columns[index].switchedOn = true;
}

bool Table::isAttribute(int index) const {
    return index != m_classIndex && column(index).switchedOn && !column(index).weighsRows();
}

QList<int> Table::attributes() const {
    QList<int> indexes;
    for (int index = 0; index < columnCount(); ++index) {
        if (isAttribute(index)) {
            indexes << index;
        }
    }
    return indexes;
}

std::optional<int> Table::countColumn() const {
    const auto found = std::ranges::find_if(m_columns, &Column::weighsRows);
    return found != m_columns.end() && found->switchedOn ? std::optional<int>(found - m_columns.begin())
                                                         : std::nullopt;
}

void Table::setKind(int index, ColumnKind kind) {
    if (index == m_classIndex) {
        return;
    }
    m_columns[index].kind = kind;
    for (int other = 0; other < columnCount() && column(index).weighsRows(); ++other) {
        if (other != index && column(other).weighsRows()) {
            m_columns[other].kind = ColumnKind::Number;
        }
    }
}

void Table::appendBlankRows(int count) {
    checkTableSize(qint64{rowCount()} + count, columnCount());
    for (Column &each : m_columns) {
        each.appendBlankRows(count);
    }
    for (int i = 0; i < count; ++i) {
        m_rowsOn.append(true);
    }
}

void Table::arrangeRows(const Arrangement &order) {
    checkTableSize(order.size(), columnCount());
    Column *columns = m_columns.data();
    forEachColumn(columnCount(), rowCount(), [&](int index) { columns[index].arrangeRows(order); });
    m_rowsOn = order.applyTo(m_rowsOn, true);
}

void Table::insertColumn(int index) {
    checkTableSize(rowCount(), columnCount() + 1);
    const QStringList taken = columnNames();
    Column added;
    for (int number = columnCount(); added.name.isEmpty() || taken.contains(added.name); ++number) {
        added.name = Tr::tr("Attribute %1").arg(number);
    }
    added.appendBlankRows(rowCount());
    m_columns.insert(index, added);
    if (index <= m_classIndex) {
        ++m_classIndex;
    }
}

void Table::renameColumn(int index, const QString &name) {
    const QString clean = cleanName(name);
    if (clean.isEmpty()) {
        throw InputError(Tr::tr("A column needs a name."));
    }
    if (clean != column(index).name && columnNames().contains(clean)) {
        throw InputError(Tr::tr("There is already a column called “%1”.").arg(shortened(clean)));
    }
    m_columns[index].name = clean;
}

void Table::moveColumn(int from, int to) {
    const QString className = classColumn().name;
    m_columns.move(from, to);
    m_classIndex = static_cast<int>(columnNames().indexOf(className));
}

void Table::removeColumn(int index) {
    if (columnCount() == 1) {
        throw InputError(Tr::tr("A table needs at least one column, for the class."));
    }
    m_columns.removeAt(index);
    if (index == m_classIndex) {
        setClassIndex(columnCount() - 1);
    } else if (index < m_classIndex) {
        --m_classIndex;
    }
}

void checkTableSize(qint64 rows, qint64 columns) {
    if (rows > limits::rows) {
        throw InputError(Tr::tr("A table can have at most %L1 rows.").arg(limits::rows));
    }
    if (columns > limits::columns) {
        throw InputError(Tr::tr("A table can have at most %L1 columns.").arg(limits::columns));
    }
    if (rows * columns > limits::cells) {
        throw InputError(Tr::tr("A table can have at most %L1 cells.").arg(limits::cells));
    }
}

void checkClassCount(const Table &table) {
    const Column &classes = table.classColumn();
    if (classes.labels().size() > limits::classes) {
        const QLocale locale;
        throw InputError(
            Tr::tr("“%1” has %2 different values, and there can be at most %3 classes. Choose another "
                   "column as the class.")
                .arg(shortened(classes.name), locale.toString(classes.labels().size()),
                     locale.toString(limits::classes)));
    }
}

} // namespace bayesboard
