#pragma once

#include "model/table/row_condition.h"
#include <QAbstractTableModel>

namespace bayesboard {

/// What the item models say beyond text. A role that does not apply is an invalid QVariant.
enum ItemRole {
    /// int: the class that colours the item.
    ClassStyleRole = Qt::UserRole,
    /// Light
    LightRole,
    /// bool: takes no part in the counts.
    LeftOutRole,
    /// QString: under a column's name, or before a likelihood's value.
    CaptionRole,
    /// bool: the value is the case's.
    InCaseRole,
    /// bool: the first row of an attribute.
    StartsGroupRole,
    /// bool: the last edit changed this number.
    ChangedRole,
    /// double: from 0 to 1, for a bar behind the number.
    ShareRole,
    /// QString: why the cell cannot be used.
    ProblemRole,
    /// Entry
    EntryRole,
    /// QString: what to type into an empty cell.
    PlaceholderRole,
};

/// What a cell holds, in a table that is typed as a book prints it.
enum class Entry { Name, Typed, WorkedOut };

/// A table model that is refreshed as a whole, but without the reset that would lose a view's place.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : m_columns;
    }

    /// Whether a refresh is on its way to the views, during which their current cell may jump.
    bool isRefreshing() const { return m_refreshing; }

signals:
    /// After the last of the signals by which a refresh reaches the views.
    void refreshed();

protected:
    /// Call once the new data is in place. Until it returns, data() may be asked for cells that have gone.
    void announce(int rows, int columns);
    void announceLight();

private:
    int m_rows = 0;
    int m_columns = 0;
    bool m_refreshing = false;
};

} // namespace bayesboard
