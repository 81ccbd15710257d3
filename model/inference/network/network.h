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

/// What is worked out in a network, and how.
enum class Method {
    Elimination,
    Enumeration,
    Prior,
    Rejection,
    Weighting,
    Gibbs,
    Evidence,
    MostProbable,
    Scopes,
    Separation,
    Blanket
};

/// As files and --method spell them, in that order.
inline QStringList methodCodes() {
    return {"elimination", "enumeration",   "prior",  "rejection",  "weighting", "gibbs",
            "evidence",    "most-probable", "scopes", "separation", "blanket"};
}

inline bool isSampler(Method method) {
    return method >= Method::Prior && method <= Method::Gibbs;
}
/// Whether it is about the evidence as a whole, and so asks about no variable.
inline bool asksNothing(Method method) {
    return method == Method::Evidence || method == Method::MostProbable;
}
/// Whether it needs the graph alone, and none of the tables.
inline bool needsNoNumbers(Method method) {
    return method >= Method::Scopes;
}

/// How many samples are drawn, and with which random numbers.
struct SampleOrder {
    int count = 10'000;
    quint32 seed = 1;

    bool operator==(const SampleOrder &) const = default;
};

/// What a lesson keeps of the Network page. Variables go by name, and names that none has are ignored.
struct NetworkChoices {
    /// Without one, the network is the table's: the naive structure and `arcs`.
    std::optional<Network> own;
    QList<Arc> arcs;
    /// Several for a joint posterior, and two for a test of separation.
    QStringList asked;
    /// The evidence. For the table's network that is the case, and only the class can be here.
    QMap<QString, QString> observed;
    /// The variables that are summed out before any other, in this order.
    QStringList order;
    /// Top left corners. Without any, the layout is automatic.
    QMap<QString, QPointF> places;
    /// Whether the variables that cannot matter are summed out too, rather than dropped.
    bool keepsAll = false;
    Method method = Method::Elimination;
    SampleOrder samples = SampleOrder();
    /// Whether the tables of its own network are counted in the lesson's rows. The typed ones then wait.
    bool isFitted = false;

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
