#include "model/topics/naive_bayes/naive_bayes_topic.h"

#include "model/explain/slides/table_panels.h"
#include "model/topics/naive_bayes/another_case.h"
#include "model/topics/naive_bayes/naive_bayes_panels.h"
#include "model/topics/naive_bayes/naive_bayes_solution.h"
#include <QRandomGenerator>

namespace bayesboard {

ClassScores NaiveBayesTopic::classScores(StepKind workedOutAt) const {
    return classScoresAt(lesson().derivation(),
                         player().mayShow(kindName(workedOutAt)) ? place() : StepPlace());
}

StepPlace NaiveBayesTopic::place() const {
    return (player().isPresenting() ? presentedOutlineOf : outlineOf)(lesson().derivation())
        .value(player().index(), {StepKind::Decision});
}

QList<Panel> NaiveBayesTopic::panels() const {
    return naiveBayesPanels(player(), place());
}

std::optional<handout::Chart> NaiveBayesTopic::answerChart() const {
    return posteriorChart(lesson().derivation());
}

void NaiveBayesTopic::vary() {
    LessonContent next = lesson().content();
    m_done << next.newCase;
    next.newCase = anotherCase(lesson(), m_done, *QRandomGenerator::global());
    lesson().replace(next);
}

ProblemSource NaiveBayesTopic::problems(Variation variation) const {
    return classifierProblems(lesson(), variation);
}

void NaiveBayesTopic::solve(Change) {
    setSolution(naiveBayesSolution(lesson()));
}

} // namespace bayesboard
