#pragma once

#include "model/base/progress.h"
#include "model/explain/exercises/exercise.h"

namespace bayesboard {

struct FairSet {
    QList<Exercise> exercises;
    /// Of whatever the lesson could not give.
    Notices notices;
};

/// Different exercises with the same blanks and the same point, with each winner about as often, and with
/// answers as far from the usual mistakes as the lesson allows. Asking for more keeps the earlier ones,
/// unless the lesson's point then runs out. There are fewer than `count` if no more can be found.
/// Throws Cancelled, or an InputError if there is none.
FairSet drawFairSet(const ProblemSource &source, int count, quint32 seed, const Progress &progress = {});

} // namespace bayesboard
