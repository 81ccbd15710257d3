#pragma once

#include <QString>

namespace bayesboard {

/// As HTML.
QString presentingKeys(bool isCentred = false);

} // namespace bayesboard
