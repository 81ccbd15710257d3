#pragma once

#include "model/topics/naive_bayes/notation.h"
#include "model/topics/naive_bayes/outline.h"

namespace bayesboard {

using notation::named;

/// With more classes than this, a sentence tells of the leading one only.
constexpr qsizetype toldClasses = 3;

/// Nothing for a rule that adds no counts.
Sentence tellSmoothing(const Smoothing &smoothing, const QString &columnName, int values);

/// Nothing unless it is a word that counts more than once.
Sentence tellRepeats(const Evidence &evidence);

// The sentences of an attribute's steps.
Sentence tellMoments(const Derivation &derivation, int attribute);
Sentence tellAttribute(const Derivation &derivation, StepPlace place);

} // namespace bayesboard
