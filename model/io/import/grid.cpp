#include "model/io/import/grid.h"

#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/table/table.h"

#include <algorithm>

namespace bayesboard {

bool Grid::add(const Cells &cells, qint64 line) {
    constexpr size_t enoughTopRows = 40;
    if (std::ranges::all_of(cells, isBlankCell)) {
        m_afterBlank = true;
        return true;
    }
    if (m_rowCount > 0) {
        store(cells, line);
    } else {
        // A sheet does not store its blank rows.
        const bool skipped = m_kind == Rows::SheetRows && !m_top.empty() && line > m_top.back().line + 1;
        m_top.push_back({{cells.begin(), cells.end()}, line, std::exchange(m_afterBlank, false) || skipped});
        if (m_top.size() == enoughTopRows) {
            storeTop();
        }
    }
    return !m_firstRows || m_rowCount <= *m_firstRows;
}

void Grid::storeTop() {
    std::vector<TopRow> top = std::exchange(m_top, {});
    if (top.empty()) {
        return;
    }
    for (size_t titles = countTitleRows(top); titles > 0; --titles) {
        m_titles << importedName(*std::ranges::find_if_not(top.front().cells, isBlankCell));
        top.erase(top.begin());
    }
    m_declarations = takeOrangeHeader(top);
    m_hasRowNames = m_mayNameRows && hasUnnamedRowNames(top);
    for (const TopRow &row : top) {
        if (!m_firstRows || m_rowCount <= *m_firstRows) {
            store(Cells(row.cells.begin(), row.cells.end()), row.line);
        }
    }
}

void Grid::store(std::span<const std::string_view> cells, qint64 line) {
    if (m_hasRowNames && m_rowCount > 0) {
        cells = cells.subspan(1);
    }
    size_t extent = cells.size();
    while (extent > 0 && isBlankCell(cells[extent - 1])) {
        --extent;
    }
    if (m_rowCount == 0) {
        m_firstLength = cells.size();
        m_firstExtent = extent;
    }
    try {
        widenFor(cells, extent);
        // The first row may be the header, which is not counted.
        checkTableSize(m_rowCount, std::ssize(m_columns));
        // Rows that are only measured need no copy, unless a cell is so long that it may be refused.
        if (m_keepsCells || std::ranges::any_of(cells, [](std::string_view cell) {
                return cell.size() > limits::cellCharacters;
            })) {
            m_bytes += static_cast<qint64>(m_filling.append(cells, m_places));
        }
        // A workbook can repeat a long shared text far beyond its own size.
        if (m_kind == Rows::SheetRows && m_bytes > limits::inputBytes) {
            throw InputError(inputLimitMessage());
        }
    } catch (const InputError &error) {
        if (m_kind == Rows::Lines) {
            throw errorAtLine(line, error.message());
        }
        //: %2 is a whole sentence
        throw InputError(Tr::tr("Row %1: %2").arg(QString::number(line), error.message()));
    }
    if (m_kind == Rows::Lines && cells.size() < m_firstExtent && m_shortRows++ == 0) {
        m_firstShortLine = line;
    }
    if (m_kind == Rows::SheetRows) {
        m_sheetRows.push_back(static_cast<int>(line));
    }
    ++m_rowCount;
    if (!m_keepsCells) {
        m_filling.restart(m_places.size());
    } else if (m_filling.isFull()) {
        handOver();
    }
}

void Grid::handOver() {
    if (m_work) {
        m_work->finish();
    }
    std::swap(m_filling, m_handedOver);
    m_filling.restart(m_columns.size());
    m_work.emplace(static_cast<int>(m_columns.size()), m_handedOver.rowCount(),
                   [this](int column) { m_handedOver.appendTo(m_columns[column].cells, column); });
}

void Grid::catchUp() {
    if (m_filling.rowCount() > 0) {
        handOver();
    }
    if (m_work) {
        m_work->finish();
        m_work.reset();
    }
}

void Grid::widenFor(std::span<const std::string_view> cells, size_t extent) {
    if (m_kind == Rows::Lines && extent > m_firstLength) {
        throw InputError(
            Tr::tr("This row has %1 cells, but the first row has %2, so “%3” has no column. Remove "
                   "the extra cell, or put quotes around a cell that contains the separator.")
                .arg(QString::number(extent), QString::number(m_firstLength),
                     shortened(fromUtf8(cells[extent - 1]))));
    }
    if (extent == 0 || (extent <= m_columns.size() && m_places.back() + 1 == m_places.size())) {
        return;
    }
    size_t column = 0;
    for (int place = 0; std::cmp_less(place, extent); ++place) {
        if (column < m_columns.size() && std::cmp_equal(m_places[column], place)) {
            ++column;
        } else if (!isBlankCell(cells[place])) {
            checkTableSize(m_rowCount, std::ssize(m_columns) + 1);
            catchUp();
            const auto at = static_cast<qsizetype>(column++);
            m_places.insert(m_places.begin() + at, place);
            m_filling.restart(m_places.size());
            GridColumn &added = *m_columns.emplace(m_columns.begin() + at);
            added.place = place;
            added.cells.codes =
                ChunkedList<Code>::generate(m_keepsCells ? m_rowCount : 0, [](int) { return unknownCode; });
        }
    }
}

int Grid::filledColumns() {
    storeTop();
    return static_cast<int>(m_columns.size());
}

std::vector<GridColumn> Grid::finish(Notices &notices) {
    storeTop();
    catchUp();
    if (!m_titles.isEmpty()) {
        notices.append(
            {"title-rows", Tr::tr("%n row(s) above the table will not be used: %1.", nullptr, m_titles.size())
                               .arg(listed(m_titles))});
    }
    if (m_hasRowNames) {
        notices.append(
            {"row-numbers",
             Tr::tr("Each row starts with a number or name that has no heading. These were left out.")});
    }
    if (m_shortRows > 0) {
        notices.append(
            {"short-rows", Tr::tr("The missing cells of %n short row(s), from line %1 on, are unknown.",
                                  nullptr, m_shortRows)
                               .arg(m_firstShortLine)});
    }

    const auto startsLower = [](const GridColumn &column) { return column.cells.codes[0] == unknownCode; };
    if (m_kind == Rows::SheetRows && 2 * std::ranges::count_if(m_columns, startsLower) > filledColumns()) {
        notices.append(
            {"several-tables", Tr::tr("The sheet seems to hold more than one table. Choose the range of "
                                      "the one that you want (--range).")});
    }
    for (GridColumn &column : m_columns) {
        column.declared = m_declarations.value(column.place);
    }
    return std::move(m_columns);
}

} // namespace bayesboard
