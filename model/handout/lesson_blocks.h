#pragma once

#include "model/bayes/derivation.h"
#include "model/handout/handout.h"

/// What the working and the worksheets both say about a lesson.
namespace bayesboard::handout {

constexpr int longestCellText = 120;

/// A user's text as the cell of a table.
Formula textCell(const QString &text);
Formula classCell(const Label &label);

Paragraph remark(const QString &text);

QList<int> attributeColumns(const Table &table);

/// The first counted rows under their own numbers: these attributes, then the class.
Tabular trainingRows(const Table &table, const QList<int> &attributes, int mostRows);

/// How counts become probabilities in this lesson.
Sentence estimateRules(const Derivation &derivation);

} // namespace bayesboard::handout
