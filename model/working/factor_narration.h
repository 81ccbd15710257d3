#pragma once

#include "model/table/names.h"
#include "model/working/notation.h"

#include <QLocale>

namespace bayesboard {

using notation::named;

/// With more classes than this, a sentence tells of the leading one only.
constexpr qsizetype toldClasses = 3;

// For the slots of a sentence.

inline Sentence words(const QString &text) {
    return {Span{shortened(text)}};
}

inline Sentence figure(int count) {
    return {Span{QLocale().toString(count)}};
}

inline Sentence figure(const Formula &formula) {
    return {Span{plainText(formula).trimmed()}};
}

/// Nothing for a rule that adds no counts.
Sentence tellSmoothing(const Smoothing &smoothing, const QString &columnName, int values);

/// The sentence of a factor step.
Sentence tellAttribute(const Derivation &derivation, int index);

} // namespace bayesboard
