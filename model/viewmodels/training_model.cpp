#include "model/viewmodels/training_model.h"

#include "model/base/tr.h"
#include "model/lesson/table_edits.h"
#include "model/table/number_spelling.h"

#include "model/table/row_counts.h"
#include <algorithm>

namespace bayesboard {

TrainingModel::TrainingModel(StepPlayer &player, QObject *parent) : GridModel(parent), m_player(player) {
    connect(&player, &StepPlayer::lessonChanged, this, &TrainingModel::refresh);
    connect(&player.lesson(), &Lesson::counting, this, &TrainingModel::refresh);
    connect(&player, &StepPlayer::stepped, this, &TrainingModel::relight);
    connect(&player, &StepPlayer::pointedChanged, this, &TrainingModel::relight);
    refresh();
}

QVariant TrainingModel::data(const QModelIndex &index, int role) const {
    const int row = index.row();
    if (!index.isValid() || row >= m_table.rowCount() || index.column() >= m_table.columnCount()) {
        return {};
    }
    const Column &column = m_table.column(index.column());
    const Code classCode = m_table.classColumn().codes()[row];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return column.text(row);
    case ClassStyleRole:
        return classCode == unknownCode ? QVariant() : m_table.classColumn().labels().style(classCode);
    case LightRole:
        return QVariant::fromValue(lightAt(m_lit, m_table, row, index.column()));
    case LeftOutRole:
        return !m_table.rowsOn()[row] || !column.switchedOn;
    case ProblemRole:
        if (column.kind == ColumnKind::Count && column.codes()[row] != unknownCode &&
            !countIn(column.text(row))) {
            return Tr::tr("This is not a whole number from 0 up, so the line is left out.");
        }
        if (column.kind == ColumnKind::Probability && column.codes()[row] != unknownCode &&
            !probabilityIn(column.text(row))) {
            return Tr::tr("This is not a number from 0 to 1, so the line is left out.");
        }
        return column.kind == ColumnKind::Number && column.codes()[row] != unknownCode &&
                       !plainNumber(column.text(row))
                   ? Tr::tr("This is not a number, so it counts as unknown.")
                   : QVariant();
    default:
        return {};
    }
}

QVariant TrainingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        const bool exists = section >= 0 && section < m_table.rowCount();
        if (role == LeftOutRole && exists) {
            return !m_table.rowsOn()[section];
        }
        if (role == ClassStyleRole) {
            return data(index(section, 0), role);
        }
        return role == Qt::DisplayRole ? (exists ? QString::number(section + 1) : "+") : QVariant();
    }
    if (section < 0 || section >= m_table.columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return m_table.column(section).name;
    case CaptionRole:
        return caption(section);
    case LeftOutRole:
        return !m_table.column(section).switchedOn;
    default:
        return {};
    }
}

Qt::ItemFlags TrainingModel::flags(const QModelIndex &index) const {
    return index.isValid() ? GridModel::flags(index) | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool TrainingModel::setData(const QModelIndex &index, const QVariant &value, int role) {
    return index.isValid() && role == Qt::EditRole &&
           m_player.lesson().attempt(edits::setCell(index.row(), index.column(), value.toString()));
}

QList<QStringList> TrainingModel::block(const QRect &range) const {
    QList<QStringList> rows;
    for (int row = range.top(); row <= std::min(range.bottom(), m_table.rowCount() - 1); ++row) {
        QStringList &cells = rows.emplace_back();
        for (int column = range.left(); column <= range.right(); ++column) {
            cells << m_table.column(column).text(row);
        }
    }
    return rows;
}

void TrainingModel::refresh() {
    m_table = m_player.lesson().latest().table;
    m_lit = litRows();
    announce(m_table.rowCount() + 1, m_table.columnCount());
}

void TrainingModel::relight() {
    m_lit = litRows();
    announceLight();
}

QList<RowCondition> TrainingModel::litRows() const {
    return m_player.lesson().isCounting() ? QList<RowCondition>() : m_player.lit();
}

QString TrainingModel::caption(int column) const {
    if (column == m_table.classIndex()) {
        return Tr::tr("class");
    }
    if (!m_table.column(column).switchedOn) {
        return Tr::tr("switched off");
    }
    switch (m_table.column(column).kind) {
    case ColumnKind::Number:
        return m_table.column(column).cuts.isEmpty() ? Tr::tr("number") : Tr::tr("ranges");
    case ColumnKind::Text:
        return Tr::tr("text");
    case ColumnKind::Count:
        return Tr::tr("count");
    case ColumnKind::Probability:
        return Tr::tr("probability", "a kind of column");
    case ColumnKind::Category:
        break;
    }
    return Tr::tr("category");
}

} // namespace bayesboard
