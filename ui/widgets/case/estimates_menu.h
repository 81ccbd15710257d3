#pragma once

#include "model/lesson/lesson.h"

#include <QMenu>

namespace bayesboard {

/// How probabilities are estimated: the rule for zero counts, the priors, and the models of numbers and text.
class EstimatesMenu : public QMenu {
    Q_OBJECT

public:
    EstimatesMenu(Lesson &lesson, QWidget *parent);

    /// The rule in a few letters: "ε = 10⁻⁷".
    QString summary() const;

    /// The same commands for the button of the rule. The deviations are with the bell curves instead.
    QMenu *withoutDeviations();
    const QList<QAction *> &deviations() const { return m_variances; }

private:
    void addModelChoices();
    void refresh();
    void askStrength();
    void askPriors();

    Lesson &m_lesson;
    /// In the order of ZeroRule.
    QList<QAction *> m_rules;
    QAction *m_strength;
    QAction *m_smoothPrior;
    QAction *m_handPriors;
    QAction *m_tablePriors;
    QAction *m_losses;
    QAction *m_noLosses;
    QAction *m_give;
    /// In the order of Variance, and of WordModel.
    QList<QAction *> m_variances;
    QList<QAction *> m_wordModels;
    QAction *m_logarithms = nullptr;
};

} // namespace bayesboard
