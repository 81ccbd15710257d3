#include "model/worksheet/exercise_data.h"

#include "model/core/tr.h"
#include "model/handout/lesson_blocks.h"
#include "model/table/names.h"

#include <algorithm>

namespace bayesboard::handout {
namespace {

constexpr int rowsCountedByEye = 30;
constexpr int valuesListed = 6;

Tabular rowsWithCase(const Worksheets &sheets, const Derivation &exercise) {
    Tabular rows = trainingRows(sheets.table, sheets.attributes, rowsCountedByEye);
    TabularRow newCase{.cells = {maths::symbol("x")}, .startsGroup = true, .marked = true};
    for (const Evidence &evidence : exercise.evidence) {
        newCase.cells << textCell(evidence.valueText);
    }
    newCase.cells << textCell("?");
    rows.rows << newCase;
    return rows;
}

/// A row for each value; with many values, one for that of the case and one for all the others.
QList<TabularRow> countRows(const Worksheets &sheets, const Evidence &evidence) {
    const AttributeCounts &counts = sheets.counts.attributes[evidence.column];
    const bool listsAll = counts.values().size() <= valuesListed;
    QList<TabularRow> rows;
    for (const Code value : listsAll ? counts.values() : QList<Code>{evidence.value}) {
        rows.append({.cells = {textCell(rows.isEmpty() ? evidence.columnName : QString()),
                               textCell(sheets.table.column(evidence.column).labels()[value].text)},
                     .startsGroup = rows.isEmpty(),
                     .marked = value == evidence.value});
        for (const Code classCode : sheets.counts.classes) {
            rows.last().cells << maths::whole(counts.tally(value, classCode).k);
        }
    }
    if (!listsAll) {
        const auto others = static_cast<int>(counts.values().size() - 1);
        rows.append({{textCell({}), textCell(Tr::tr("%Ln other value(s)", nullptr, others))}});
        for (const Code classCode : sheets.counts.classes) {
            const Tally tally = counts.tally(evidence.value, classCode);
            rows.last().cells << maths::whole(tally.n - tally.k);
        }
    }
    return rows;
}

Tabular countsWithCase(const Worksheets &sheets, const Derivation &exercise) {
    Tabular counts{.headings = {textCell(Tr::tr("Attribute")), textCell(Tr::tr("Value"))},
                   .rows = {{{textCell(Tr::tr("All rows")), textCell({})}}},
                   .leadingKeys = 2,
                   .centred = true};
    for (const ClassWorking &working : exercise.classes) {
        counts.headings << classCell(working.label);
        counts.rows.first().cells << maths::whole(working.share.k);
    }
    for (const Evidence &evidence : exercise.evidence) {
        counts.rows << countRows(sheets, evidence);
    }
    return counts;
}

/// What the answer depends on, and a student could not tell from the table.
Sentence hiddenFacts(const Worksheets &sheets, const Derivation &exercise) {
    const ZeroRule rule = exercise.smoothing.rule;
    Sentence facts;
    for (qsizetype i = 0; i < exercise.evidence.size(); ++i) {
        const Evidence &evidence = exercise.evidence[i];
        const AttributeCounts &counts = sheets.counts.attributes[evidence.column];
        const auto isUnused = [&](Code value) {
            return std::ranges::all_of(sheets.counts.classes,
                                       [&](Code classCode) { return counts.tally(value, classCode).k == 0; });
        };
        const QString name = shortened(evidence.columnName);
        const QString values = QString::number(counts.values().size());
        if ((rule == ZeroRule::Laplace || rule == ZeroRule::MEstimate) &&
            std::ranges::any_of(counts.values(), isUnused)) {
            append(facts,
                   {{Tr::tr("For %1, V = %2, as not all its values are in the table.").arg(name, values)}});
        }
        if (std::ranges::any_of(exercise.classes,
                                [&](const ClassWorking &working) { return working.tallies[i].n == 0; })) {
            append(
                facts,
                {{Tr::tr("In a class where %1 is never known, its likelihood is 1/%2.").arg(name, values)}});
        }
    }
    return facts;
}

} // namespace

Blocks exerciseData(const Worksheets &sheets, const Derivation &exercise) {
    const bool showsRows = sheets.counts.rowsUsed <= rowsCountedByEye;
    const QString task =
        showsRows
            ? Tr::tr("Use naive Bayes to predict %1 for the new case x in the last row of the table.")
            : Tr::tr("The table counts the training rows of each class. Use naive Bayes to predict %1 for "
                     "the new case x, which has the marked values.");
    Sentence told{{task.arg(shortened(exercise.classColumnName))}};
    append(told, estimateRules(exercise));
    append(told, hiddenFacts(sheets, exercise));
    return {Paragraph{told}, showsRows ? rowsWithCase(sheets, exercise) : countsWithCase(sheets, exercise)};
}

} // namespace bayesboard::handout
