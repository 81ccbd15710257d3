#pragma once

#include "model/table/table.h"

class QIODevice;

namespace bayesboard {

/// One cell, quoted where needed, and never a formula to a spreadsheet.
QByteArray csvCell(const QString &label);

/// Writes CSV as Excel expects it: UTF-8 with a byte-order mark, commas, and CRLF.
void writeCsv(const Table &table, QIODevice &device);

} // namespace bayesboard
