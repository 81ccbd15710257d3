#pragma once

#include "model/lesson/edit.h"

#include <QRect>

namespace bayesboard::edits {

// A range of cells is a QRect with columns along x. Lists of rows are in ascending order.

/// Writing just below the last row adds a row.
Edit setCell(int row, int column, const QString &text);
/// The block goes to the top left of `target`, and the table grows to fit. A single cell fills `target`.
Edit paste(const QRect &target, const QList<QStringList> &block);
Edit clearCells(const QList<QRect> &ranges);
Edit cut(const QRect &range);

Edit insertRows(int before, int count);
Edit removeRows(const QList<int> &rows);
/// Moves the rows one place up (-1) or down (1).
Edit moveRows(const QList<int> &rows, int direction);
Edit switchRows(const QList<int> &rows, bool on);
/// Keeps the order within each class. Rows without a class go last.
Edit groupByClass();

Edit insertColumn(int before);
Edit removeColumns(const QList<int> &columns);
Edit moveColumn(int from, int to);
Edit renameColumn(int column, const QString &name);
Edit switchColumn(int column, bool on);
Edit setClassColumn(int column);
Edit setColumnKind(int column, ColumnKind kind);
/// With no cuts, the column goes back to bell curves.
Edit cutColumn(int column, const QList<double> &cuts);

/// In every row, and in the case and the priors too.
Edit renameValue(int column, Code value, const QString &text);
Edit declareValue(int column, const QString &text);
Edit undeclareValue(int column, Code value);

} // namespace bayesboard::edits
