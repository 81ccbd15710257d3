#pragma once

#include "model/explain/board/board.h"
#include "model/explain/marking/answer_key.h"

namespace bayesboard {

/// What becomes of a term of the board while it would give an answer away.
struct Cover {
    QString termKey;
    /// Shown in its place. Without one the term is hidden.
    std::optional<Formula> placeholder;
};

/// Something that a step works out, and so can keep back from a room or ask of a student.
struct Blank {
    /// What later blanks call it, when it is one of their operands.
    QString name;
    /// P(Sore = no | Flu)
    Formula quantity = Formula();
    Sentence prompt;
    /// The first is the blank's own box.
    QList<Cover> covers;
    /// The rows that it is counted from, if it is.
    std::optional<RowCondition> rows;
    /// While the values stay the same, so does a student's progress.
    long double value = 0;
    /// Made when it is needed, since listing the mistakes can take long.
    std::function<AnswerKey()> key;
    /// A student is told it, and not asked.
    bool isGiven = false;
    /// It means nothing without its step's board, so no worksheet asks for it.
    bool isIntermediate = false;
};

/// "What is P(A | B)?", named after its quantity. The first of the terms shows "= ?", and the others are
/// hidden. `working` gives the rest of the key: the operands, the ways and the mistakes.
Blank numberBlank(const Formula &quantity, const Real &answer, const QStringList &termKeys,
                  const QString &hint, const std::function<AnswerKey()> &working);

/// A question whose answer is chosen. The first choice is the right one; they are offered in the order of
/// their texts, and each text once. The first of the terms shows "?", and the others are hidden.
Blank choiceBlank(const Sentence &prompt, QList<Choice> choices, const QStringList &termKeys,
                  const QString &hint);

/// The board with these blanks unanswered. The first is the current one.
Board withBlanks(Board board, const QList<Blank> &blanks);

} // namespace bayesboard
