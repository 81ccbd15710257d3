#include "model/files/text/delimited_reader.h"

#include "model/core/tr.h"
#include "model/files/import/table_import.h"
#include "model/files/text/dialect.h"

namespace bayesboard {

OpenedSource readDelimited(TextLines &lines, const ReadOptions &options, const Progress &finishing) {
    const Dialect dialect = guessDialect(lines.sample(), options.separator);
    Grid grid(Grid::Rows::Lines, options.firstRows);
    Notices notices;
    bool afterGap = false;
    splitRows(lines, dialect, [&](const Cells &cells, qint64 line) {
        // A rule under a later header starts the next table of a Markdown page.
        if (dialect.markdown && dialect.skippedLines + 2 < static_cast<size_t>(line)) {
            if (afterGap && !cells.empty() && isMarkdownRule(lines.peek())) {
                notices.append({"more-tables", Tr::tr("Only the first table was read; another starts at line %1.").arg(line)});
                return false;
            }
            afterGap = cells.empty();
        }
        return grid.add(cells, line);
    });
    OpenedSource opened = importGrid(grid, options, dialect.separator, finishing);
    opened.notices += notices;
    opened.separator = dialect.separator;
    return opened;
}

} // namespace bayesboard
