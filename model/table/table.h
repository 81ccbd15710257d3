#pragma once

#include "model/table/column.h"
#include <optional>

namespace bayesboard {

/// What the estimates come from. Without rows, the labels are declared and the columns hold given numbers.
enum class Basis {
    Rows,
    Summary, ///< the counts of each class and of each value within it
    Probabilities,
};

/// The training table: a value that is cheap to copy. It has at least one column, its columns have
/// distinct names and equal lengths, and exactly one of them is the class.
class Table {
public:
    /// No rows, two attributes and a class: what File › New starts with.
    Table();
    Table(QList<Column> columns, int classIndex, Basis basis = Basis::Rows);

    Basis basis() const { return m_basis; }
    bool isGiven() const { return m_basis != Basis::Rows; }
    /// Given or joint ones, which are never smoothed.
    bool holdsProbabilities() const;

    int rowCount() const { return m_rowsOn.size(); }
    int columnCount() const { return static_cast<int>(m_columns.size()); }
    const Column &column(int index) const { return m_columns.at(index); }
    /// For changing cells, labels, kind and switch. Names and rows change through the table.
    Column &editColumn(int index) { return m_columns[index]; }
    QStringList columnNames() const;
    /// The column that a user names, or an InputError that lists the columns.
    int columnNamed(const QString &typed) const;

    int classIndex() const { return m_classIndex; }
    const Column &classColumn() const { return column(m_classIndex); }
    /// Also makes the column a category and switches it on.
    void setClassIndex(int index);
    /// Whether the classifier uses the column: it is switched on, and holds neither the class nor counts.
    bool isAttribute(int index) const;
    QList<int> attributes() const;
    /// The column that is switched on and weighs the rows, if one is.
    std::optional<int> countColumn() const;
    /// Only one column can weigh the rows, so any other that does becomes numbers. The class stays a
    /// category.
    void setKind(int index, ColumnKind kind);

    const ChunkedList<bool> &rowsOn() const { return m_rowsOn; }
    void switchRow(int row, bool on) { m_rowsOn.set(row, on); }
    /// Whether the row is switched on and has a class. Its count may still be 0.
    bool isCounted(int row) const { return m_rowsOn[row] && classColumn().codes()[row] != unknownCode; }

    void appendBlankRows(int count);
    /// A row that is added is blank.
    void arrangeRows(const Arrangement &order);

    /// Inserts an empty category column called "Attribute N".
    void insertColumn(int index);
    void renameColumn(int index, const QString &name);
    void moveColumn(int from, int to);
    /// If it was the class, the last column becomes the class.
    void removeColumn(int index);

    bool operator==(const Table &) const = default;

private:
    friend class TablePatch;

    QList<Column> m_columns;
    ChunkedList<bool> m_rowsOn;
    int m_classIndex = 0;
    Basis m_basis = Basis::Rows;
};

/// Throws an InputError that names the limit which a table of this size would pass.
void checkTableSize(qint64 rows, qint64 columns);

/// Throws an InputError if the class column has more values than there may be classes.
void checkClassCount(const Table &table);

} // namespace bayesboard
