#pragma once

#include "model/bayes/derivation.h"
#include "model/worksheet/worksheets.h"

#include <QJsonObject>

namespace bayesboard {

/// Every step with its sentence and mathematics, for a terminal.
QString textReport(const Derivation &derivation);

/// The result for scripts, as docs/command-line.md describes. Released fields never change.
QJsonObject jsonReport(const Derivation &derivation, const Notices &notices);

/// The case of each exercise, for a marking script, and with `answers` its result too.
QByteArray jsonReport(const handout::Worksheets &sheets, const Notices &notices, bool answers);

} // namespace bayesboard
