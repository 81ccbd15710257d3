#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/topics/evaluation/evaluation_solution.h"
#include "model/topics/evaluation/evaluation_topic.h"

namespace bayesboard {

namespace {

Problem matrixProblem(const Evaluation &evaluation) {
    return {.solve = [=] { return evaluationSolution(evaluation); }};
}

/// Of a classifier that is mostly right. No count is 0, so every measure is defined.
Confusion drawnMatrix(int classes, Dice &dice) {
    Confusion matrix(classes);
    for (int actual = 0; actual < classes; ++actual) {
        for (int predicted = 0; predicted < classes; ++predicted) {
            matrix.add(actual, predicted, actual == predicted ? dice.between(8, 45) : dice.between(1, 15));
        }
    }
    return matrix;
}

} // namespace

ProblemSource EvaluationTopic::problems(Variation variation) const {
    constexpr int mostClasses = 4;
    const LessonContent &content = lesson().content();
    const Counts &counts = lesson().counts();
    if (variation != Variation::Everything) {
        return {matrixProblem(evaluate(content, counts, m_plan))};
    }
    if (counts.classes.size() < 2) {
        throw InputError(
            planProblem(content.table, counts, {}).value_or(Tr::tr("There is no number to work out here.")));
    }
    QList<Label> classes;
    for (const Code code : counts.classes.mid(0, mostClasses)) {
        classes << content.table.classColumn().labels()[code];
    }
    return {.draw = [classes](Dice &dice, int) {
        Evaluation evaluation;
        evaluation.classes = classes;
        evaluation.confusion = drawnMatrix(static_cast<int>(classes.size()), dice);
        return matrixProblem(evaluation);
    }};
}

} // namespace bayesboard
