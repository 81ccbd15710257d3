#pragma once

#include "model/evaluation/cases.h"

namespace bayesboard {

struct Predictions {
    /// Each case as it was read, then its prediction and posteriors, in the form of the CSV export.
    QByteArray csv;
    Notices notices;
};

/// The table has counted rows. An undecided case has an empty prediction.
Predictions predictCases(const LessonContent &content, const Counts &counts, const Cases &cases);

} // namespace bayesboard
