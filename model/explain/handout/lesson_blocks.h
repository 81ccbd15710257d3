#pragma once

#include "model/explain/handout/handout.h"
#include "model/inference/naive_bayes/derivation.h"

/// What the working and the worksheets both say about a lesson.
namespace bayesboard::handout {

constexpr int longestCellText = 120;
constexpr int printedAttributes = 40;

/// A user's text as the cell of a table.
Formula textCell(const QString &text);
Formula classCell(const Label &label);

Paragraph remark(const QString &text);
/// `pattern` has a slot for each of the two numbers.
Paragraph cutRemark(const QString &pattern, qsizetype shown, qsizetype all);

/// The first counted rows under their own numbers: these attributes, then the class, then any count.
Tabular trainingRows(const Table &table, const Counts &counts, const QList<int> &attributes, int mostRows);
/// Empty for a table without counts.
Sentence countsRemark(const Table &table);

/// With the teacher's note under the title. It may tell the answer, so no document has it unless it is asked
/// for.
Handout withNote(Handout document, const QString &note);
/// As much of the table as suits paper, under a heading. Nothing for a table without rows.
Blocks trainingSection(const Table &table, const Counts &counts);

/// How counts become probabilities in this lesson.
Sentence estimateRules(const Derivation &derivation);

} // namespace bayesboard::handout
