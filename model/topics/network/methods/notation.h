#pragma once

#include "model/explain/board/board.h"
#include "model/explain/board/sentence.h"
#include "model/inference/network/query.h"

namespace bayesboard {

// How the variables and the numbers of a network are written.

Formula stateFormula(const Node &node, int state);
/// Alarm = true
Formula eventFormula(const Node &node, int state);
/// The variables' names, each with its state if `states` has one for it. A long list is cut short.
Formula eventList(const Query &query, const QList<int> &variables, const QList<int> &states = {});
/// "Burglary, Alarm"
QString namesText(const Query &query, const QList<int> &variables);
inline Sentence namesSpan(const Query &query, const QList<int> &variables) {
    return {{namesText(query, variables)}};
}
/// P(Alarm | Burglary, Earthquake), with any of these states put in.
Formula conditionalName(const Query &query, int node, const QList<int> &states = {});
/// P(Burglary | e), or for one setting of the asked variables P(Burglary = true | e).
Formula posteriorName(const Query &query, std::optional<qint64> setting = {});
/// P(Burglary = true, e)
Formula scoreName(const Query &query, std::optional<qint64> setting = {});

/// 0.0592 where the tables are typed, and 4/15 ε where they are counted.
Formula numberIn(const Query &query, const EpsilonMultiple &value);
/// The same after = or ≈.
Formula resultIn(const Query &query, const EpsilonMultiple &value);
/// An entry of the node's table as it was typed, or with its counts showing.
Formula writtenEntry(const Node &node, qint64 row, int state);
/// The same for these states. If it is counted, it lights its rows.
Term entryTerm(const Query &query, int node, const QList<int> &states);

/// At most so many, and then dots for the rest.
QList<Term> abridgedTerms(QList<Term> terms, qsizetype most);
/// With commas, and dots in place of all but the first few.
Formula briefList(std::vector<Formula> items);

} // namespace bayesboard
