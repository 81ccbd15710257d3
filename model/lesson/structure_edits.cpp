#include "model/lesson/structure_edits.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/joint_counts.h"
#include "model/inference/network/reshaping.h"
#include "model/inference/network/table_network.h"
#include "model/lesson/typed_probability.h"
#include "model/table/ranges.h"

namespace bayesboard {

namespace {

Network &ownNetwork(LessonContent &content) {
    if (!content.network.own) {
        throw InputError(
            Tr::tr("This network is counted from the table. Edit the table, or choose Build by Hand."));
    }
    return *content.network.own;
}

Parents parentsByArcs(const Table &table, const QList<Arc> &arcs) {
    const QStringList names = table.columnNames();
    Parents parents(names.size());
    for (const Arc &arc : arcs) {
        if (names.contains(arc.parent) && names.contains(arc.child)) {
            parents[names.indexOf(arc.child)] << static_cast<int>(names.indexOf(arc.parent));
        }
    }
    return parents;
}

void addArcToTable(LessonContent &content, const Arc &typed) {
    const Table &table = content.table;
    if (table.isGiven()) {
        throw InputError(Tr::tr("An arc between attributes is counted from rows, and this lesson has none. "
                                "Choose Build by Hand to type its table."));
    }
    const QStringList names = table.columnNames();
    const int parent = table.columnNamed(typed.parent);
    const int child = table.columnNamed(typed.child);
    for (const int column : {parent, child}) {
        if (column != table.classIndex() && !takesArcs(table, column)) {
            throw InputError(
                Tr::tr("An arc joins categories or ranges that are switched on, and “%1” is not one.")
                    .arg(shortened(names[column])));
        }
    }
    Parents parents = parentsByArcs(table, content.network.arcs);
    for (int column = 0; column < table.columnCount(); ++column) {
        if (column != table.classIndex()) {
            parents[column] << table.classIndex();
        }
    }
    parents[table.classIndex()].clear();
    checkNoCycle(parents, names, parent, child);
    if (!parents[child].contains(parent)) {
        // Also by the arcs that lie unused while one of their columns is the class.
        checkNoCycle(parentsByArcs(table, content.network.arcs), names, parent, child);
        content.network.arcs.append({names[parent], names[child]});
    }
}

/// Empty lines among the states are passed over.
Variable typedVariable(const QString &name, QStringList states, const QStringList &takenNames) {
    states.removeIf([](const QString &state) { return cleanName(state).isEmpty(); });
    return checkedVariable(name, states, takenNames);
}

template <typename Value>
void renameKey(QMap<QString, Value> &map, const QString &before, const QString &after) {
    if (map.contains(before)) {
        map[after] = map.take(before);
        map.remove({});
    }
}

void setRow(Variable &variable, qint64 row, int state, const QStringList &typed) {
    const qsizetype first = row * variable.states.size();
    std::optional<qsizetype> rest;
    for (qsizetype place = 0; place < typed.size(); ++place) {
        const bool isEmpty = typed[place].trimmed().isEmpty();
        variable.table[first + state + place] =
            isEmpty ? Fraction() : typedProbability(variable.name, typed[place]);
        rest = isEmpty ? state + place : rest;
    }
    if (!rest && typed.size() == 1 && variable.states.size() == 2) {
        rest = 1 - state;
    }
    if (rest) {
        variable.table[first + *rest] = 0;
        variable.table[first + *rest] = variable.rowSum(row).complement();
    }
}

} // namespace

void followVariableName(NetworkChoices &choices, const QString &before, const QString &after) {
    std::ranges::replace(choices.asked, before, after);
    choices.asked.removeAll(QString());
    renameKey(choices.observed, before, after);
    renameKey(choices.places, before, after);
    std::ranges::replace(choices.order, before, after);
    choices.order.removeAll(QString());
}

namespace edits {

Edit addArc(const Arc &arc) {
    return {Tr::tr("Add arc"), [=](LessonContent &content) {
                if (std::optional<Network> &own = content.network.own) {
                    addParent(*own, variableNamed(own->names(), arc.child),
                              variableNamed(own->names(), arc.parent));
                } else {
                    addArcToTable(content, arc);
                }
            }};
}

Edit removeArc(const Arc &arc) {
    return {
        Tr::tr("Remove arc"), [=](LessonContent &content) {
            if (std::optional<Network> &own = content.network.own) {
                removeParent(*own, variableNamed(own->names(), arc.child),
                             variableNamed(own->names(), arc.parent));
            } else if (arc.parent == content.table.classColumn().name) {
                throw InputError(Tr::tr(
                    "The class is a parent of every attribute. To do without one, switch its column off."));
            } else {
                content.network.arcs.removeAll(arc);
            }
        }};
}

Edit setArcs(const QList<Arc> &arcs) {
    return {Tr::tr("Replace the arcs"), [=](LessonContent &content) {
                content.network.arcs = arcs;
                content.network.places.clear();
            }};
}

Edit useOwnNetwork(const std::optional<Network> &network) {
    return {
        network ? Tr::tr("Build a network by hand") : Tr::tr("Use the table’s network"),
        [=](LessonContent &content) { content.network = {.own = network, .arcs = content.network.arcs}; }};
}

Edit useColumnsAsVariables() {
    return {Tr::tr("Build a network by hand"), [](LessonContent &content) {
                const Table table = content.table;
                const Counts counts = count(table);
                useOwnNetwork(Network()).change(content);
                for (int column = 0; column < table.columnCount(); ++column) {
                    if (column == table.classIndex() || takesArcs(table, column)) {
                        QStringList states;
                        for (const Code value : statesOfColumn(table, counts, column)) {
                            states << valueText(table.column(column), value);
                        }
                        if (!states.isEmpty()) {
                            addVariable(table.column(column).name, states).change(content);
                        }
                    }
                }
                content.network.isFitted = true;
            }};
}

Edit setFitted(bool isFitted) {
    return {isFitted ? Tr::tr("Count the tables") : Tr::tr("Type the tables"),
            [=](LessonContent &content) { content.network.isFitted = isFitted; }};
}

Edit fitTo(const Table &table) {
    return {Tr::tr("Count the tables"), [=](LessonContent &content) {
                if (!content.network.own) {
                    throw InputError(Tr::tr("This needs a network with a graph of its own."));
                }
                if (table.isGiven()) {
                    throw InputError(
                        Tr::tr("This needs rows, and the lesson has only their totals or probabilities."));
                }
                content = {.table = table,
                           .settings = Settings{content.settings.smoothing},
                           .title = content.title,
                           .note = content.note,
                           .network = content.network};
                content.network.arcs.clear();
                content.network.isFitted = true;
                if (const Query query =
                        poseQuery(table, {.own = content.network.own, .isFitted = true}, {}, {});
                    !query.problem.isEmpty()) {
                    throw InputError(query.problem);
                }
            }};
}

Edit addVariable(const QString &name, const QStringList &states, const QMap<QString, QPointF> &places) {
    return {Tr::tr("Add variable"), [=](LessonContent &content) {
                if (!content.network.own && count(content.table).classes.isEmpty()) {
                    content.network.own.emplace();
                }
                Network &network = ownNetwork(content);
                Variable variable = typedVariable(name, states, network.names());
                variable.table = QList<Fraction>(variable.states.size(), Fraction(1, variable.states.size()));
                network.variables << variable;
                content.network.places = places;
                checkVariableCount(network.variables.size());
                checkEntryCount(network.entryCount());
            }};
}

Edit changeVariable(const QString &variable, const QString &name, const QStringList &states) {
    return {Tr::tr("Edit variable"), [=](LessonContent &content) {
                Network &network = ownNetwork(content);
                const int index = variableNamed(network.names(), variable);
                const Variable before = network.variables[index];
                QStringList others = network.names();
                others.removeAt(index);
                const Variable after = typedVariable(name, states, others);
                const QList<int> origins = restate(network, index, after.states);
                network.variables[index].name = after.name;
                QMap<QString, QString> &observed = content.network.observed;
                const qsizetype was = before.states.indexOf(observed.take(before.name));
                if (was >= 0 && origins.contains(was)) {
                    observed[before.name] = after.states[origins.indexOf(was)];
                }
                followVariableName(content.network, before.name, after.name);
            }};
}

Edit removeVariable(const QString &variable) {
    return {Tr::tr("Remove variable"), [=](LessonContent &content) {
                Network &network = ownNetwork(content);
                dropVariable(network, variableNamed(network.names(), variable));
                followVariableName(content.network, variable, {});
            }};
}

Edit setEntries(const QString &variable, qint64 row, int state, const QList<QStringList> &block) {
    return {Tr::tr("Change a probability"), [=](LessonContent &content) {
                Network &network = ownNetwork(content);
                Variable &edited = network.variables[variableNamed(network.names(), variable)];
                for (qsizetype line = 0; line < block.size(); ++line) {
                    if (row + line >= edited.rowCount() ||
                        state + block[line].size() > edited.states.size()) {
                        throw InputError(Tr::tr("These cells reach past the table of “%1”. Copy only "
                                                "probabilities, and paste where the first belongs.")
                                             .arg(shortened(variable)));
                    }
                    setRow(edited, row + line, state, block[line]);
                }
            }};
}

} // namespace edits

} // namespace bayesboard
