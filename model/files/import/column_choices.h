#pragma once

#include "model/core/notice.h"
#include "model/files/read_options.h"
#include "model/table/table.h"

namespace bayesboard {

/// Applies the user's class, kinds and ignored columns to a table that has a class already.
void applyColumnChoices(Table &table, const ReadOptions &options);

/// A table of the columns with the user's choices applied, guessing the class if it is not among them.
/// The last `marginColumns` are remarks beside the table. Throws ClassNeeded if no column suits.
Table tableWithClass(QList<Column> columns, const ReadOptions &options, Notices &notices,
                     int marginColumns = 0);

} // namespace bayesboard
