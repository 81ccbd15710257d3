#pragma once

#include "model/base/fraction.h"
#include "model/inference/network/dag.h"

#include <QMap>
#include <QPointF>
#include <QStringList>

namespace bayesboard {

struct Variable {
    QString name;
    /// Distinct, and at least one.
    QStringList states;
    QList<int> parents;
    /// As typed: a row for each setting of the parents, with an entry for each state.
    QList<Fraction> table;

    qint64 rowCount() const { return table.size() / states.size(); }
    Fraction rowSum(qint64 row) const;

    bool operator==(const Variable &) const = default;
};

/// A network whose tables are typed or imported. Its names are distinct, and it has no cycle.
struct Network {
    QList<Variable> variables;

    QStringList names() const;
    QList<int> parentSizes(int variable) const;
    double entryCount() const;
    /// Why the row cannot be used, naming it, or nothing if it adds up to 1 but for the rounding of its
    /// digits.
    std::optional<QString> rowProblem(int variable, qint64 row) const;
    /// "Alarm given Burglary = true, Earthquake = false"
    QString rowName(int variable, qint64 row) const;

    bool operator==(const Network &) const = default;
};

/// Between two columns of the table.
struct Arc {
    QString parent;
    QString child;

    bool operator==(const Arc &) const = default;
};

/// What a lesson keeps of the Network page. Variables go by name, and names that none has are ignored.
struct NetworkChoices {
    /// Without one, the network is the table's: the naive structure and `arcs`.
    std::optional<Network> own;
    QList<Arc> arcs;
    QString asked;
    /// The evidence. For the table's network that is the case, and only the class can be here.
    QMap<QString, QString> observed;
    /// The variables that are summed out before any other, in this order.
    QStringList order;
    /// Top left corners. Without any, the layout is automatic.
    QMap<QString, QPointF> places;
    /// Whether the variables that cannot matter are summed out too, rather than dropped.
    bool keepsAll = false;

    bool operator==(const NetworkChoices &) const = default;
};

// Each throws an InputError that says why not.
void checkVariableCount(qsizetype variables);
void checkEntryCount(double entries);
void checkNoCycle(const Parents &parents, const QStringList &names, int parent, int child);
/// With its name and states cleaned, and no table yet.
Variable checkedVariable(const QString &name, const QStringList &states, const QStringList &takenNames);
/// For a variable that has no parents yet.
void connectParents(Network &network, int child, const QList<int> &parents);
/// The variable that a user names.
int variableNamed(const QStringList &names, const QString &typed);
int stateNamed(const QString &variable, const QStringList &states, const QString &typed);

} // namespace bayesboard
