#include "model/io/import/title_rows.h"

#include "model/io/common/cells.h"
#include "model/table/number_spelling.h"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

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
    std::ranges::sort(shapes, {}, [](const RowShape &shape) {
        return std::tuple(shape.filled, shape.length, shape.firstFilled);
    });
    return shapes[shapes.size() * 2 / 3];
}

/// Whether a cell of the first row comes again below, as a value does and a title or a name does not.
bool recursBelow(std::span<const TopRow> rows, size_t column) {
    return std::ranges::any_of(rows.subspan(1), [&](const TopRow &row) {
        return column < row.cells.size() && row.cells[column] == rows.front().cells[column] &&
               shapeOf(row).filled > 1;
    });
}

/// Whether the first row has a word over a column of numbers.
bool namesNumbers(std::span<const TopRow> rows) {
    for (size_t column = 0; column < rows.front().cells.size(); ++column) {
        const auto isNumber = [&](const TopRow &row) {
            return column < row.cells.size() && looksLikeNumber(fromUtf8(row.cells[column]));
        };
        if (!isBlankCell(rows.front().cells[column]) && std::ranges::all_of(rows.subspan(1), isNumber)) {
            return true;
        }
    }
    return false;
}

/// Whether the first row is all words, none of which comes again in the several rows below. Over numbers, two
/// are enough.
bool startsWithHeader(std::span<const TopRow> rows) {
    constexpr size_t enoughRows = 5;
    const std::vector<std::string> &cells = rows.front().cells;
    for (size_t column = 0; column < cells.size(); ++column) {
        if (!isBlankCell(cells[column]) &&
            (looksLikeNumber(fromUtf8(cells[column])) || recursBelow(rows, column))) {
            return false;
        }
    }
    return rows.size() >= enoughRows || (rows.size() > 2 && namesNumbers(rows));
}

bool startsWithTitle(std::span<const TopRow> rows) {
    const RowShape usual = usualShape(rows.subspan(1));
    const RowShape shape = shapeOf(rows.front());
    if (usual.filled < 2 || shape.filled == usual.filled || recursBelow(rows, shape.firstFilled)) {
        return false;
    }
    if (shape.filled == 1) {
        // `,Class` is the header of two columns, the first without a name.
        return usual.filled > 2 || shape.firstFilled <= usual.firstFilled;
    }
    if (rows.front().cells.front().starts_with("# ") && shape.length != usual.length) {
        return true;
    }
    const auto isFull = [&](const TopRow &row) { return shapeOf(row).filled >= usual.filled; };
    const auto table = std::find_if(rows.begin() + 1, rows.end(), isFull);
    const bool apart = std::any_of(rows.begin() + 1, table + 1, std::mem_fn(&TopRow::afterBlank));
    if (2 * shape.filled <= usual.filled) {
        return apart || startsWithHeader({table, rows.end()});
    }
    // Headings for groups of columns may stand right above those of the columns.
    const std::span<const TopRow> below(table, rows.end());
    return startsWithHeader(below) &&
           ((apart && shape.length < usual.length) || (shape.filled < usual.filled && namesNumbers(below)));
}

} // namespace

size_t countTitleRows(const std::vector<TopRow> &rows) {
    size_t titles = 0;
    while (titles + 1 < rows.size() && startsWithTitle(std::span(rows).subspan(titles))) {
        ++titles;
    }
    return titles;
}

bool hasUnnamedRowNames(std::span<const TopRow> rows) {
    constexpr size_t enoughRows = 3;
    std::set<std::string_view> names;
    const auto isNamed = [&](const TopRow &row) {
        const std::string_view name = withoutSpaces(row.cells.front());
        return row.cells.size() == rows.front().cells.size() + 1 && !name.empty() &&
               names.insert(name).second;
    };
    // A separator at the end of each row makes a cell more too, but an empty one.
    const auto endsInValue = [](const TopRow &row) { return !isBlankCell(row.cells.back()); };
    return rows.size() >= enoughRows && std::ranges::all_of(rows.subspan(1), isNamed) &&
           std::ranges::any_of(rows.subspan(1), endsInValue);
}

} // namespace bayesboard
