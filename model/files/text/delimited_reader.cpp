#include "model/files/text/delimited_reader.h"

#include "model/core/tr.h"
#include "model/files/import/table_import.h"
#include "model/files/text/dialect.h"

namespace bayesboard {
namespace {

/// Returns the layout that was used.
Dialect fillGrid(Grid &grid, TextLines &lines, const ReadOptions &options, Notices &notices) {
    const std::vector<std::string_view> sample = lines.sample();
    const Dialect dialect = guessDialect(sample, options.separator);
    // Among commas a cell too many may be half of "1,5", unless it is in the quotes that R gives it.
    if (dialect.separator != ',' || (sample.size() > 1 && sample[1].starts_with('"'))) {
        grid.allowRowNumbers();
    }
    bool afterGap = false;
    splitRows(lines, dialect, [&](const Cells &cells, qint64 line) {
        // A rule under a later header starts the next table of a Markdown page.
        if (dialect.markdown && dialect.skippedLines + 2 < static_cast<size_t>(line)) {
            if (afterGap && !cells.empty() && isMarkdownRule(lines.peek())) {
                notices.append(
                    {"more-tables",
                     Tr::tr("Only the first table was read; another starts at line %1.").arg(line)});
                return false;
            }
            afterGap = cells.empty();
        }
        return grid.add(cells, line);
    });
    return dialect;
}

} // namespace

void measureDelimited(TextLines &lines, const ReadOptions &options) {
    Grid grid(Grid::Rows::Lines, options.firstRows);
    grid.onlyMeasure();
    Notices unused;
    fillGrid(grid, lines, options, unused);
}

OpenedSource readDelimited(TextLines &lines, const ReadOptions &options, const Progress &finishing) {
    Grid grid(Grid::Rows::Lines, options.firstRows);
    Notices notices;
    const QChar separator = fillGrid(grid, lines, options, notices).separator;
    OpenedSource opened = importGrid(grid, options, separator, finishing);
    opened.notices += notices;
    opened.separator = separator;
    return opened;
}

} // namespace bayesboard
