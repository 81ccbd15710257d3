#include "model/lesson/followed_names.h"

#include "model/lesson/new_case.h"
#include "model/lesson/structure_edits.h"

namespace bayesboard {

namespace {

/// The variable whose table is counted in this column, or null.
const Variable *fittedVariable(const LessonContent &content, const QString &column) {
    const std::optional<Network> &own = content.network.own;
    const qsizetype index = own && content.network.isFitted ? own->names().indexOf(column) : -1;
    return own && index >= 0 ? &own->variables[index] : nullptr;
}

std::array<Conditions *, 3> conditionsOf(LessonContent &content) {
    Events &events = content.probability.events;
    return {&events.a, &events.b, &events.chain};
}

} // namespace

void followColumnName(LessonContent &content, const QString &before, const QString &after) {
    const auto follow = [&](QString &name) { name = name == before ? after : name; };
    if (const QString given = content.newCase.take(before); !given.isEmpty() && !after.isEmpty()) {
        content.newCase[after] = given;
    }
    for (Conditions *conditions : conditionsOf(content)) {
        for (Condition &condition : *conditions) {
            follow(condition.column);
        }
        conditions->removeIf([](const Condition &each) { return each.column.isEmpty(); });
    }
    std::ranges::for_each(content.probability.compared, follow);
    std::ranges::for_each(content.caseOrder, follow);

    for (Arc &arc : content.network.arcs) {
        follow(arc.parent);
        follow(arc.child);
    }
    content.network.arcs.removeIf([](const Arc &arc) { return arc.parent.isEmpty() || arc.child.isEmpty(); });
    if (!content.network.own) {
        followVariableName(content.network, before, after);
    }
    if (const Variable *variable = fittedVariable(content, before);
        variable && !after.isEmpty() && !fittedVariable(content, after)) {
        edits::changeVariable(before, after, variable->states).change(content);
    }
}

void followValueName(LessonContent &content, const QString &column, const QString &before,
                     const QString &after) {
    QStringList observed = observationsOf(content.table, content.newCase.value(column));
    std::ranges::replace(observed, before, after);
    observed.removeAll(QString());
    content.newCase[column] = observed.join(observationBreak);
    content.newCase.removeIf([](NewCase::iterator entry) { return entry->isEmpty(); });

    if (column == content.table.classColumn().name) {
        Losses renamed;
        for (const auto &[classes, loss] : content.settings.losses.asKeyValueRange()) {
            renamed[{classes.first == before ? after : classes.first,
                     classes.second == before ? after : classes.second}] = loss;
        }
        content.settings.losses = renamed;
    }
    for (Conditions *conditions : conditionsOf(content)) {
        for (Condition &each : *conditions) {
            each.value = each.column == column && each.value == before ? after : each.value;
        }
        conditions->removeIf([](const Condition &each) { return each.value.isEmpty(); });
    }
    if (!content.network.own && content.network.observed.value(column) == before) {
        content.network.observed[column] = after;
    }
    if (const Variable *variable = fittedVariable(content, column);
        variable && !after.isEmpty() && !variable->states.contains(after)) {
        QStringList states = variable->states;
        std::ranges::replace(states, before, after);
        edits::changeVariable(column, column, states).change(content);
    }
}

} // namespace bayesboard
