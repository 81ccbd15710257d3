#pragma once

#include "model/lesson/edit.h"

namespace bayesboard {

/// Gives a variable's new name to the question, the evidence, the order and the places. An empty name forgets
/// it.
void followVariableName(NetworkChoices &choices, const QString &before, const QString &after);

namespace edits {

/// In the lesson's own network each new row repeats the one that it splits, so no answer changes.
Edit addArc(const Arc &arc);
/// In the lesson's own network the rows of the parent's first state are kept.
Edit removeArc(const Arc &arc);
/// Those between the table's attributes.
Edit setArcs(const QList<Arc> &arcs);

/// Without one, the table's network is shown again.
Edit useOwnNetwork(const std::optional<Network> &network);
/// A network of the lesson's own with a variable for each category, no arcs, and its tables counted in the
/// rows.
Edit useColumnsAsVariables();
/// Whether the tables of the lesson's own network are counted in its rows, or typed.
Edit setFitted(bool isFitted);
/// Makes these the lesson's rows, and counts its own network's tables in them.
Edit fitTo(const Table &table);

// These are for the lesson's own network. A lesson without rows gets one when a variable is added.

Edit addVariable(const QString &name, const QStringList &states, const QMap<QString, QPointF> &places = {});
/// A state keeps its numbers if it keeps its name, or else its place.
Edit changeVariable(const QString &variable, const QString &name, const QStringList &states);
Edit removeVariable(const QString &variable);
/// A block of typed entries, from this one on. An empty text gives its entry whatever the rest of the row
/// lacks of 1. Of two states, the one that is not typed gets that too.
Edit setEntries(const QString &variable, qint64 row, int state, const QList<QStringList> &block);

} // namespace edits

} // namespace bayesboard
