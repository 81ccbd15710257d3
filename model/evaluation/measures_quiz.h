#pragma once

#include "model/evaluation/evaluation.h"
#include "model/practice/marking.h"

namespace bayesboard {

/// A student's way from a confusion matrix to the accuracy, and the first classes' precision, recall and F1.
class MeasuresQuiz {
public:
    explicit MeasuresQuiz(const Evaluation &evaluation);

    int questionCount() const { return static_cast<int>(m_questions.size()); }
    int doneCount() const { return m_done; }
    bool isFinished() const { return m_done == questionCount(); }
    /// The question, or the summary at the end.
    Sentence prompt() const;
    /// About the last answer or hint.
    const Marking &feedback() const { return m_feedback; }
    /// A line for each measure that is done.
    QList<Sentence> solved() const;
    bool hasHinted() const { return m_hinted; }

    void answer(const QString &typed);
    /// First the definition, and then the answer.
    void takeHint();
    void restart();

private:
    struct Asked {
        Sentence name;
        Sentence definition;
        Ratio answer;
        /// Wrong answers that students often give, each with what to say to it.
        QList<std::pair<Ratio, Sentence>> slips;
    };

    void askAboutClass(const Confusion &matrix, int place, const Sentence &name);
    void moveOn();

    QList<Asked> m_questions;
    int m_done = 0;
    int m_unaided = 0;
    bool m_missed = false;
    bool m_hinted = false;
    Marking m_feedback;
};

} // namespace bayesboard
