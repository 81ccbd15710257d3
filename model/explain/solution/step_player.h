#pragma once

#include "model/explain/board/glossary.h"
#include "model/explain/solution/solution.h"
#include "model/lesson/lesson.h"
#include <QTimer>

namespace bayesboard {

enum class Change { Edited, Replaced };

/// Plays a solution: it has the current step, the answers that are kept back, and the rows that are lit.
class StepPlayer : public QObject {
    Q_OBJECT

public:
    explicit StepPlayer(Lesson &lesson);

    Lesson &lesson() const { return m_lesson; }
    const Solution &solution() const { return m_solution; }
    /// After an edit it stays at the same step, or the nearest of its kind. A solution without steps does not
    /// lose the place.
    void setSolution(Solution solution, Change change);
    /// The next solution opens as a new lesson's does.
    void forgetPlace() { m_place.reset(); }

    int stepCount() const { return static_cast<int>(m_solution.steps.size()); }
    QString titleAt(int index) const { return m_solution.steps[index].title; }
    int index() const { return m_index; }
    StepName name() const { return m_names.value(m_index); }
    const QList<StepName> &names() const { return m_names; }
    /// Of the current step; empty if there is none.
    QString kind() const { return m_solution.steps.value(m_index).kind; }
    bool atEnd() const { return m_index + 1 >= stepCount() && m_withheld == 0; }
    /// Whether the first such step is past, or showing with nothing kept back. An empty subject stands for
    /// any.
    bool hasReached(const QString &kind, const QString &subject = {}) const;

    // What the views show, without the answers that are being kept back.
    Board board() const;
    /// With no steps, it says what to do.
    Sentence sentence() const;
    bool needsSmoothing() const { return m_step.needsSmoothing && m_withheld == 0; }

    /// Goes to the nearest step that exists, and stops playing.
    void goTo(int index);
    /// Goes to a step of that kind and subject, if there is one.
    bool goTo(const StepName &name);
    /// Shows the next answer that is being kept back, or else goes to the next step.
    void next();

    /// It then plays the solutions' steps for a room.
    void setPresenting() { m_isPresenting = true; }
    bool isPresenting() const { return m_isPresenting; }
    /// While a room may be asked, no chart is ahead of the steps.
    void setAsking(bool asking);
    /// Keeps so many of the step's last answers back, or as many as it has, for the room to work out.
    void withhold(int answers = std::numeric_limits<int>::max());

    /// How many of the step's last blanks are being kept back.
    int withheld() const { return m_withheld; }

    /// While a student practises, no step counts as reached and none lights its rows.
    void setConcealed(bool concealed);
    bool isConcealed() const { return m_concealed; }
    /// Whether a chart may show what steps of this kind work out, without answering for a room or a student.
    bool mayShow(const QString &kind) const { return !m_concealed && (!m_asking || hasReached(kind)); }

    /// Playing from the last step starts over.
    void setPlaying(bool playing);
    bool isPlaying() const { return m_timer.isActive(); }

    void hover(const std::optional<RowCondition> &source);
    void focus(const std::optional<RowCondition> &source);
    /// Lights the numbers with these keys, which the one under the mouse comes from.
    void trace(const QStringList &keys);
    const QStringList &traced() const { return m_traced; }
    /// The number under the mouse, or else the one with the keyboard's focus.
    std::optional<RowCondition> pointed() const { return m_hovered ? m_hovered : m_focused; }
    /// The rows of the number pointed at, or else those of the current step.
    QList<RowCondition> lit() const;
    /// The same, also while their answers are kept back.
    QList<RowCondition> rowsInQuestion() const {
        return m_withheld > 0 && !pointed() ? m_step.litRows : lit();
    }

signals:
    /// The lesson has changed, and the step has followed. Views listen to this, not to the lesson, so that
    /// they never see one ahead of the other.
    void lessonChanged(bayesboard::Change change);
    void stepped();
    void pointedChanged();
    void playingChanged(bool playing);

private:
    struct Place {
        QString kind;
        QString subject;
    };

    int indexOfPlace() const;
    void show(int index);
    void advance();
    void playOn();

    Lesson &m_lesson;
    Solution m_solution;
    QList<StepName> m_names;
    Step m_step;
    int m_index = 0;
    std::optional<Place> m_place;
    bool m_isPresenting = false;
    bool m_asking = false;
    bool m_concealed = false;
    int m_withheld = 0;
    std::optional<RowCondition> m_hovered;
    std::optional<RowCondition> m_focused;
    QStringList m_traced;
    QTimer m_timer;
};

/// The glossary's terms that the current step uses, or the whole glossary if it uses none.
QList<Definition> termsOfStep(const StepPlayer &player);

} // namespace bayesboard
