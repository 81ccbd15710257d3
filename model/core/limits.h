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

} // namespace bayesboard::limits
