#pragma once

#include "model/lesson/walkthrough.h"

#include <QSplitter>

namespace bayesboard {

class BoardCard;
class CaseCard;
class LikelihoodCard;
class TrainingCard;

/// The data on the left, and on the right the question, the board and the charts.
class NaiveBayesPage : public QWidget {
    Q_OBJECT

public:
    explicit NaiveBayesPage(Walkthrough &walkthrough, QWidget *parent = nullptr);

    TrainingCard &training() const { return *m_training; }
    CaseCard &newCase() const { return *m_case; }
    BoardCard &board() const { return *m_board; }
    /// Gives the keys to the next panel (1) or the one before (-1).
    void focusNextPanel(int direction);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *assembleWorking();
    void followChange(Change change);
    void shareHeight();

    Walkthrough &m_walkthrough;
    TrainingCard *m_training;
    LikelihoodCard *m_likelihoods;
    CaseCard *m_case;
    BoardCard *m_board;
    QWidget *m_charts;
    QSplitter *m_data;
    QSplitter *m_working;
    /// Once the user has dragged a divider, it stays where it was put.
    bool m_dataDragged = false;
    bool m_workingDragged = false;
};

} // namespace bayesboard
