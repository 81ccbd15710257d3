#include "model/lesson/query_edits.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/table_network.h"
#include "model/lesson/new_case.h"
#include "model/table/event.h"

namespace bayesboard::edits {

namespace {

/// As the lesson spells it.
QString nameMeant(const LessonContent &content, const QString &typed) {
    const QStringList names =
        content.network.own ? content.network.own->names() : content.table.columnNames();
    return names[variableNamed(names, typed)];
}

void checkAskable(const LessonContent &content, const QString &variable) {
    const Table &table = content.table;
    if (!content.network.own) {
        if (const int column = table.columnNamed(variable);
            column != table.classIndex() && !takesArcs(table, column)) {
            throw notAskable(variable);
        }
    }
}

/// Returns whether the name is that of one among several observations of an attribute.
bool observeAgain(LessonContent &content, const QString &name, const QString &state) {
    Observations all = observationsIn(content);
    QHash<QString, int> turns;
    for (qsizetype place = 0; place < all.size() && content.table.isGiven() && !content.network.own;
         ++place) {
        if (turnName(all[place].first, ++turns[all[place].first]) == name) {
            all[place].second = state;
            all.removeIf([](const auto &each) { return each.second.isEmpty(); });
            setCase(content, all);
            return true;
        }
    }
    return false;
}

void observeIn(LessonContent &content, const QString &typedName, const QString &typedState) {
    if (observeAgain(content, typedName, typedState)) {
        return;
    }
    const QString name = nameMeant(content, typedName);
    const std::optional<Network> &own = content.network.own;
    const bool isInCase = !own && name != content.table.classColumn().name;
    QMap<QString, QString> &evidence = isInCase ? content.newCase : content.network.observed;
    if (cleanName(typedState).isEmpty()) {
        evidence.remove(name);
    } else if (own) {
        const QStringList &states = own->variables[own->names().indexOf(name)].states;
        evidence[name] = states[stateNamed(name, states, typedState)];
    } else if (const Column &column = content.table.column(content.table.columnNamed(name)); isInCase) {
        const std::optional<Code> value = isDiscrete(column) ? valueNamed(column, typedState) : std::nullopt;
        evidence[name] = value ? typedValue(column, *value) : typedState;
    } else {
        evidence[name] = column.labels()[stateNamed(name, column.labelTexts(), typedState)].text;
    }
}

} // namespace

InputError notAskable(const QString &variable) {
    return InputError(
        Tr::tr("“%1” cannot be asked about. Only the class, categories and ranges that have values can.")
            .arg(shortened(variable)));
}

Edit observe(const QString &variable, const QString &state) {
    return {Tr::tr("Change the evidence"),
            [=](LessonContent &content) { observeIn(content, variable, state); }};
}

Edit clearEvidence() {
    return {Tr::tr("Clear the evidence"), [](LessonContent &content) {
                content.network.observed.clear();
                if (!content.network.own) {
                    content.newCase.clear();
                }
            }};
}

Edit ask(const QStringList &variables) {
    return {Tr::tr("Change the question"), [=](LessonContent &content) {
                content.network.asked.clear();
                for (const QString &variable : variables) {
                    checkAskable(content, variable);
                    observeIn(content, variable, {});
                    content.network.asked << nameMeant(content, variable);
                }
                content.network.asked.removeDuplicates();
            }};
}

Edit setMethod(Method method) {
    return {Tr::tr("Change the method"), [=](LessonContent &content) {
                NetworkChoices &choices = content.network;
                if (std::exchange(choices.method, method) == Method::Separation &&
                    method != Method::Separation) {
                    choices.asked = choices.asked.mid(0, 1);
                }
            }};
}

Edit testSeparation(const QString &first, const QString &second) {
    return {Tr::tr("Change the question"), [=](LessonContent &content) {
                checkAskable(content, first);
                checkAskable(content, second);
                content.network.method = Method::Separation;
                content.network.asked = {nameMeant(content, first), nameMeant(content, second)};
                if (content.network.asked.removeDuplicates() > 0) {
                    throw InputError(Tr::tr("This needs two variables."));
                }
            }};
}

Edit setSamples(SampleOrder samples) {
    return {Tr::tr("Change the samples"), [=](LessonContent &content) { content.network.samples = samples; }};
}

Edit setOrder(const QStringList &variables, bool keepsAll) {
    return {Tr::tr("Change the order of elimination"), [=](LessonContent &content) {
                content.network.keepsAll = keepsAll;
                content.network.order.clear();
                for (const QString &typed : variables) {
                    content.network.order << nameMeant(content, typed);
                }
            }};
}

Edit setPlaces(const QMap<QString, QPointF> &places) {
    return {Tr::tr("Arrange the graph"), [=](LessonContent &content) { content.network.places = places; }};
}

} // namespace bayesboard::edits
