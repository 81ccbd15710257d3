#include "model/files/import/title_rows.h"

#include "model/files/cells.h"

#include <algorithm>
#include <span>

namespace bayesboard {
namespace {

struct RowShape {
    size_t length = 0;
    size_t filled = 0;
    size_t firstFilled = 0;
};

RowShape shapeOf(const TopRow &row) {
    const auto &cells = row.cells;
    return {cells.size(), cells.size() - std::ranges::count_if(cells, isBlankCell),
            static_cast<size_t>(std::ranges::find_if_not(cells, isBlankCell) - cells.begin())};
}

/// The shape of a full row of the table: the median, leaning to the fuller.
RowShape usualShape(std::span<const TopRow> rows) {
    std::vector<RowShape> shapes;
    std::ranges::transform(rows, std::back_inserter(shapes), shapeOf);
    std::ranges::stable_sort(shapes, {}, &RowShape::filled);
    return shapes[shapes.size() * 2 / 3];
}

/// Whether the first row's first cell comes again below, as a value does and a title does not.
bool recursBelow(std::span<const TopRow> rows) {
    const size_t column = shapeOf(rows.front()).firstFilled;
    return std::ranges::any_of(rows.subspan(1), [&](const TopRow &row) {
        return column < row.cells.size() && row.cells[column] == rows.front().cells[column] && shapeOf(row).filled > 1;
    });
}

/// Whether a blank row comes between the first row and the first full one.
bool standsApart(std::span<const TopRow> rows, const RowShape &usual) {
    for (size_t i = 1; i < rows.size(); ++i) {
        if (rows[i].line > rows[i - 1].line + 1) {
            return true;
        }
        if (shapeOf(rows[i]).filled >= usual.filled) {
            break;
        }
    }
    return false;
}

bool startsWithTitle(std::span<const TopRow> rows) {
    const RowShape usual = usualShape(rows.subspan(1));
    const RowShape shape = shapeOf(rows.front());
    if (usual.filled < 2 || shape.filled == usual.filled || recursBelow(rows)) {
        return false;
    }
    if (shape.filled == 1) {
        // `,Class` is the header of two columns, the first without a name.
        return usual.filled > 2 || shape.firstFilled <= usual.firstFilled;
    }
    const bool sparse = 2 * shape.filled <= usual.filled;
    const bool cutShort = shape.length < usual.length;
    const bool comment = rows.front().cells.front().starts_with("# ") && shape.length != usual.length;
    return comment || (sparse && cutShort) || ((sparse || cutShort) && standsApart(rows, usual));
}

} // namespace

size_t countTitleRows(const std::vector<TopRow> &rows) {
    size_t titles = 0;
    while (titles + 1 < rows.size() && startsWithTitle(std::span(rows).subspan(titles))) {
        ++titles;
    }
    return titles;
}

} // namespace bayesboard
