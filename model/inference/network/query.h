#pragma once

#include "model/inference/naive_bayes/derivation.h"
#include "model/inference/network/network.h"
#include "model/table/row_condition.h"

#include <functional>

namespace bayesboard {

class JointCountCache;

/// P(state | a setting of the parents), worked out when it is wanted.
struct Conditional {
    std::function<EpsilonMultiple(qint64 row, int state)> value;
    /// Both are empty unless it is counted from the table.
    std::function<Tally(qint64 row, int state)> tally;
    std::function<RowCondition(qint64 row, int state)> source;
    /// What makes a tally a probability.
    Smoothing rule = Smoothing();
};

constexpr int unobserved = -1;

/// A variable as inference sees it, wherever its table comes from.
struct Node {
    enum class Role {
        Variable,
        Class,
        NumberOrText, ///< its one state is what the case gives
    };

    QString name;
    QList<Label> states;
    QList<int> parents;
    Conditional table = Conditional();
    Role role = Role::Variable;
    int observed = unobserved;
    /// Why one of its rows cannot be used.
    QString problem;

    int size() const { return static_cast<int>(states.size()); }
};

/// A network with its evidence and its question.
struct Query {
    QList<Node> nodes;
    Method method = Method::Elimination;
    /// At least one, unless there are no nodes or the method asks nothing.
    QList<int> asked;
    SampleOrder samples = SampleOrder();
    /// The variables that are to be summed out first.
    QList<int> order;
    bool keepsAll = false;
    Fraction epsilon;
    /// Whether its tables come from the lesson's table.
    bool isCounted = false;
    /// Whether its variables and arcs are the user's, and not the classifier's.
    bool hasOwnGraph = false;
    /// Whether its numbers were given, and so are shown as decimals.
    bool inDecimals = false;
    /// Whether it is counted and has arcs between attributes.
    bool hasAddedArcs = false;
    Notices notices;
    /// Why nothing can be inferred, and what to do.
    QString problem;

    QStringList names() const;
    QList<int> sizesOf(const QList<int> &variables) const;
    /// The row of the node's table, given a state for every variable.
    qint64 rowOf(int node, const QList<int> &states) const;
    /// The observed state of every variable.
    QList<int> evidence() const;
    bool hasEvidence() const;
    /// Those of the asked variables that are not observed.
    QList<int> freeAsked() const;
    /// The evidence, with these variables in the setting of this number.
    QList<int> statesAt(const QList<int> &variables, qint64 setting) const;
    /// The states of these variables, joined by commas.
    Label labelAt(const QList<int> &variables, qint64 setting) const;
    /// The node's entry, given a state for every variable.
    EpsilonMultiple entryAt(int node, const QList<int> &states) const {
        return nodes[node].table.value(rowOf(node, states), states[node]);
    }
    /// Nothing if it has a number or a text.
    std::optional<FreeParameters> freeParameters() const;
    /// Whether it is counted with ε in place of zeros.
    bool usesEpsilon() const;
    /// Whether a variable can be added by hand.
    bool takesVariables() const { return hasOwnGraph || nodes.isEmpty(); }
};

/// The lesson's own network, or else its table's.
Query poseQuery(const Table &table, const NetworkChoices &choices, const Counts &counts,
                const Derivation &derivation, JointCountCache *cache = nullptr);

} // namespace bayesboard
