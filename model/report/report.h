#pragma once

#include "model/bayes/derivation.h"

namespace bayesboard {

/// Every step with its sentence and mathematics, for a terminal.
QString textReport(const Derivation &derivation);

/// The result for scripts, as docs/command-line.md describes. Released fields never change.
QByteArray jsonReport(const Derivation &derivation, const Notices &notices);

} // namespace bayesboard
