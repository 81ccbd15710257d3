#pragma once

#include "model/explain/solution/step_player.h"
#include "model/viewmodels/grid_model.h"

#include <QRect>

namespace bayesboard {

/// The training table, with a blank last row that adds a row when it is typed in.
class TrainingModel : public GridModel {
    Q_OBJECT

public:
    explicit TrainingModel(StepPlayer &player, QObject *parent = nullptr);

    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// The cells of a range, with columns along x, and without the blank last row.
    QList<QStringList> block(const QRect &range) const;

private:
    void refresh();
    void relight();
    /// None while the numbers are still those of an earlier table.
    QList<RowCondition> litRows() const;

    QString caption(int column) const;

    StepPlayer &m_player;
    Table m_table;
    QList<RowCondition> m_lit;
};

} // namespace bayesboard
