#include "model/io/lesson_json/page_json.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/io/lesson_json/json_fields.h"

#include "model/base/names.h"
#include "model/explain/board/numbers.h"

#include "model/base/limits.h"
#include "model/lesson/story.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace bayesboard {

namespace {

QByteArray compactJson(const QJsonObject &object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QList<Arc> arcsIn(const QJsonObject &object, const QString &key) {
    QList<Arc> pairs;
    for (const auto &item : fieldOf(object, key, QJsonValue::Array).toArray()) {
        const QStringList both = stringsIn(item, key);
        requireField(both.size() == 2 && !cleanName(both[0]).isEmpty() && !cleanName(both[1]).isEmpty(), key);
        pairs.append({both[0], both[1]});
    }
    return pairs;
}

QJsonArray arcsJson(const QList<Arc> &pairs) {
    QJsonArray list;
    for (const auto &[first, second] : pairs) {
        list << QJsonValue(QJsonArray{first, second});
    }
    return list;
}

/// Each is a column and a value, followed by "not" and "or" if it has them.
QJsonArray conditionsJson(const Conditions &conditions) {
    QJsonArray list;
    for (const Condition &each : conditions) {
        QStringList words{each.column, each.value};
        words << (each.negated ? QStringList{"not"} : QStringList())
              << (each.widens ? QStringList{"or"} : QStringList());
        list << QJsonValue(QJsonArray::fromStringList(words));
    }
    return list;
}

Conditions conditionsIn(const QJsonObject &object, const QString &key) {
    Conditions conditions;
    for (const auto &item : fieldOf(object, key, QJsonValue::Array).toArray()) {
        const QStringList words = stringsIn(item, key);
        const Condition condition{words.value(0), words.value(1), words.mid(2).contains("not"),
                                  words.mid(2).contains("or")};
        requireField(!cleanName(condition.column).isEmpty() && !cleanCell(condition.value).isEmpty() &&
                         words.size() == 2 + (condition.negated ? 1 : 0) + (condition.widens ? 1 : 0),
                     key);
        conditions << condition;
    }
    return conditions;
}

Fraction storedProbability(const QString &text, const QString &key) {
    const std::optional<Fraction> number = Fraction::parse(text);
    requireField(number.has_value(), key);
    return number.value_or(0);
}

QJsonObject variableJson(const Network &network, const Variable &variable) {
    QJsonArray parents;
    for (const int parent : variable.parents) {
        parents << network.variables[parent].name;
    }
    QJsonArray table;
    for (qint64 row = 0; row < variable.rowCount(); ++row) {
        QJsonArray entries;
        for (const Fraction &entry :
             variable.table.mid(row * variable.states.size(), variable.states.size())) {
            entries << typedForm(entry);
        }
        table << QJsonValue(entries);
    }
    return {{"name", variable.name},
            {"states", QJsonArray::fromStringList(variable.states)},
            {"parents", parents},
            {"table", table}};
}

void readStoredConditional(Network &network, const QStringList &names, int index, const QJsonObject &object) {
    QList<int> parents;
    for (const QString &name : stringsIn(object["parents"], "parents")) {
        parents << static_cast<int>(names.indexOf(name));
    }
    requireField(!parents.contains(-1), "parents");
    connectParents(network, index, parents);
    const QJsonArray rows = object["table"].toArray();
    requireField(static_cast<double>(rows.size()) == settingCount(network.parentSizes(index)), "table");
    Variable &variable = network.variables[index];
    checkEntryCount(network.entryCount() + static_cast<double>(rows.size() * variable.states.size()));
    for (const auto &row : rows) {
        const QStringList entries = stringsIn(row, "table");
        requireField(entries.size() == variable.states.size(), "table");
        for (const QString &entry : entries) {
            variable.table << storedProbability(entry, "table");
        }
    }
}

NetworkChoices readQuestion(const QJsonObject &object) {
    const qsizetype method =
        methodCodes().indexOf(fieldOf(object, "method", QJsonValue::String).toString(methodCodes().first()));
    requireField(method >= 0, "method");
    const auto wholeIn = [&](const QString &key, qint64 usual, qint64 least, qint64 most) {
        const qint64 number = object.contains(key) ? object[key].toInteger(-1) : usual;
        requireField(number >= least && number <= most, key);
        return number;
    };
    NetworkChoices choices{
        .asked = QStringList{fieldOf(object, "asked", QJsonValue::String).toString()} +
                 stringsIn(object["also_asked"], "also_asked"),
        .observed = stringMapOf(object, "observed"),
        .order = stringsIn(object["order"], "order"),
        .keepsAll = fieldOf(object, "keep_all", QJsonValue::Bool).toBool(),
        .method = static_cast<Method>(method),
        .samples = SampleOrder{static_cast<int>(wholeIn("samples", SampleOrder().count, 1, limits::samples)),
                               static_cast<quint32>(wholeIn("seed", SampleOrder().seed, 0,
                                                            std::numeric_limits<quint32>::max()))},
        .isFitted = fieldOf(object, "fitted", QJsonValue::Bool).toBool()};
    choices.asked.removeAll(QString());
    return choices;
}

Network readStoredNetwork(const QJsonArray &list) {
    checkVariableCount(list.size());
    Network network;
    QStringList names;
    for (const auto &item : list) {
        const QJsonObject object = item.toObject();
        requireKnownKeys(object, {"name", "states", "parents", "table"});
        const Variable variable =
            checkedVariable(object["name"].toString(), stringsIn(object["states"], "states"), names);
        names << variable.name;
        network.variables << variable;
    }
    for (int index = 0; index < list.size(); ++index) {
        try {
            readStoredConditional(network, names, index, list[index].toObject());
        } catch (const InputError &error) {
            throw InputError(Tr::tr("%1: %2").arg(shortened(names[index]), error.message()));
        }
    }
    return network;
}

} // namespace

QByteArray probabilityField(const ProbabilityChoices &choices) {
    QJsonObject object{{"a", conditionsJson(choices.events.a)},
                       {"b", conditionsJson(choices.events.b)},
                       {"chain", conditionsJson(choices.events.chain)},
                       {"shows_test", choices.panel == ProbabilityPanel::BayesRule}};
    if (choices.panel == ProbabilityPanel::Independence) {
        object["shows_independence"] = true;
    }
    if (!choices.compared.isEmpty()) {
        object["compared"] = QJsonArray::fromStringList(choices.compared);
    }
    return compactJson(object);
}

ProbabilityChoices readProbabilityField(const QJsonObject &object) {
    requireKnownKeys(object, {"a", "b", "chain", "prior", "sensitivity", "false_alarms", "shows_test",
                              "shows_independence", "compared"});
    ProbabilityChoices choices{
        .events = Events{conditionsIn(object, "a"), conditionsIn(object, "b"), conditionsIn(object, "chain")},
        .compared = stringsIn(object["compared"], "compared")};
    if (fieldOf(object, "shows_test", QJsonValue::Bool).toBool()) {
        choices.panel = ProbabilityPanel::BayesRule;
    } else if (fieldOf(object, "shows_independence", QJsonValue::Bool).toBool()) {
        choices.panel = ProbabilityPanel::Independence;
    }

    // Format 2 has the three rates of a test for an illness in place of a story.
    const QStringList usual{"0.01", "0.9", "0.09"};
    QStringList rates;
    for (const char *key : {"prior", "sensitivity", "false_alarms"}) {
        const Fraction rate =
            storedProbability(fieldOf(object, key, QJsonValue::String).toString(usual[rates.size()]), key);
        requireField(rate <= 1, key);
        rates << (rate.longerThan(15) ? QString::number(rate.toDouble(), 'f', 15) : typedForm(rate));
    }
    if (rates != usual) {
        choices.story = illnessStory(rates[0], rates[1], rates[2]);
    }
    return choices;
}

QByteArray networkField(const NetworkChoices &choices) {
    QJsonObject observed;
    for (const auto &[name, state] : choices.observed.asKeyValueRange()) {
        observed[name] = state;
    }
    QJsonObject places;
    for (const auto &[name, place] : choices.places.asKeyValueRange()) {
        places[name] = QJsonArray{place.x(), place.y()};
    }
    QJsonObject fields{{"arcs", arcsJson(choices.arcs)},
                       {"asked", choices.asked.value(0)},
                       {"observed", observed},
                       {"order", QJsonArray::fromStringList(choices.order)},
                       {"places", places}};
    if (choices.keepsAll) {
        fields["keep_all"] = true;
    }
    if (choices.asked.size() > 1) {
        fields["also_asked"] = QJsonArray::fromStringList(choices.asked.sliced(1));
    }
    if (choices.method != Method::Elimination) {
        fields["method"] = methodCodes().at(static_cast<int>(choices.method));
    }
    if (choices.samples != SampleOrder()) {
        fields["samples"] = choices.samples.count;
        fields["seed"] = qint64{choices.samples.seed};
    }
    if (choices.isFitted) {
        fields["fitted"] = true;
    }
    QByteArray json = compactJson(fields);
    if (!choices.own) {
        return json;
    }
    QByteArrayList lines;
    for (const Variable &variable : choices.own->variables) {
        lines << "\n    " + compactJson(variableJson(*choices.own, variable));
    }
    return json.chopped(1) + ",\"variables\":[" + lines.join(',') + "\n  ]}";
}

NetworkChoices readNetworkField(const QJsonObject &object, const Table &table) {
    constexpr double farthest = 1e7;
    requireKnownKeys(object, {"also_asked", "arcs", "asked", "fitted", "keep_all", "method", "observed",
                              "order", "places", "samples", "seed", "variables"});
    NetworkChoices choices = readQuestion(object);
    if (object.contains("variables")) {
        const Network network = readStoredNetwork(fieldOf(object, "variables", QJsonValue::Array).toArray());
        for (const auto &[name, state] : choices.observed.asKeyValueRange()) {
            const qsizetype variable = network.names().indexOf(name);
            requireField(variable >= 0 && network.variables[variable].states.contains(state), "observed");
        }
        choices.own = network;
    }
    const QStringList columns = table.columnNames();
    Parents parents(columns.size());
    for (const Arc &arc : arcsIn(object, "arcs")) {
        const auto parent = static_cast<int>(columns.indexOf(arc.parent));
        const auto child = static_cast<int>(columns.indexOf(arc.child));
        requireField(parent >= 0 && child >= 0 && !parents[child].contains(parent), "arcs");
        checkNoCycle(parents, columns, parent, child);
        parents[child] << parent;
        choices.arcs << arc;
    }
    const QJsonObject places = fieldOf(object, "places", QJsonValue::Object).toObject();
    for (const QString &name : places.keys()) {
        const QPointF place(places[name][0].toDouble(farthest), places[name][1].toDouble(farthest));
        requireField(place.manhattanLength() < farthest, "places");
        choices.places[name] = place;
    }
    return choices;
}

} // namespace bayesboard
