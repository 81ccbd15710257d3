#pragma once

#include "model/practice/marking.h"

class QLabel;

namespace bayesboard {

/// Shows a tick or a cross and the remark. A screen reader also hears what is asked next.
void showMarking(QLabel &label, const Marking &marking, const Sentence &nextPrompt);

} // namespace bayesboard
