#pragma once

#include "model/inference/network/query.h"

namespace bayesboard {

/// The same graph and evidence, with each table counted in the columns that have its variables' names. No
/// class is needed. A row with an unknown cell in a variable or its parents is left out of that variable's
/// table.
Query fittedQuery(Query query, const Table &table, const Smoothing &rule);

} // namespace bayesboard
