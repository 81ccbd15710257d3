#pragma once

#include "model/table/table.h"

class QIODevice;

namespace bayesboard {

/// Writes CSV as Excel expects it: UTF-8 with a byte-order mark, commas, and CRLF.
void writeCsv(const Table &table, QIODevice &device);

} // namespace bayesboard
