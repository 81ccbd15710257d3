#include "model/explain/solution/blank.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include <QHash>

namespace bayesboard {

Blank numberBlank(const Formula &quantity, const Real &answer, const QStringList &termKeys,
                  const QString &hint, const std::function<AnswerKey()> &working) {
    Blank blank{.name = plainText(quantity),
                .quantity = quantity,
                .prompt = say(Tr::tr("What is %1?"), {formulaSpan(quantity)}),
                .value = answer.toLongDouble()};
    for (const QString &termKey : termKeys) {
        blank.covers.append({termKey});
    }
    blank.covers.first().placeholder = maths::row({maths::op("="), maths::upright("?")});
    blank.key = [=] {
        AnswerKey key = working();
        key.value = answer.toLongDouble();
        key.hasDensity = !answer.exact();
        key.hints.prepend({{hint}});
        key.worked = maths::row({quantity, resultOf({answer})});
        key.solved = say(Tr::tr("The answer: %1."), {formulaSpan(key.worked)});
        return key;
    };
    return blank;
}

Blank choiceBlank(const Sentence &prompt, QList<Choice> choices, const QStringList &termKeys,
                  const QString &hint) {
    const QString right = choices.first().text;
    QSet<QString> seen;
    for (const Choice &choice : std::exchange(choices, {})) {
        if (!seen.contains(choice.text)) {
            seen << choice.text;
            choices << choice;
        }
    }
    std::ranges::sort(choices, {}, &Choice::text);
    Blank blank{.name = plainText(prompt),
                .prompt = prompt,
                .value = static_cast<long double>(qChecksum(right.toUtf8()))};
    for (const QString &termKey : termKeys) {
        blank.covers.append({termKey});
    }
    blank.covers.first().placeholder = maths::row({maths::gap(), maths::upright("?")});
    blank.key = [=] {
        return AnswerKey{
            .choices = choices, .hints = {{{hint}}}, .solved = say(Tr::tr("The answer: %1."), {{{right}}})};
    };
    return blank;
}

Board withBlanks(Board board, const QList<Blank> &blanks) {
    QHash<QString, std::pair<std::optional<Formula>, Stage>> covered;
    for (const Blank &blank : blanks) {
        for (const Cover &cover : blank.covers) {
            const Stage box = &blank == &blanks.first() ? Stage::Current : Stage::Blank;
            const Stage other = cover.placeholder ? Stage::Settled : Stage::Hidden;
            covered[cover.termKey] = {cover.placeholder, &cover == &blank.covers.first() ? box : other};
        }
    }
    for (Term *term : termsOf(board)) {
        if (const auto found = covered.constFind(term->key);
            found != covered.cend() && term->stage != Stage::Hidden) {
            std::tie(term->placeholder, term->stage) = *found;
        }
    }
    return board;
}

} // namespace bayesboard
