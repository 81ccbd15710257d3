#pragma once

#include "model/table/table.h"

namespace bayesboard {

/// Whether it is an attribute of categories that look like measurements: at least three numbers and nothing
/// else, not all of them small and whole as grades are.
bool looksMeasured(const Table &table, int column);
/// Such a column to which an edit has just brought a value.
std::optional<int> columnOfTypedNumbers(const Table &table, const Table &before);

} // namespace bayesboard
