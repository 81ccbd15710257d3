#pragma once

#include "model/explain/board/board.h"
#include "model/explain/solution/step_player.h"
#include "ui/widgets/common/card.h"

#include <QPushButton>

namespace bayesboard {

class BoardView;
class StepControls;

/// The current step: its title, the board, its sentence and the controls.
class BoardCard : public Card {
    Q_OBJECT

public:
    explicit BoardCard(StepPlayer &player, QWidget *parent = nullptr);

    QList<QAction *> stepActions() const;

signals:
    void factorOpened(const bayesboard::RowCondition &source);

private:
    void showStep();
    void showChange(Change change);
    void showPointed();
    void showWords();

    StepPlayer &m_player;
    QLabel *m_title;
    QPushButton *m_terms;
    BoardView *m_view;
    QLabel *m_sentence;
    QPushButton *m_remedy;
    StepControls *m_controls;
};

} // namespace bayesboard
