#pragma once

#include "model/lesson/lesson.h"
#include "model/steps/bars.h"
#include "model/steps/step.h"
#include "model/working/question.h"

#include <QTimer>

namespace bayesboard {

enum class Change { Edited, Replaced };

/// Where the class is in a lesson: the current step, and which numbers have their rows lit.
class Walkthrough : public QObject {
    Q_OBJECT

public:
    explicit Walkthrough(Lesson &lesson, QObject *parent = nullptr);

    Lesson &lesson() const { return m_lesson; }
    int stepCount() const;
    int index() const { return m_index; }
    /// Empty while the table has no counted rows.
    const Step &step() const { return m_step; }
    bool hasReached(StepKind kind) const;
    bool atEnd() const { return m_index + 1 >= stepCount() && m_withheld.isEmpty(); }

    // What the views show, without the numbers that are being kept back.
    Board board() const;
    Sentence sentence() const;
    /// For a chart of what the step of this kind works out.
    Standings standings(StepKind workedOutAt) const;

    /// Goes to the nearest step that exists, and stops playing.
    void goTo(int index);
    /// Shows the next number that is being kept back, or else goes to the next step.
    void next();
    /// While asking, next() arrives at a step with its numbers kept back, for the room to work out.
    void setAsking(bool asking);
    bool isAsking() const { return m_asking; }
    /// Playing from the last step starts over.
    void setPlaying(bool playing);
    bool isPlaying() const { return m_player.isActive(); }

    void hover(const std::optional<Source> &source);
    void focus(const std::optional<Source> &source);
    /// The number under the mouse, or else the one with the keyboard's focus.
    std::optional<Source> pointed() const { return m_hovered ? m_hovered : m_focused; }
    /// The number pointed at, or else those of the current step.
    QList<Source> lit() const;

signals:
    /// The lesson has changed, and the step has followed. Views listen to this, not to the lesson, so that
    /// they never see one ahead of the other.
    void lessonChanged(bayesboard::Change change);
    void stepped();
    void pointedChanged();
    void playingChanged(bool playing);

private:
    void followEdit();
    void show(int index);
    void advance();
    void playOn();

    Lesson &m_lesson;
    int m_index = 0;
    Step m_step;
    /// What an edit keeps: the kind of step and, for a factor, its column.
    StepKind m_kind = StepKind::Decision;
    QString m_factorName;
    bool m_replaced = false;
    bool m_asking = false;
    QList<Question> m_withheld;
    std::optional<Source> m_hovered;
    std::optional<Source> m_focused;
    QTimer m_player;
};

} // namespace bayesboard
