#pragma once

#include "model/base/notice.h"
#include "model/io/common/cells.h"
#include "model/io/import/column_draft.h"
#include "model/io/import/orange_header.h"
#include "model/io/import/row_batch.h"
#include "model/io/import/title_rows.h"
#include "model/table/each_column.h"

namespace bayesboard {

/// One column of a grid that holds anything.
struct GridColumn {
    RawColumn cells;
    /// Its place in the rows that were added.
    int place = 0;
    Declaration declared;
};

/// Gathers rows into columns as they are read, without blank rows or a title. The header stays, as row 0.
class Grid {
public:
    /// A line of text should have as many cells as the first; a row of a sheet may end anywhere.
    enum class Rows { Lines, SheetRows };

    Grid(Rows rows, std::optional<int> firstRows) : m_kind(rows), m_firstRows(firstRows) {}

    /// Lets rows start with a number or name that has no heading, as R and pandas write them.
    void allowRowNames() { m_mayNameRows = true; }
    /// Checks the rows against the limits without keeping them.
    void onlyMeasure() { m_keepsCells = false; }

    /// Returns false once a preview has enough rows.
    bool add(const Cells &cells, qint64 line);
    /// How many columns hold anything. Call it after the last row.
    int filledColumns();

    /// The columns, all of one length, and notices of what was left out or filled in.
    std::vector<GridColumn> finish(Notices &notices);
    /// For a sheet, the number of each row that was kept.
    const std::vector<int> &sheetRows() const { return m_sheetRows; }

private:
    void storeTop();
    void store(std::span<const std::string_view> cells, qint64 line);
    /// Starts putting the latest rows into the columns, once those before them are there.
    void handOver();
    /// Waits until every row is in the columns.
    void catchUp();
    void widenFor(std::span<const std::string_view> cells, size_t extent);

    Rows m_kind;
    std::optional<int> m_firstRows;
    bool m_mayNameRows = false;
    bool m_hasRowNames = false;
    bool m_keepsCells = true;
    /// The first rows wait here until there are enough to tell a title by.
    std::vector<TopRow> m_top;
    bool m_afterBlank = false;
    QStringList m_titles;
    QList<Declaration> m_declarations;
    /// In the order of their places. A stray cell far to the right costs one column, not all those before it.
    std::vector<GridColumn> m_columns;
    std::vector<int> m_sheetRows;
    /// The columns' places again, away from the memory that other cores write to.
    std::vector<size_t> m_places;
    RowBatch m_filling;
    RowBatch m_handedOver;
    int m_rowCount = 0;
    qint64 m_bytes = 0;
    /// The cells of the first row, with and without the blank ones at its end.
    size_t m_firstLength = 0;
    size_t m_firstExtent = 0;
    int m_shortRows = 0;
    qint64 m_firstShortLine = 0;
    /// Last, so that it has stopped before the rest is destroyed.
    std::optional<ColumnWork> m_work;
};

} // namespace bayesboard
