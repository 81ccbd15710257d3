#include "model/explain/exercises/exercise.h"

#include "model/explain/board/numbers.h"
#include "model/explain/marking/marking.h"

namespace bayesboard {

namespace {

/// Half a unit of the third digit.
long double halfUnitOf(long double number) {
    return std::pow(10.0L, std::floor(std::log10(std::abs(number))) + 1 - shownDigits) / 2;
}

long double roundingOf(long double number) {
    return areEqual(roundedTo(number, shownDigits), number) ? 0 : halfUnitOf(number);
}

/// The most that the errors of the operands can move the answer, and one rounding for each partial result.
/// `errors` has those of the earlier blanks.
long double errorOf(const AnswerKey &key, const QHash<QString, long double> &errors) {
    long double carried = 0;
    for (const Calculation &way : key.ways) {
        long double moved = 0;
        for (qsizetype place = 0; place < key.operands.size(); ++place) {
            const Operand &operand = key.operands[place];
            const long double error = errors.value(operand.blank, roundingOf(operand.exact));
            moved += std::abs(exactResult(key,
                                          [&](Numbers numbers) {
                                              numbers[place] += error;
                                              return way(numbers);
                                          }) -
                              exactResult(key, way));
        }
        carried = std::isfinite(moved) ? std::max(carried, moved) : carried;
    }
    const long double partial =
        key.operands.size() > 2 && roundingOf(key.value) > 0 ? 0.002L * std::abs(key.value) : 0;
    return std::max(carried + partial + (carried > 0 ? halfUnitOf(key.value) : roundingOf(key.value)),
                    key.hasDensity ? densityTolerance * std::abs(key.value) : 0);
}

} // namespace

QString Task::answerText() const {
    const auto right =
        std::ranges::find_if(key.choices, [](const Choice &choice) { return choice.objection.isEmpty(); });
    return right == key.choices.end() ? QString::number(static_cast<double>(key.value), 'g', readableDigits)
                                      : right->text;
}

Exercise exerciseOf(const Problem &problem) {
    Exercise exercise{problem, problem.solve()};
    QHash<QString, long double> errors;
    for (const LazyStep &step :
         exercise.solution.asked ? exercise.solution.asked() : exercise.solution.steps) {
        for (const Blank &blank : step.make().blanks) {
            if (blank.isGiven || errors.contains(blank.name)) {
                continue;
            }
            Task task{blank, blank.key(), step.kind, step.title};
            const long double error = errors[blank.name] = errorOf(task.key, errors);
            // A little more, for what is not linear. A number that needs no rounding is still spared a
            // comparison of doubles.
            task.tolerance = std::max(1.1L * error, 1e-4L * std::abs(task.key.value));
            if (!blank.isIntermediate) {
                exercise.tasks << task;
            }
        }
    }
    return exercise;
}

} // namespace bayesboard
