#pragma once

#include "model/table/table.h"
#include "model/table/words.h"

namespace bayesboard {

/// Where a number came from, as a condition on the table: Sore = no among the Flu rows.
struct Source {
    int column = 0;
    Code value = 0;
    /// The class that the number belongs to. For a prior, `column` is the class column and this is `value`.
    Code classCode = 0;

    /// For a text column: the word that is counted.
    QString word;
    Chinese chinese = Chinese::ByCharacter;

    bool operator==(const Source &) const = default;
};

/// Whether the row is one of those that the number divides by.
bool inDenominator(const Source &source, const Table &table, int row);

/// Whether the row's cell in the source's column is one of those that the number counts.
bool inNumerator(const Source &source, const Table &table, int row);

} // namespace bayesboard
