#pragma once

#include "model/explain/board/sentence.h"
#include "model/inference/naive_bayes/derivation.h"

namespace bayesboard::what_if {

/// What a case comes to.
struct Verdict {
    /// Places among the classes that take part: several on a tie, none when every score is 0.
    QList<int> winners;
    /// Of each winner.
    Real posterior;
};

Verdict verdictOf(const Derivation &derivation);

/// The winner, "a tie" or "no prediction". `derivation` gives the classes' names.
Sentence decisionText(const Verdict &verdict, const Derivation &derivation);

/// 72.7%, or a dash when there is none.
QString posteriorText(const std::optional<Real> &posterior, const QList<std::optional<Real>> &among = {});

} // namespace bayesboard::what_if
