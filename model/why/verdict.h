#pragma once

#include "model/bayes/derivation.h"
#include "model/steps/sentence.h"

namespace bayesboard::why {

/// What a case comes to.
struct Verdict {
    /// Places among the classes that take part: several on a tie, none when every score is 0.
    QList<int> winners;
    /// Of each winner.
    Fraction posterior;
};

Verdict verdictOf(const Derivation &derivation);

/// The winner, "a tie" or "no prediction". `derivation` gives the classes' names.
Sentence decisionText(const Verdict &verdict, const Derivation &derivation);

/// 72.7%, or a dash when there is none.
QString posteriorText(const std::optional<Fraction> &posterior);

double logOrMinusInfinity(const Fraction &number);

} // namespace bayesboard::why
