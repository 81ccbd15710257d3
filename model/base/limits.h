#pragma once

#include <QtGlobal>

namespace bayesboard::limits {

constexpr qint64 inputBytes = 1'000'000'000;
constexpr int rows = 5'000'000;
constexpr int columns = 5'000;
constexpr qint64 cells = 100'000'000;
constexpr int cellCharacters = 1'000'000;
constexpr int ranges = 100;
constexpr int classes = 1'000;
/// That a table's counts may add up to. A text's words times this still fit into 64 bits.
constexpr qint64 countedRows = 1'000'000'000'000;

/// In a table whose numbers are given: its lines times its classes.
constexpr int givenEntries = 20'000;
/// Of one attribute, in a case.
constexpr int observations = 200;
/// Of a lecture.
constexpr int scenes = 300;

constexpr qint64 networkBytes = 50'000'000;
constexpr int variables = 1'000;
/// In all the tables of a network that is typed or imported.
constexpr int typedEntries = 1'000'000;
/// In any one table that inference makes.
constexpr int factorEntries = 10'000'000;
/// In all the tables that are kept for tracing an explanation back.
constexpr int tracedEntries = 50'000'000;
/// In an enumeration.
constexpr int multiplications = 1'000'000;
constexpr int samples = 10'000'000;
/// Of several variables that are asked about together.
constexpr int jointSettings = 1'000;
constexpr int pairedAttributes = 200;

} // namespace bayesboard::limits
