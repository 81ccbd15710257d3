#pragma once

#include "model/table/column.h"

namespace bayesboard {

/// The one value of the column that the typed letters can be the start of, in any letter case.
/// A number is never completed, or nobody could type 1 under a 10.
std::optional<QString> completion(const Column &column, const QString &typed);

} // namespace bayesboard
