#include "model/viewmodels/grid_model.h"

namespace bayesboard {

void GridModel::announce(int rows, int columns) {
    m_refreshing = true;
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (columns < m_columns) {
        beginRemoveColumns({}, columns, m_columns - 1);
        m_columns = columns;
        endRemoveColumns();
    } else if (columns > m_columns) {
        beginInsertColumns({}, m_columns, columns - 1);
        m_columns = columns;
        endInsertColumns();
    }
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (rows > 0 && columns > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, columns - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columns - 1);
        // A header walks through every row that is named here, so views repaint the others on refreshed().
        emit headerDataChanged(Qt::Vertical, rows - 1, rows - 1);
    }
    m_refreshing = false;
    emit refreshed();
}

void GridModel::announceLight() {
    if (m_rows > 0 && m_columns > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1), {LightRole});
    }
}

} // namespace bayesboard
