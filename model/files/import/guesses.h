#pragma once

#include "model/files/import/column_draft.h"

namespace bayesboard {

enum class KindGuess { Empty, Identifier, Category, Number, Text };

/// What a column holds. `mayNumberRows` is for the first column, unless it is the only attribute.
KindGuess guessKind(const QList<Spelling> &spellings, bool mayNumberRows);

/// Whether row 0 names the columns, rather than being like the rows under it.
bool guessHeader(const std::vector<RawColumn> &columns, const QStringList &unknownMarkers);

} // namespace bayesboard
