#pragma once

#include "model/explain/marking/answer_key.h"
#include <QHash>

namespace bayesboard {

/// What is made of an answer.
struct Marking {
    enum class Result {
        Unreadable,
        Wrong,
        Imprecise, ///< it may be right, and more digits would tell
        Right
    };

    Result result = Result::Unreadable;
    Sentence remark;
    /// The names of the usual mistakes that give this very answer.
    QStringList mistakes;
    /// As it was read, rounding and all.
    long double value = 0;
};

/// A student's accepted answers, by the names of their blanks.
using OwnAnswers = QHash<QString, long double>;

/// How far out a number with a density in it may be.
constexpr long double densityTolerance = 0.01L;

/// What a key gives with the exact operands, the printed ones, the student's own and their roundings.
struct Outcomes {
    Numbers right;
    /// For each mistake, where that differs from what is right.
    QList<Numbers> wrong;
};

Outcomes outcomesOf(const AnswerKey &key, const Reading &reading = {}, const OwnAnswers &own = {});
/// What a way or a mistake gives with the exact operands.
long double exactResult(const AnswerKey &key, const Calculation &way);

/// The one rule of every page. An answer is right if it follows from the exact operands, the printed ones or
/// the student's own, unless a usual mistake gives it too or it has only one digit.
Marking markNumber(const AnswerKey &key, const QString &typed, const OwnAnswers &own = {});
Marking markChoice(const AnswerKey &key, int choice);

} // namespace bayesboard
