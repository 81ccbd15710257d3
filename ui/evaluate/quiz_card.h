#pragma once

#include "model/evaluation/measures_quiz.h"
#include "ui/common/card.h"

class QLineEdit;
class QPushButton;

namespace bayesboard {

/// Asks for one measure at a time, and lists those that are done.
class QuizCard : public Card {
    Q_OBJECT

public:
    explicit QuizCard(MeasuresQuiz &quiz, QWidget *parent = nullptr);

private:
    void refresh();

    MeasuresQuiz &m_quiz;
    QLabel *m_prompt;
    QLineEdit *m_answer;
    QPushButton *m_check;
    QPushButton *m_hint;
    QLabel *m_feedback;
    QLabel *m_solved;
    int m_shownCount = 0;
};

} // namespace bayesboard
