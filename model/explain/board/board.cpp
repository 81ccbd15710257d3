#include "model/explain/board/board.h"

#include <QHash>

namespace bayesboard {
namespace {

QHash<QString, QString> shownNumbers(Board board) {
    QHash<QString, QString> numbers;
    for (const Term *term : termsOf(board)) {
        if (!term->key.isEmpty() && term->isShown()) {
            numbers[term->key] = plainText(term->formula);
        }
    }
    return numbers;
}

QString termText(const Term &term) {
    if (term.stage == Stage::Hidden) {
        return {};
    }
    return term.stage == Stage::Pending ? "?" : plainText(term.placeholder.value_or(term.formula));
}

QStringList linesText(const QList<Line> &lines) {
    QStringList texts;
    for (const Line &line : lines) {
        QString text;
        for (const Term &term : line.terms) {
            const QString piece = termText(term);
            text += line.role == Line::Role::List && !piece.isEmpty() ? '\n' + piece : piece;
        }
        if (!text.isEmpty()) {
            texts << (plainText(line.lead) + text).trimmed();
        }
    }
    return texts;
}

} // namespace

Term termOf(std::vector<Formula> parts) {
    return {maths::row(std::move(parts))};
}

QList<Term *> termsOf(Board &board) {
    QList<Term *> all;
    const auto add = [&](QList<Term> &terms) {
        for (Term &term : terms) {
            all << &term;
        }
    };
    for (Line &line : board.above) {
        add(line.terms);
    }
    for (Product &product : board.products) {
        add(product.factors);
        all << &product.result;
    }
    for (QList<Line> *lines : {&board.aside, &board.below}) {
        for (Line &line : *lines) {
            add(line.terms);
        }
    }
    return all;
}

QString plainText(const Board &board) {
    QStringList lines = linesText(board.above);
    for (const Product &product : board.products) {
        QStringList factors;
        for (const Term &factor : product.factors) {
            factors << termText(factor);
        }
        lines << plainText(product.lead) + ' ' + (board.signs.first.isEmpty() ? "=" : board.signs.first) +
                     ' ' + factors.join(' ' + board.signs.second + ' ') + termText(product.result);
    }
    return (lines + linesText(board.aside + board.below)).join('\n');
}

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

void dropHidden(Board &board) {
    board.below = std::exchange(board.aside, {}) + board.below;
    for (QList<Line> *lines : {&board.above, &board.below}) {
        for (Line &line : *lines) {
            line.terms.removeIf([](const Term &term) { return term.stage == Stage::Hidden; });
        }
        lines->removeIf([](const Line &line) { return line.terms.isEmpty(); });
    }
    for (Product &product : board.products) {
        if (product.result.stage == Stage::Hidden) {
            product.result = {.stage = Stage::Hidden};
        }
    }
}

Board asShown(Board board) {
    using namespace maths;
    dropHidden(board);
    for (Term *term : termsOf(board)) {
        term->formula =
            term->stage == Stage::Pending ? upright("?") : term->placeholder.value_or(term->formula);
        if (!term->before.isEmpty()) {
            term->formula = row({term->formula, gap(), upright("("), name(term->before), upright(")")});
        }
    }
    return board;
}

} // namespace bayesboard
