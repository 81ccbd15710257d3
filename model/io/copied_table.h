#pragma once

#include "model/explain/handout/handout.h"

namespace bayesboard {

// A table for the clipboard, with every cell as plain text, so that a word processor can edit it.

QString copiedHtmlOf(const handout::Tabular &table);
QString copiedTextOf(const handout::Tabular &table);

} // namespace bayesboard
