#pragma once

#include "model/base/notice.h"
#include "model/io/common/read_options.h"
#include "model/table/table.h"

namespace bayesboard {

/// Takes a column for counts if it plainly holds them: it is called like a count and has whole numbers, and
/// the other columns are categories with no two rows alike. One that is only called so gets a notice.
/// Likewise for probabilities that add up to 1. The class is not chosen yet.
Notices guessCountColumn(Table &table, const ReadOptions &options);

/// Throws an InputError that names the first cell that is not a count.
void requireCounts(const Table &table);

} // namespace bayesboard
