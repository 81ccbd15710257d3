#pragma once

#include "model/explain/handout/handout.h"

namespace bayesboard {

/// A formula as a teacher types it: P(A | B) = {P(B | A) P(A)}/P(B), x_1, x^2, and LaTeX's usual names.
/// Anything else stays as it is.
Formula typedFormula(const QString &typed);
/// A paragraph for each line. One that starts with $ is a formula, and one that starts with - is a point of a
/// list.
handout::Blocks typedBlocks(const QString &text);

} // namespace bayesboard
