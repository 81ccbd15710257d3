#pragma once

#include "model/files/opened_source.h"
#include "model/files/progress.h"
#include "model/files/read_options.h"

namespace bayesboard {

/// Reads one sheet of an .xlsx file: the one named, or else the first visible one that holds a table.
OpenedSource readWorkbook(const QString &path, const ReadOptions &options, const Progress &progress);

} // namespace bayesboard
