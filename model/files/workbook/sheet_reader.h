#pragma once

#include "model/files/import/grid.h"
#include "model/files/workbook/cell_range.h"
#include "model/files/workbook/number_formats.h"

namespace bayesboard {

/// What the sheets of a workbook have in common.
struct SheetContext {
    QByteArrayList sharedStrings;
    NumberFormats formats;

    void readSharedStrings(XmlPart &strings);
};

/// Adds the rows of a sheet within the range to the grid. Returns notices of cells that have no value.
Notices readSheet(XmlPart &sheet, const SheetContext &context, const CellRange &range, Grid &grid);

} // namespace bayesboard
