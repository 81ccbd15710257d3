#pragma once

#include "model/bayes/derivation.h"

namespace bayesboard {

/// Rows and columns that take no part, although the user did not switch them off.
Notices tableNotices(const Table &table, const Counts &counts);

Notice unseenValueNotice(const Column &column, const QList<Code> &knownValues, const QString &given);

Notice unusedPriorsNotice(const QString &problem);

/// What the reader should know about the estimates and the outcome.
Notices resultNotices(const Derivation &derivation);

/// Whether the notice tells the outcome, which a lesson keeps back until its step.
bool tellsOutcome(const Notice &notice);

} // namespace bayesboard
