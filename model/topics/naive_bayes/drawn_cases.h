#pragma once

#include "model/inference/naive_bayes/derivation.h"
#include "model/lesson/lesson_content.h"

namespace bayesboard::handout {

/// Different new cases for one table, each worked out.
struct DrawnCases {
    Table table;
    Counts counts;
    /// The columns that every exercise gives a value for.
    QList<int> attributes;

    /// At least one, and each has a single winning class. Those that a zero decides come last.
    QList<Derivation> derivations;
    Notices notices;
};

/// The table with the attributes that exercises use, and no case yet. Throws an InputError if it has none to
/// set.
DrawnCases workableTable(const LessonContent &content, const Counts &counts);
/// The cases depend only on the table, the settings and the seed, and asking for more keeps the earlier ones.
/// Throws an InputError that says why if the lesson cannot give so many.
DrawnCases drawCases(DrawnCases cases, const Settings &settings, int count, int seed);

} // namespace bayesboard::handout
