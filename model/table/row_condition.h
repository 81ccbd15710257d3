#pragma once

#include "model/table/event.h"
#include "model/table/table.h"
#include "model/table/words.h"

#include <optional>

namespace bayesboard {

/// The share of the rows of `given` in which `event` holds, among those where some columns are known.
struct RowShare {
    Event event = Event();
    Event given = Event();
    QList<int> known;

    bool operator==(const RowShare &) const = default;
};

/// Where a number came from, as a condition on the table: Sore = no among the Flu rows.
struct RowCondition {
    int column = 0;
    Code value = 0;
    /// The class that the number belongs to. For a prior, `column` is the class column and this is `value`.
    Code classCode = 0;

    /// For a text column: the word that is counted.
    QString word;
    Chinese chinese = Chinese::ByCharacter;
    /// For a number that is not naive Bayes's. It stands in for all but `column`.
    std::optional<RowShare> share;

    bool operator==(const RowCondition &) const = default;
};

RowCondition sourceOf(const RowShare &share);

/// Whether the number is about this column's cells.
bool concerns(const RowCondition &source, int column);
/// Whether the row is one of those that the number divides by.
bool inDenominator(const RowCondition &source, const Table &table, int row);

/// Whether the row's cell in the source's column is one of those that the number counts.
bool inNumerator(const RowCondition &source, const Table &table, int row);

/// How a cell takes part in the numbers that are lit.
enum class Light { None, Row, Denominator, Numerator };

Light lightAt(const QList<RowCondition> &lit, const Table &table, int row, int column);

} // namespace bayesboard
