#pragma once

#include "model/explain/handout/drawing.h"
#include "model/inference/network/enumeration.h"

namespace bayesboard {

/// The tree for one setting of the asked variables, growing to the right, with a column for each variable.
/// The branches of these keys are marked.
handout::Figure treeFigure(const Enumeration &enumeration, const Branch &root, const QStringList &lit);
/// The key of a branch's entry.
QString branchKey(const Branch &branch);

} // namespace bayesboard
