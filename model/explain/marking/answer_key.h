#pragma once

#include "model/base/real.h"
#include "model/explain/board/sentence.h"
#include "model/explain/marking/calculator.h"
#include <functional>

namespace bayesboard {

/// A number that an answer is worked out from.
struct Operand {
    long double exact = 0;
    /// As the board shows it.
    long double printed = 0;
    /// The name of the blank that asks for it, if one does. The student's own answer may then stand for it.
    QString blank;
};

/// One that the board shows as a fraction if that is short, and else to three digits.
Operand operandOf(const Real &number, const QString &blank = {});

/// A value for each operand: the exact ones, the printed ones, or a student's.
using Numbers = QList<long double>;
using Calculation = std::function<long double(const Numbers &)>;

Calculation constant(const Real &number);
long double productOf(const Numbers &numbers);
long double sumOf(const Numbers &numbers);

/// A usual way to go wrong.
struct Mistake {
    /// Tells one kind of mistake from another.
    QString name;
    /// Says what went wrong, without giving the answer.
    Sentence diagnosis;
    Calculation result;
    /// As a student would type it, if it is a quotient of counts.
    std::optional<Quotient> quotient;
};

/// A quotient of the wrong counts.
Mistake miscount(const QString &name, const Sentence &diagnosis, long double numerator,
                 long double denominator);

struct Choice {
    QString text;
    /// Why it is wrong. Empty for the right choice.
    Sentence objection;
};

/// All that is needed to mark an answer, and to help with it.
struct AnswerKey {
    long double value = 0;
    QList<Operand> operands;
    /// The right ways from the operands to the value.
    QList<Calculation> ways;
    /// The commonest first.
    QList<Mistake> mistakes;
    /// In place of all the above, for an answer that is chosen from a list.
    QList<Choice> choices;
    /// A nudge, and perhaps the way to work it out.
    QList<Sentence> hints;
    /// What the student is told who gives up.
    Sentence solved;
    /// The same as a line of a key, for a number.
    Formula worked = Formula();
    /// What ε stands for, in a lesson that has it.
    std::optional<long double> epsilon;
    bool isProbability = true;
    /// A density is in it, which calculators and tables give a little differently.
    bool hasDensity = false;
};

// The calculations that several topics ask for, with their usual mistakes.
AnswerKey productKey(const QList<Operand> &factors);
AnswerKey sumKey(const QList<Operand> &terms);
/// One score over the sum of them all.
AnswerKey posteriorKey(const QList<Operand> &scores, int place);

} // namespace bayesboard
