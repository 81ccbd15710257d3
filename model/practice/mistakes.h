#pragma once

#include "model/bayes/counts.h"
#include "model/working/question.h"

namespace bayesboard {

enum class Mistake {
    TurnedRound,
    AllRows,
    OtherClass,
    SmoothingForgotten,
    WrongValueCount,
    UnknownCounted,
    PriorSmoothed,
    EqualPriors,
    PriorLeftOut,
    FactorLeftOut,
    FactorsAdded,
    EpsilonDropped,
    NormalisedEarly,
    NotNormalised,
    Odds,
    VarianceForDeviation,
    OtherDivisor,
    RepeatsForgotten
};

/// What a usual mistake makes of one question on this very table.
struct Slip {
    Mistake mistake = Mistake::TurnedRound;
    Fraction value;
    /// Says what went wrong, without giving the answer.
    Sentence diagnosis;
};

/// The right answer to a question other than the decision, with ε put in.
Fraction answerTo(const Derivation &derivation, const Question &question);

/// The slips whose result differs from the right answer, the commonest first.
QList<Slip> slipsOf(const Derivation &derivation, const Counts &counts, const Question &question);

} // namespace bayesboard
