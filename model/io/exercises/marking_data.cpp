#include "model/io/exercises/marking_data.h"

#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/handout/pieces.h"
#include "model/explain/marking/marking.h"
#include <QJsonArray>

namespace bayesboard {

namespace {

QJsonArray distinctJson(const Numbers &numbers) {
    QJsonArray list;
    for (const long double number : numbers) {
        if (const double rounded = QString::number(static_cast<double>(number), 'g', 14).toDouble();
            !list.contains(rounded)) {
            list << rounded;
        }
    }
    return list;
}

/// For each operand, by how many per cent the way's result moves for each per cent that it does. With these
/// the page carries a student's own rounding, knowing no formula.
QJsonArray slopesOf(const AnswerKey &key, const Calculation &way) {
    constexpr long double nudge = 1e-7L;
    QJsonArray slopes;
    for (qsizetype place = 0; place < key.operands.size(); ++place) {
        const long double moved = exactResult(key, [&](Numbers numbers) {
            numbers[place] *= 1 + nudge;
            return way(numbers);
        });
        const long double slope = (moved / exactResult(key, way) - 1) / nudge;
        slopes << (std::isfinite(slope) ? static_cast<double>(roundedTo(slope, 6)) : 0);
    }
    return slopes;
}

/// Each as its row's number, its column's heading, and whether it is counted above the line too.
QJsonArray litCellsOf(const Table &table, const RowCondition &rows) {
    QJsonArray cells;
    for (int row = 0; row < table.rowCount(); ++row) {
        for (int column = 0; column < table.columnCount(); ++column) {
            if (const Light light = lightAt({rows}, table, row, column);
                light == Light::Denominator || light == Light::Numerator) {
                cells << QJsonValue(
                    QJsonArray{row + 1, handout::printable(handout::textCell(table.column(column).name).text),
                               light == Light::Numerator});
            }
        }
    }
    return cells;
}

void addNumberData(QJsonObject &data, const Exercise &exercise, const AnswerKey &key, qsizetype first) {
    const Outcomes outcomes = outcomesOf(key);
    QJsonArray mistakes;
    for (qsizetype place = 0; place < key.mistakes.size(); ++place) {
        const Mistake &mistake = key.mistakes[place];
        const auto exact = static_cast<double>(exactResult(key, mistake.result));
        if (!outcomes.wrong[place].isEmpty() && std::isfinite(exact)) {
            const Quotient quotient = mistake.quotient.value_or(Quotient{0, 0});
            mistakes << QJsonObject{{"name", mistake.name},
                                    {"says", plainText(mistake.diagnosis)},
                                    {"exact", exact},
                                    {"values", distinctJson(outcomes.wrong[place])},
                                    {"quotient", QJsonArray{static_cast<double>(quotient.numerator),
                                                            static_cast<double>(quotient.denominator)}}};
        }
    }
    QJsonArray operands;
    for (const Operand &operand : key.operands) {
        const auto from = std::ranges::find(exercise.tasks, operand.blank,
                                            [](const Task &task) { return task.blank.name; });
        operands << QJsonObject{
            {"exact", static_cast<double>(operand.exact)},
            {"printed", static_cast<double>(operand.printed)},
            {"task", from == exercise.tasks.end() ? -1 : first + (from - exercise.tasks.begin())}};
    }
    QJsonArray ways;
    for (const Calculation &way : key.ways) {
        ways << QJsonValue(slopesOf(key, way));
    }
    data["number"] = QJsonObject{{"value", static_cast<double>(key.value)},
                                 {"right", distinctJson(outcomes.right)},
                                 {"mistakes", mistakes},
                                 {"operands", operands},
                                 {"ways", ways},
                                 {"epsilon", static_cast<double>(key.epsilon.value_or(0))},
                                 {"isProbability", key.isProbability},
                                 {"allowance", key.hasDensity ? static_cast<double>(densityTolerance) : 0}};
}

} // namespace

QJsonObject markingDataOf(const Exercise &exercise, const Task &task, qsizetype first) {
    const std::optional<RowCondition> &rows = task.blank.rows;
    const bool lightsRows = rows && exercise.problem.showsRows;
    QJsonArray hints;
    // The later hints of a count speak of shaded cells.
    for (const Sentence &hint : task.key.hints.mid(0, rows && !lightsRows ? 1 : -1)) {
        hints << plainText(hint);
    }
    QJsonArray objections;
    for (const Choice &choice : task.key.choices) {
        objections << plainText(choice.objection);
    }
    QJsonObject data{
        {"hints", hints},
        {"solved", plainText(task.key.solved)},
        {"objections", objections},
        {"points", task.points},
        {"cells", rows && lightsRows ? litCellsOf(exercise.problem.lesson.table, *rows) : QJsonArray()}};
    if (!task.isChoice()) {
        addNumberData(data, exercise, task.key, first);
    }
    return data;
}

QJsonObject markingSentences() {
    return {
        {"right", Tr::tr("Right.")},
        {"carried", Tr::tr("Right, from your rounded numbers.")},
        {"allowed", Tr::tr("Right, allowing for rounding along the way.")},
        {"moreDigits",
         Tr::tr("More digits, please. Keep them as you work and round at the end, or type the calculation.")},
        {"noEpsilon", Tr::tr("This lesson does not use ε. Look at the rule for zero counts.")},
        {"orElse", Tr::tr("Or else: %1")},
        {"several", Tr::tr("More than one slip gives that number. %1")},
        {"aboveOne", Tr::tr("A probability cannot be more than 1. For a percentage, type the % sign.")},
        {"close",
         Tr::tr("Close, but not rounded correctly. Keep more digits as you work, and round at the end.")},
        {"wrong",
         Tr::tr("Not right, and none of the usual slips gives that number. Try again, or take a hint.")},
        {"unreadable", Tr::tr("Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5.")},
        {"unreadableWithEpsilon",
         Tr::tr(
             "Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5. For ε, type e, as in 1/4 e.")},
        {"choose", Tr::tr("Choose an answer from the list.")},
        {"hint", Tr::tr("Hint")},
        {"giveUp", Tr::tr("Give the answer")},
        {"showWorking", Tr::tr("Show the working")},
        {"nextStep", Tr::tr("Next step")},
        {"position", Tr::tr("Exercise %1 of %2")},
        {"progress", Tr::tr("%1 of %2 done")},
        {"finished", Tr::tr("All done. Points for right answers at the first try: %1 of %2.")}};
}

} // namespace bayesboard
