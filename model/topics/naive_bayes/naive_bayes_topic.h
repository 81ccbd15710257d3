#pragma once

#include "model/explain/solution/topic.h"
#include "model/topics/naive_bayes/outline.h"

namespace bayesboard {

/// The topic of the Naive Bayes page: the Bayes product for the lesson's new case.
class NaiveBayesTopic : public Topic {
    Q_OBJECT

public:
    explicit NaiveBayesTopic(Lesson &lesson) : Topic(lesson) {}

    /// Of the current step. That of the risks comes after the decision.
    StepPlace place() const;
    /// For a chart of what the step of this kind works out.
    ClassScores classScores(StepKind workedOutAt) const;

    QList<Panel> panels() const override;
    std::optional<handout::Chart> answerChart() const override;
    bool canVary() const override { return true; }
    void vary() override;
    ProblemSource problems(Variation variation) const override;

private:
    void solve(Change change) override;

    /// The cases that have been set.
    QList<NewCase> m_done;
};

/// Problems on the lesson's classifier. With `solutionOf`, another topic's solution is set for the same
/// tables and cases.
ProblemSource classifierProblems(const Lesson &lesson, Variation variation,
                                 const std::function<Solution(const Lesson &)> &solutionOf = {});

} // namespace bayesboard
