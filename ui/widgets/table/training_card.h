#pragma once

#include "model/explain/solution/step_player.h"
#include "ui/widgets/table/table_card.h"

class QMenu;

namespace bayesboard {

class CellCommands;

class ColumnCommands;
class TableCommands;
class TrainingView;
class ValueCommands;

/// The training table with its menus.
class TrainingCard : public TableCard {
    Q_OBJECT

public:
    explicit TrainingCard(StepPlayer &player, QWidget *parent = nullptr);

    TrainingView &view() const { return *m_view; }
    CellCommands &cellCommands() const { return *m_cells; }
    void fillMenu(QMenu &menu) const;
    int fitRows(int room) override;

private:
    void refresh();
    void showSums();
    void showColumnMenu(int column, QPoint globalPosition);
    void showRowMenu(QPoint position);
    void showCellMenu(QPoint position);
    QMenu &newPopup();

    TrainingView *m_view;
    StepPlayer &m_player;
    QLabel *m_sums;

    CellCommands *m_cells;
    TableCommands *m_rows;
    ColumnCommands *m_columns;
    ValueCommands *m_values;
};

} // namespace bayesboard
