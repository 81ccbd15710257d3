#pragma once

#include "model/base/input_error.h"
#include "model/lesson/edit.h"

namespace bayesboard::edits {

// What is asked of a network, and how it is shown. Variables and states go by name.

/// An empty state takes the observation back. In the table's network this changes the case.
Edit observe(const QString &variable, const QString &state);
Edit clearEvidence();
/// Also takes back any observation of them.
Edit ask(const QStringList &variables);
/// A test of separation has a second variable, which no other method takes over.
Edit setMethod(Method method);
Edit testSeparation(const QString &first, const QString &second);
Edit setSamples(SampleOrder samples);
InputError notAskable(const QString &variable);
Edit setOrder(const QStringList &variables, bool keepsAll);
/// With none, the layout is automatic again.
Edit setPlaces(const QMap<QString, QPointF> &places);

} // namespace bayesboard::edits
