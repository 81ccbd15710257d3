#pragma once

#include "model/topics/network/network_answer.h"

#include "model/inference/network/inference.h"
#include "model/topics/network/network_solution.h"
#include <QRandomGenerator>

namespace bayesboard {

/// Up to seven variables with one to three states, numbered in no order, with some zeros and some evidence.
inline LessonContent randomNetworkLesson(QRandomGenerator &random) {
    const int size = random.bounded(2, 8);
    QList<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), random);
    Network network{QList<Variable>(size)};
    LessonContent content;
    for (int place = 0; place < size; ++place) {
        Variable &variable = network.variables[order[place]];
        variable.name = "V" + QString::number(order[place]);
        variable.states = QStringList{"a", "b", "c"}.first(random.bounded(8) == 0 ? 1 : random.bounded(2, 4));
        qsizetype rows = 1;
        for (const int earlier : order.first(place)) {
            if (random.bounded(5) < 2) {
                variable.parents << earlier;
                rows *= network.variables[earlier].states.size();
            }
        }
        for (qsizetype row = 0; row < rows; ++row) {
            int left = 12;
            for (qsizetype state = variable.states.size(); state > 0; --state) {
                const int twelfths = state == 1 ? left : random.bounded(left + 1);
                variable.table << Fraction(twelfths, 12);
                left -= twelfths;
            }
        }
        if (random.bounded(4) == 0) {
            content.network.observed[variable.name] = variable.states[random.bounded(variable.states.size())];
        }
    }
    content.network.asked = {network.variables[random.bounded(size)].name};
    content.network.own = network;
    return content;
}

/// The probability that all of these hold, by adding up the whole joint table.
inline Fraction bruteForce(const Network &network, const QList<std::pair<QString, QString>> &held) {
    Fraction sum;
    QList<int> states(network.variables.size());
    for (qsizetype carried = 0; carried < states.size();) {
        Fraction product = 1;
        for (qsizetype index = 0; index < states.size() && !product.isZero(); ++index) {
            const Variable &variable = network.variables[index];
            qsizetype row = 0;
            for (const int parent : variable.parents) {
                row = row * network.variables[parent].states.size() + states[parent];
            }
            const auto contradicts = [&](const auto &each) {
                return each.first == variable.name && each.second != variable.states[states[index]];
            };
            product = std::ranges::any_of(held, contradicts)
                          ? 0
                          : product * variable.table[row * variable.states.size() + states[index]];
        }
        sum = sum + product;
        for (carried = 0;
             carried < states.size() && ++states[carried] == network.variables[carried].states.size();
             ++carried) {
            states[carried] = 0;
        }
    }
    return sum;
}

inline Network ownNetworkOf(const LessonContent &content) {
    return content.network.own.value_or(Network());
}

inline Query queryOf(const LessonContent &content) {
    const Counts counts = count(content.table);
    return poseQuery(content.table, content.network, counts,
                     derive(content.table, counts, content.newCase, content.settings));
}

inline Inference inferenceOf(const LessonContent &content) {
    WorkBudget budget;
    return infer(queryOf(content), budget);
}

using Held = QList<std::pair<QString, QString>>;

inline Held evidenceWithout(const LessonContent &content, const QStringList &others = {}) {
    Held held;
    for (const auto &[name, state] : content.network.observed.asKeyValueRange()) {
        if (!others.contains(name)) {
            held.append({name, state});
        }
    }
    return held;
}

inline LessonContent byMethod(LessonContent content, Method method) {
    content.network.method = method;
    return content;
}

/// Throws an InputError, as the methods do.
inline Solution networkSolutionOf(const LessonContent &content) {
    const Lesson lesson(content);
    WorkBudget budget;
    return networkSolution(lesson,
                           answerTo(questionOf(content, lesson.counts(), lesson.derivation()), budget));
}

inline Step stepTitled(const LessonContent &content, const QString &title) {
    const QList<LazyStep> steps = networkSolutionOf(content).steps;
    return steps.at(std::ranges::find(steps, title, &LazyStep::title) - steps.begin()).make();
}

/// Of the asked variable's first state, as a percentage with this many decimals.
inline QString firstPercent(const LessonContent &content, int decimals) {
    return QString::number(
        inferenceOf(content).posterior.answers.first().posterior.value_or(0).toDouble() * 100, 'f', decimals);
}

} // namespace bayesboard
