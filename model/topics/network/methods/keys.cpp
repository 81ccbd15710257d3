#include "model/topics/network/methods/keys.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/network/methods/notation.h"

namespace bayesboard {

Operand operandIn(const Query &query, const EpsilonMultiple &number, const QString &blank) {
    Operand operand = operandOf(number.valueAt(query.epsilon), blank);
    if (query.inDecimals && number.coefficient.exact()) {
        operand.printed = roundedTo(operand.exact, readableDigits);
    }
    return operand;
}

AnswerKey fittedTo(const Query &query, AnswerKey key) {
    if (query.usesEpsilon()) {
        key.epsilon = query.epsilon.toDouble();
    }
    key.isProbability = std::ranges::count(query.nodes, Node::Role::NumberOrText, &Node::role) == 0;
    return key;
}

void addMisreadings(AnswerKey &key, const Query &query, int index, qsizetype place,
                    const QList<int> &states) {
    constexpr int mostStates = 8;
    const Node &node = query.nodes[index];
    const Sentence table = formulaSpan(conditionalName(query, index));
    for (const int variable : node.parents + QList{index}) {
        const bool isOwn = variable == index;
        const Sentence diagnosis =
            say(isOwn ? Tr::tr("That takes the wrong column of %1. Check the state of %2.")
                      : Tr::tr("That takes the wrong row of %1. Check the state of %2."),
                {table, nameSpan(query.nodes[variable].name)});
        QList<int> misread = states;
        for (misread[variable] = 0; misread[variable] < std::min(query.nodes[variable].size(), mostStates);
             ++misread[variable]) {
            const long double entry = node.table.value(query.rowOf(index, misread), misread[index])
                                          .valueAt(query.epsilon)
                                          .toLongDouble();
            if (!areEqual(entry, key.operands[place].exact)) {
                key.mistakes.append({isOwn ? "wrong-column" : "wrong-row", diagnosis,
                                     [=, way = key.ways.first()](Numbers numbers) {
                                         numbers[place] = entry;
                                         return way(numbers);
                                     }});
            }
        }
    }
}

AnswerKey settingKey(const Query &query, const Posterior &posterior, int setting) {
    QList<Operand> scores;
    for (const ClassWorking &answer : posterior.answers) {
        scores << operandIn(query, answer.score, plainText(scoreName(query, scores.size())));
    }
    AnswerKey key = fittedTo(query, posteriorKey(scores, setting));
    key.isProbability = true;
    key.operands << operandIn(query, posterior.total);
    key.ways << [setting, total = scores.size()](const Numbers &numbers) {
        return numbers[setting] / numbers[total];
    };
    if (scores.size() == 2) {
        const ClassWorking &other = posterior.answers[1 - setting];
        key.operands << operandOf(other.posterior.value_or(0), plainText(posteriorName(query, 1 - setting)));
        key.ways << [](const Numbers &numbers) { return 1 - numbers.last(); };
        key.mistakes.append(
            {"other-class",
             say(Tr::tr("That is the result for %1. This blank is for %2."),
                 {nameSpan(other.label.text), nameSpan(posterior.answers[setting].label.text)}),
             constant(other.posterior.value_or(0))});
    }
    return key;
}

} // namespace bayesboard
