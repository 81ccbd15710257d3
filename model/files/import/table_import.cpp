#include "model/files/import/table_import.h"

#include "model/core/input_error.h"
#include "model/core/tr.h"
#include "model/files/import/column_choices.h"
#include "model/files/import/column_names.h"
#include "model/files/import/decimal_marks.h"
#include "model/files/import/doubts.h"
#include "model/files/import/guesses.h"
#include "model/files/text/text_guard.h"
#include "model/table/each_column.h"
#include "model/table/names.h"
#include "model/table/number_spelling.h"

namespace bayesboard {
namespace {

QString headerCell(const RawColumn &column) {
    return column.codes[0] == unknownCode ? QString() : importedName(column.texts[column.codes[0]]);
}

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
            each.text, [](QChar letter) { return letter < u'A' || (letter > u'Z' && letter <= u'~'); });
    };
    if (std::ranges::all_of(draft.spellings(), isLowerAscii)) {
        return {};
    }
    draft.rewrite([](QString text) { return text.replace(u'\u00A0', ' '); });
    const auto folded = [](const QString &text) { return narrowed(text.toCaseFolded()); };
    if (std::ranges::all_of(draft.spellings(),
                            [&](Spelling each) { return folded(each.text.toString()) == each.text; })) {
        return {};
    }
    QStringList examples;
    for (const auto &[lost, kept] : draft.merge(folded)) {
        const QString example = shortened(lost, 25) + " → " + shortened(kept, 25);
        if (examples.size() < enoughExamples && !examples.contains(example)) {
            examples << example;
        }
    }
    return examples;
}

void noteMerges(const std::vector<QStringList> &examplesByColumn, Notices &notices) {
    if (const QStringList examples = distinctAmong(examplesByColumn); !examples.isEmpty()) {
        notices.append(
            {"merged-spellings",
             Tr::tr("Spellings that differ only in letter case were merged: %1.").arg(listed(examples))});
    }
}

Column guessedColumn(ColumnDraft &draft, const QString &name, RowNumbers rowNumbers, bool guarded) {
    const KindGuess guess = guessKind(draft, rowNumbers);
    const auto mayHaveGuard = [](Spelling each) { return each.text.startsWith(u'\''); };
    if (guarded && std::ranges::any_of(draft.spellings(), mayHaveGuard)) {
        draft.rewrite(unguardedText);
    }
    const ColumnKind kind = guess == KindGuess::Number ? ColumnKind::Number
                            : guess == KindGuess::Text ? ColumnKind::Text
                                                       : ColumnKind::Category;
    Column column = std::move(draft).finish(name, kind);
    column.switchedOn = guess != KindGuess::Identifier;
    return column;
}

/// Columns at the right that have no name and are mostly empty: remarks, never the class.
int countMarginColumns(const QStringList &headings, const std::vector<ColumnDraft> &drafts, int rows) {
    int count = 0;
    for (auto i = headings.size() - 1; i > 0 && headings[i].isEmpty() && 2 * drafts[i].knownRows() < rows;
         --i) {
        ++count;
    }
    return count;
}

void noteIdentifiers(const Table &table, const ReadOptions &options, Notices &notices) {
    QStringList names;
    for (int i = 0; i < table.columnCount(); ++i) {
        if (!table.column(i).switchedOn) {
            names << table.column(i).name;
        }
    }
    for (const QString &name : options.ignored) {
        names.removeOne(table.column(table.columnNamed(name)).name);
    }
    if (!names.isEmpty()) {
        notices.append(
            {"identifier-column",
             Tr::tr("Columns that only number or name the rows are ignored: %1.").arg(listed(names))});
    }
}

QStringList namesForColumns(QStringList headings, const ReadOptions &options, OpenedSource &opened) {
    if (opened.header) {
        return distinctColumnNames(std::move(headings), opened.notices);
    }
    for (int i = 0; i < headings.size(); ++i) {
        headings[i] = columnLetters(i);
    }
    if (!options.header) {
        opened.notices << noHeaderNotice();
    }
    return headings;
}

} // namespace

OpenedSource importGrid(Grid &grid, const ReadOptions &options, QChar separator, const Progress &progress) {
    OpenedSource opened;
    std::vector<RawColumn> raw = grid.finish(opened.notices);
    std::erase_if(raw, [](const RawColumn &column) { return column.texts.size() == 0; });
    const QStringList markers = unknownMarkers(options);
    opened.header = options.header ? *options.header : guessHeader(raw, markers);
    const int firstRow = opened.header ? 1 : 0;
    const int rows = raw.empty() ? 0 : raw.front().codes.size() - firstRow;
    const bool guarded = !separator.isNull();
    const qint64 steps = 2 * std::ssize(raw);

    QStringList headerCells;
    for (const RawColumn &column : raw) {
        headerCells << (opened.header ? headerCell(column) : QString());
    }
    std::vector<ColumnDraft> everyDraft(raw.size());
    forEachColumn(
        static_cast<int>(raw.size()), rows,
        [&](int i) { everyDraft[i] = ColumnDraft(std::move(raw[i]), firstRow); },
        [&](int started) { reportProgress(progress, started, steps); });

    QStringList headings;
    std::vector<ColumnDraft> drafts;
    for (qsizetype i = 0; i < headerCells.size(); ++i) {
        if (!headerCells[i].isEmpty() || everyDraft[i].knownRows() > 0 || !opened.header) {
            headings << (guarded ? unguardedText(headerCells[i]) : headerCells[i]);
            drafts.push_back(std::move(everyDraft[i]));
        }
    }
    if (drafts.empty()) {
        throw InputError(Tr::tr("There is no table: it is empty. A table needs a row of column names, then "
                                "one row for each example."));
    }
    const QStringList names = namesForColumns(headings, options, opened);
    dropUnknownMarkers(drafts, markers, opened.notices);
    opened.notices += respellNumbers(drafts, names, separator);
    const int marginColumns = opened.header ? countMarginColumns(headings, drafts, rows) : 0;

    const RowNumbers inFirst =
        opened.header && headings.first().isEmpty() ? RowNumbers::IfDistinct : RowNumbers::IfConsecutive;
    QList<Column> columns(names.size());
    std::vector<QStringList> merges(names.size());
    forEachColumn(
        static_cast<int>(names.size()), rows,
        [&, finished = columns.data()](int i) {
            merges[i] = options.keepCase ? QStringList() : mergeSpellings(drafts[i]);
            finished[i] = guessedColumn(drafts[i], names[i],
                                        i == 0 && names.size() > 2 ? inFirst : RowNumbers::No, guarded);
        },
        [&](int started) { reportProgress(progress, steps / 2 + started, steps); });
    noteMerges(merges, opened.notices);
    opened.content.table = tableWithClass(std::move(columns), options, opened.notices, marginColumns);
    noteIdentifiers(opened.content.table, options, opened.notices);
    opened.notices += doubtsAbout(opened.content.table);
    return opened;
}

} // namespace bayesboard
