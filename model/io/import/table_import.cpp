#include "model/io/import/table_import.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/text_guard.h"
#include "model/io/import/column_choices.h"
#include "model/io/import/column_names.h"
#include "model/io/import/decimal_marks.h"
#include "model/io/import/doubts.h"
#include "model/io/import/equal_labels.h"
#include "model/io/import/guesses.h"
#include "model/io/import/printed_layout.h"
#include "model/io/import/summary_rows.h"
#include "model/table/each_column.h"
#include "model/table/number_spelling.h"

namespace bayesboard {
namespace {

QStringList unknownMarkers(const ReadOptions &options) {
    QStringList markers = options.missing.value_or(usualUnknownMarkers());
    std::ranges::transform(markers, markers.begin(), cleanName);
    return markers;
}

QStringList distinctAmong(const std::vector<QStringList> &lists) {
    QStringList all;
    for (const QStringList &own : lists) {
        all << own;
    }
    all.removeDuplicates();
    return all;
}

void dropUnknownMarkers(std::vector<ColumnDraft> &drafts, const QStringList &markers, Notices &notices) {
    std::vector<QStringList> foundByColumn(drafts.size());
    forEachColumn(static_cast<int>(drafts.size()), drafts.front().rowCount(),
                  [&](int i) { foundByColumn[i] = drafts[i].forget(markers); });
    if (const QStringList found = distinctAmong(foundByColumn); !found.isEmpty()) {
        notices.append(
            {"unknown-markers", Tr::tr("These cells were read as unknown: %1.").arg(listed(found))});
    }
}

/// Returns the first few merges, as examples.
QStringList mergeSpellings(ColumnDraft &draft) {
    constexpr int enoughExamples = 20;
    const auto isLowerAscii = [](Spelling each) {
        return std::ranges::all_of(
            each.wording, [](QChar letter) { return letter < u'A' || (letter > u'Z' && letter <= u'~'); });
    };
    if (std::ranges::all_of(draft.spellings(), isLowerAscii)) {
        return {};
    }
    const auto folded = [](const QString &text) {
        return narrowed(text.toCaseFolded()).replace(u'\u00A0', ' ');
    };
    if (std::ranges::all_of(draft.spellings(),
                            [&](Spelling each) { return folded(each.wording.toString()) == each.wording; })) {
        return {};
    }
    QStringList examples;
    for (const auto &[lost, kept] : draft.merge(folded)) {
        const QString example = mergeExample(lost, kept);
        if (examples.size() < enoughExamples && !examples.contains(example)) {
            examples << example;
        }
    }
    draft.rewrite([](QString text) { return text.replace(u'\u00A0', ' '); });
    return examples;
}

/// Makes a table of a grid's cells, stage by stage.
class TableImport {
public:
    TableImport(const ReadOptions &options, QChar separator, const Progress &progress,
                const SheetLayout &layout)
        : m_options(options), m_separator(separator), m_progress(progress), m_layout(layout) {}

    OpenedSource run(Grid &grid) && {
        m_columns = grid.finish(m_opened.notices);
        if (m_columns.empty()) {
            throw InputError(Tr::tr("There is no table: it is empty. A table needs a row of column names, "
                                    "then one row for each example."));
        }
        const QStringList markers = unknownMarkers(m_options);
        const bool isDeclared = std::ranges::any_of(
            m_columns, [](const GridColumn &column) { return column.declared.kind.has_value(); });
        m_opened.header = m_options.header
                              ? *m_options.header
                              : isDeclared ||
                                    m_options.layout.value_or(TableLayout::Rows) != TableLayout::Rows ||
                                    guessHeader(m_columns, markers);
        std::vector<int> sheetRows = grid.sheetRows();
        fillMergedCells(m_columns, sheetRows, m_layout.merged, m_opened.header);

        std::vector<const RawColumn *> cells;
        QList<bool> hasNumberCells;
        for (const GridColumn &column : m_columns) {
            cells.push_back(&column.cells);
            hasNumberCells << m_layout.numberColumns.contains(column.place);
            m_headings << (m_opened.header ? unguarded(importedName(column.cells.text(0))) : QString());
        }
        m_rows = cells.front()->codes.size() - firstRow();
        const QList<int> summaries = summaryRows(cells, firstRow(), m_opened.notices);
        m_drafts.resize(m_columns.size());
        eachColumn(0, [&](int i) {
            m_drafts[i] = ColumnDraft(std::move(m_columns[i].cells), firstRow());
            m_drafts[i].discount(summaries);
        });
        m_names = columnNames();
        dropUnknownMarkers(m_drafts, markers, m_opened.notices);
        m_opened.notices += respellNumbers(m_drafts, m_names, m_separator, hasNumberCells);

        const QList<int> hidden = hiddenRows(sheetRows);
        if (readPrintedLayout(isDeclared ? std::nullopt : namedRows(hidden), m_options, m_opened)) {
            return std::move(m_opened);
        }
        makeTable(m_opened, finishedColumns(), withDeclaredClass(), summaries + hidden);
        noteColumnsOff();
        m_opened.notices += doubtsAbout(m_opened.content.table);
        return std::move(m_opened);
    }

private:
    enum class Off { No, Identifier, Hidden, Margin, Declared };

    int firstRow() const { return m_opened.header ? 1 : 0; }
    QString unguarded(const QString &text) const { return m_separator.isNull() ? text : unguardedText(text); }

    /// One of the two passes over the columns.
    void eachColumn(int pass, const std::function<void(int)> &work) {
        const auto count = static_cast<int>(m_columns.size());
        forEachColumn(count, m_rows, work,
                      [&](int started) { reportProgress(m_progress, pass * count + started, 2LL * count); });
    }

    QStringList columnNames() {
        if (m_opened.header) {
            return distinctColumnNames(m_headings, m_opened.notices);
        }
        QStringList letters;
        while (letters.size() < m_headings.size()) {
            letters << columnLetters(letters.size());
        }
        if (!m_options.header) {
            m_opened.notices << noHeaderNotice();
        }
        return letters;
    }

    /// Those before the columns at the right that have no name and are mostly empty.
    int columnsBeforeMargin() const {
        auto count = static_cast<int>(m_columns.size());
        while (m_opened.header && count > 1 && m_headings[count - 1].isEmpty() &&
               2 * m_drafts[count - 1].knownRows() < m_rows) {
            --count;
        }
        return count;
    }

    /// Before any spellings are merged, since AA and Aa may be two hypotheses.
    std::optional<NamedRows> namedRows(const QList<int> &hidden) const {
        const int width = columnsBeforeMargin();
        if (!m_opened.header || m_rows > limits::classes || m_rows * width > 2 * limits::givenEntries) {
            return std::nullopt;
        }
        QList<QStringList> columns;
        for (int i = 0; i < width; ++i) {
            if (m_layout.hiddenColumns.contains(m_columns[i].place)) {
                continue;
            }
            const Column column = ColumnDraft(m_drafts[i]).finish({}, ColumnKind::Text);
            QStringList &cells = columns.emplace_back(QStringList{m_headings[i]});
            for (int row = 0; row < m_rows; ++row) {
                if (!hidden.contains(row)) {
                    cells << unguarded(column.text(row));
                }
            }
        }
        return namedRowsOf(columns);
    }

    QList<Column> finishedColumns() {
        const int margin = columnsBeforeMargin();
        const RowNumbers inFirst = m_opened.header && m_headings.first().isEmpty()
                                       ? RowNumbers::IfDistinct
                                       : RowNumbers::IfConsecutive;
        QList<Column> columns(m_names.size());
        std::vector<QStringList> merges(m_names.size());
        m_off.resize(m_names.size());
        eachColumn(1, [&, finished = columns.data()](int i) {
            const Declaration &declared = m_columns[i].declared;
            merges[i] = m_options.keepCase || !declared.values.isEmpty() ? QStringList()
                                                                         : mergeSpellings(m_drafts[i]);
            const KindGuess guess = guessKind(m_drafts[i], i == 0 && margin > 2 ? inFirst : RowNumbers::No);
            finished[i] = finishedColumn(i, guess);
            if (m_layout.hiddenColumns.contains(m_columns[i].place)) {
                m_off[i] = Off::Hidden;
            } else if (declared.isIgnored || i >= margin) {
                m_off[i] = declared.isIgnored ? Off::Declared : Off::Margin;
            } else if (guess == KindGuess::Identifier && !declared.kind) {
                m_off[i] = Off::Identifier;
            }
            finished[i].switchedOn = m_off[i] == Off::No;
        });
        m_opened.notices << mergeNotices(distinctAmong(merges));
        return columns;
    }

    Column finishedColumn(int index, KindGuess guess) {
        ColumnDraft &draft = m_drafts[index];
        const auto mayHaveGuard = [](Spelling each) { return each.wording.startsWith(u'\''); };
        if (std::ranges::any_of(draft.spellings(), mayHaveGuard)) {
            draft.rewrite([this](const QString &text) { return unguarded(text); });
        }
        const Declaration &declared = m_columns[index].declared;
        const ColumnKind guessed = guess == KindGuess::Number ? ColumnKind::Number
                                   : guess == KindGuess::Text ? ColumnKind::Text
                                                              : ColumnKind::Category;
        Column column = std::move(draft).finish(m_names.at(index), declared.kind.value_or(guessed));
        column.declare(declared.values);
        return column;
    }

    ReadOptions withDeclaredClass() const {
        ReadOptions options = m_options;
        const auto declared =
            std::ranges::find_if(m_columns, [](const GridColumn &column) { return column.declared.isClass; });
        if (options.classColumn.isEmpty() && declared != m_columns.end()) {
            options.classColumn = m_names[declared - m_columns.begin()];
        }
        return options;
    }

    QList<int> hiddenRows(const std::vector<int> &sheetRows) {
        QList<int> rows;
        for (int row = 0; row < m_rows && !m_layout.hiddenRows.empty(); ++row) {
            if (std::ranges::binary_search(m_layout.hiddenRows, sheetRows[firstRow() + row])) {
                rows << row;
            }
        }
        if (!rows.isEmpty()) {
            m_opened.notices.append(
                {"hidden-rows", Tr::tr("%Ln row(s) that the sheet hides or filters out are switched off.",
                                       nullptr, static_cast<int>(rows.size()))});
        }
        return rows;
    }

    /// Those that the user has neither switched on nor off.
    void noteColumnsOff() {
        const Table &table = m_opened.content.table;
        for (const QString &name : m_options.ignored) {
            m_off[table.columnNamed(name)] = Off::No;
        }
        const auto note = [&](Off reason, const QString &code, const QString &pattern) {
            QStringList names;
            for (int i = 0; i < table.columnCount(); ++i) {
                if (m_off[i] == reason && !table.column(i).switchedOn) {
                    names << m_names[i];
                }
            }
            if (!names.isEmpty()) {
                m_opened.notices.append({code, pattern.arg(listed(names))});
            }
        };
        note(Off::Identifier, "identifier-column",
             Tr::tr("Columns that only number or name the rows are ignored: %1."));
        note(Off::Hidden, "hidden-columns", Tr::tr("Columns that the sheet hides are switched off: %1."));
        note(Off::Margin, "margin-columns", Tr::tr("Remarks beside the table are switched off: %1."));
        note(Off::Declared, "meta-columns",
             Tr::tr("Columns that the file marks as no attributes are switched off: %1."));
    }

    const ReadOptions &m_options;
    QChar m_separator;
    const Progress &m_progress;
    const SheetLayout &m_layout;
    OpenedSource m_opened;
    int m_rows = 0;
    // By column.
    std::vector<GridColumn> m_columns;
    QStringList m_headings;
    QStringList m_names;
    std::vector<ColumnDraft> m_drafts;
    std::vector<Off> m_off;
};

} // namespace

OpenedSource importGrid(Grid &grid, const ReadOptions &options, QChar separator, const Progress &progress,
                        const SheetLayout &layout) {
    return TableImport(options, separator, progress, layout).run(grid);
}

} // namespace bayesboard
