#include "model/steps/board.h"

#include <QHash>

namespace bayesboard {
namespace {

QHash<QString, QString> shownNumbers(const Board &board) {
    QHash<QString, QString> numbers;
    const auto note = [&](const QList<Term> &terms) {
        for (const Term &term : terms) {
            if (!term.key.isEmpty() && term.isShown()) {
                numbers[term.key] = plainText(term.formula);
            }
        }
    };
    for (const Line &line : board.above + board.aside + board.below) {
        note(line.terms);
    }
    for (const Product &product : board.products) {
        note(product.factors);
        note({product.result});
    }
    return numbers;
}

} // namespace

QSet<QString> changedKeys(const Board &before, const Board &after) {
    const QHash<QString, QString> old = shownNumbers(before);
    const QHash<QString, QString> now = shownNumbers(after);
    QSet<QString> keys;
    for (const auto &[key, text] : now.asKeyValueRange()) {
        if (!old.isEmpty() && old.value(key) != text) {
            keys << key;
        }
    }
    return keys;
}

} // namespace bayesboard
