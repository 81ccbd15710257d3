#pragma once

#include "model/explain/marking/marking.h"
#include "model/explain/solution/step_player.h"

namespace bayesboard {

/// A student's way through the blanks of a solution. The progress lasts for as long as the answers stay the
/// same, whatever becomes of the widgets.
class PracticeSession : public QObject {
    Q_OBJECT

public:
    enum class Hint { Nudge, Rows, Working, Answer };

    explicit PracticeSession(StepPlayer &player);

    /// While it is, the player is concealed until every blank is filled.
    void setActive(bool active);

    int blankCount() const { return static_cast<int>(m_blanks.size()); }
    int filledCount() const;
    /// The current one. Null once every blank is filled, or if there is nothing to practise.
    const Blank *blank() const;
    /// Empty unless the answer is chosen from a list.
    QStringList choices() const;
    /// The question, or the summary at the end, or why there is nothing to practise.
    Sentence prompt() const;
    /// The step that the current blank is in. −1 if there is none.
    int stepIndex() const { return blank() ? m_blanks[m_current].step : -1; }
    /// Of that step.
    QString title() const;
    Board board() const;
    /// About the last answer or hint.
    const Marking &feedback() const { return m_feedback; }
    Hint nextHint() const;

    void answer(const QString &typed);
    void choose(int choice);
    void takeHint();
    /// Moves to the blank whose box has this key on the board.
    void select(const QString &termKey);
    /// Moves to the next empty blank (1) or the one before (-1).
    void skip(int direction);
    void restart();

signals:
    void changed();

private:
    struct PlacedBlank {
        Blank blank;
        int step = 0;
        bool isOnSharedBoard = false;
    };

    struct Attempt {
        /// Of the blank that it was made on.
        long double value = 0;
        bool isFilled = false;
        /// As the student gave it, rounding and all.
        std::optional<long double> accepted;
        bool missed = false;
        int hints = 0;
    };

    void load();
    void record(const Marking &marking);
    void fill();
    void moveTo(int index);
    std::optional<int> emptyBlankAfter(int direction) const;
    Sentence reminder() const;
    Sentence summary() const;

    StepPlayer &m_player;
    bool m_active = false;
    bool m_hasTooMany = false;
    QList<PlacedBlank> m_blanks;
    /// One for each blank. They wait while a solution is being worked out and has no steps.
    QList<Attempt> m_attempts;
    int m_current = 0;
    /// Of the current blank.
    AnswerKey m_key;
    Marking m_feedback;
    /// The diagnoses given so far, in order.
    QList<Marking> m_diagnosed;
};

} // namespace bayesboard
