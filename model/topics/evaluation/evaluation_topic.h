#pragma once

#include "model/base/background_task.h"

#include "model/topics/evaluation/evaluation.h"
#include "model/topics/naive_bayes/naive_bayes_topic.h"
#include <memory>

namespace bayesboard {

/// A tested row's working, on a copy of the lesson.
struct OpenedRow {
    OpenedRow(const Evaluation &evaluation, const TestedRow &row)
        : tested(row), content(heldOutLesson(evaluation, row)) {}

    TestedRow tested;
    LessonContent content = LessonContent();
    Lesson lesson{content};
    NaiveBayesTopic topic{lesson};
};

/// A result, and where the user is in it.
struct Review {
    explicit Review(Evaluation result);

    const Evaluation evaluation;
    /// The cell of the matrix whose rows are listed: at first the commonest mistake.
    int actual = 0;
    int predicted = 0;
    /// The place of the class that the ROC curve takes as positive.
    int positive = 0;
    /// The row that was last opened from the list.
    int listPlace = 0;

    std::shared_ptr<OpenedRow> opened;
};

/// The topic of the Evaluate page. It tests the lesson, off the window's thread if that takes long. An edit
/// that bears on the result starts it again.
class EvaluationTopic : public Topic {
    Q_OBJECT

public:
    enum class State { Due, Running, Done, Cancelled, Failed };

    explicit EvaluationTopic(Lesson &lesson);

    const TestPlan &plan() const { return m_plan; }
    State state() const { return m_state; }
    /// Null unless the state is Done.
    const std::shared_ptr<Review> &review() const { return m_run.result(); }
    /// Why the state is Failed.
    const QString &problem() const { return m_run.problem(); }
    bool needsEncoding() const;

    /// Discards the result, even if the plan is the same.
    void setPlan(const TestPlan &plan);

    void cancel();
    void wait() override { m_run.wait(); }
    bool isSolving() const override { return m_run.isRunning(); }

    QList<Panel> panels() const override;
    ProblemSource problems(Variation variation) const override;
    std::optional<handout::Chart> answerChart() const override;
    QMap<QString, QString> options() const override;
    void setOptions(const QMap<QString, QString> &options) override;

signals:

    void progressed(int percent);

private:
    void solve(Change change) override;
    bool isQuick() const;
    QString status() const;
    void announce();

    LessonContent m_seen;
    TestPlan m_plan;
    State m_state = State::Due;
    BackgroundTask<Review> m_run{[this](int percent) { emit progressed(percent); }};
};

} // namespace bayesboard
