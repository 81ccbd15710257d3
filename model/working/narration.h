#pragma once

#include "model/bayes/derivation.h"
#include "model/steps/sentence.h"

namespace bayesboard {

/// What a lecturer would say at this step, in the table's own words and numbers.
Sentence narrate(const Derivation &derivation, int index);

/// What to add to a table that has no counted rows.
QString emptyTableAdvice(const Table &table);

} // namespace bayesboard
