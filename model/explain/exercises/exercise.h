#pragma once

#include "model/explain/solution/problem.h"

namespace bayesboard {

/// A blank that a sheet asks for.
struct Task {
    Blank blank = Blank();
    AnswerKey key = AnswerKey();
    /// Of its step.
    QString kind;
    QString heading;
    /// How far an answer may be out if everything on the way was rounded to three significant digits.
    long double tolerance = 0;
    /// Its place among all of the sheet's, from 1.
    int number = 0;
    int points = 1;

    bool isChoice() const { return !key.choices.isEmpty(); }
    /// The right choice, or the number to six digits.
    QString answerText() const;
    /// Whether this result could be taken for the answer.
    bool isConfusable(long double result) const {
        return std::abs(result - key.value) <= 2 * tolerance + 1e-10L * std::abs(key.value);
    }
};

/// A problem, worked out and ready to be set.
struct Exercise {
    Problem problem = Problem();
    Solution solution = Solution();
    QList<Task> tasks;
    /// Of the question, and the code of its page.
    QString title;
    QString page;
};

/// With each blank once, and without those that are given or that mean nothing apart from their board.
Exercise exerciseOf(const Problem &problem);

} // namespace bayesboard
