#pragma once

#include "model/bayes/derivation.h"
#include "model/practice/quiz.h"

namespace bayesboard::why {

/// The prior odds of the two leading classes, each piece of evidence's likelihood ratio, and the posterior
/// odds. A ratio with a 0 below the line is not asked.
Quiz oddsQuiz(const Derivation &derivation);

} // namespace bayesboard::why
