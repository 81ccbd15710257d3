#pragma once

#include "model/explain/board/glossary.h"

namespace bayesboard {

/// Keys or terms with their meanings, as HTML.
QString tableOfTerms(const QString &heading, QList<Definition> entries, bool isCentred = false);

} // namespace bayesboard
