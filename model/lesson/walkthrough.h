#pragma once

#include "model/lesson/stepper.h"
#include "model/steps/bars.h"
#include "model/steps/step.h"
#include "model/working/question.h"

namespace bayesboard {

/// The steps of the naive Bayes product.
class Walkthrough : public Stepper {
    Q_OBJECT

public:
    explicit Walkthrough(Lesson &lesson, QObject *parent = nullptr);

    int stepCount() const override;
    QString titleAt(int index) const override;
    /// Empty while the table has no counted rows.
    const Step &step() const { return m_step; }
    bool hasReached(StepKind kind) const;

    Board board() const override;
    Sentence sentence() const override;
    bool needsSmoothing() const override;
    /// For a chart of what the step of this kind works out.
    Standings standings(StepKind workedOutAt) const;

private:
    void load() override;
    int questionCount() const override;
    QList<Source> shownSources() const override;
    QList<Question> withheldQuestions() const;
    void followEdit();

    Step m_step;
    /// What an edit keeps: the kind of step and, for a factor, its column.
    StepKind m_kind = StepKind::Decision;
    QString m_factorName;
    bool m_replaced = false;
};

} // namespace bayesboard
