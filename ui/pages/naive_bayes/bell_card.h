#pragma once

#include "model/explain/solution/step_player.h"
#include "ui/widgets/common/card.h"

class QMenu;
class QPushButton;

namespace bayesboard {

class CurvePlot;
class EstimatesMenu;

/// The bell curves of one number attribute: that of the current step, or the one chosen. Dragging along them
/// changes the case. Hidden while the lesson has no such attribute.
class BellCard : public Card {
    Q_OBJECT

public:
    BellCard(StepPlayer &player, QWidget *parent);

    int column() const { return m_column; }

private:
    void refresh();
    void fillMenu();
    void moveCase(double position, int gesture);

    StepPlayer &m_player;
    CurvePlot *m_plot;
    EstimatesMenu *m_estimates;
    QMenu *m_menu;
    QPushButton *m_chooser;
    int m_column = 0;
};

} // namespace bayesboard
