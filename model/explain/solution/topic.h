#pragma once

#include "model/explain/solution/panel.h"
#include "model/explain/solution/practice_session.h"
#include "model/explain/solution/problem.h"

namespace bayesboard {

/// One subject of the course. It turns the lesson into a Solution whenever that changes, for its player and
/// its practice session.
class Topic : public QObject {
    Q_OBJECT

public:
    enum class Use { None, Showing, Practising };

    Lesson &lesson() const { return m_player.lesson(); }
    StepPlayer &player() { return m_player; }
    const StepPlayer &player() const { return m_player; }
    PracticeSession &practice() { return m_practice; }
    const PracticeSession &practice() const { return m_practice; }

    /// It follows the lesson only while it is in use, so that it costs the other pages nothing.
    void setUse(Use use);
    /// Blocks until any work in the background has ended.
    virtual void wait() {}
    /// Whether its steps are waiting for such work.
    virtual bool isSolving() const { return false; }

    /// What a slide shows beside the board at the current step, the most telling first.
    virtual QList<Panel> panels() const = 0;
    /// What all the steps come to.
    virtual std::optional<handout::Chart> answerChart() const { return std::nullopt; }
    /// What it has been told that is not in the lesson, for a scene to keep.
    virtual QMap<QString, QString> options() const { return {}; }
    virtual void setOptions(const QMap<QString, QString> &) {}

    /// Whether it can set other problems like the lesson's own.
    virtual bool canVary() const { return false; }
    /// Puts another problem into the lesson, which should be a copy.
    virtual void vary() {}
    /// For worksheets. It needs no solution, so the topic need not be in use. Throws an InputError if the
    /// lesson has nothing to set.
    virtual ProblemSource problems(Variation variation) const = 0;

signals:
    /// Work in the background has given them more to show.
    void panelsChanged();

protected:
    explicit Topic(Lesson &lesson);

    /// Must lead to setSolution().
    virtual void solve(Change change) = 0;
    void setSolution(Solution solution);
    /// Solves the lesson again, now or when it is next used.
    void invalidate();

private:
    StepPlayer m_player;
    PracticeSession m_practice{m_player};
    Use m_use = Use::None;
    bool m_isStale = true;
    Change m_change = Change::Replaced;
};

} // namespace bayesboard
