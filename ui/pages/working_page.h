#pragma once

#include "model/lesson/walkthrough.h"

#include <QWidget>

namespace bayesboard {

class BoardCard;
class CaseCard;
class TrainingCard;

/// A page on which the table and the case can be edited beside the board. Subclasses place the cards.
class WorkingPage : public QWidget {
    Q_OBJECT

public:
    TrainingCard &training() const { return *m_training; }
    CaseCard &newCase() const { return *m_case; }
    BoardCard &board() const { return *m_board; }

    /// Gives the keys to the next panel (1) or the one before (-1).
    void focusNextPanel(int direction);

protected:
    explicit WorkingPage(Walkthrough &walkthrough);

    Walkthrough &walkthrough() const { return m_walkthrough; }
    /// In the order of F6, ending with the board.
    virtual QList<QWidget *> panels() const;
    /// Shares out the room, whenever it or the lesson changes.
    virtual void arrange() = 0;

    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void followChange(Change change);

    Walkthrough &m_walkthrough;
    TrainingCard *m_training;
    CaseCard *m_case;
    BoardCard *m_board;
};

} // namespace bayesboard
