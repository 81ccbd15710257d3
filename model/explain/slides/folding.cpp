#include "model/explain/slides/folding.h"

#include "model/base/tr.h"
#include "model/explain/handout/pieces.h"
#include <QTextBoundaryFinder>

namespace bayesboard {

namespace {

void slashInnerFractions(Formula &formula, bool inFraction) {
    const bool isFraction = formula.kind == Formula::Kind::Over;
    if (isFraction && inFraction) {
        formula = maths::name(plainText(formula));
    }
    for (Formula &part : formula.parts) {
        slashInnerFractions(part, inFraction || isFraction);
    }
}

/// Puts one column in place of these.
void gather(Board &board, qsizetype first, qsizetype count, const QString &heading, bool isDone) {
    board.headings.remove(first, count);
    board.headings.insert(first, {heading});
    for (Product &product : board.products) {
        product.factors.remove(first, count);
        product.factors.insert(first,
                               {isDone ? product.soFar.value_or(maths::upright("⋯")) : maths::upright("⋯")});
    }
}

Board withColumns(Board board, qsizetype first, qsizetype count) {
    const bool isLast = first + count == board.headings.size();
    board.headings = board.headings.mid(first, count);
    board.signs.first = first > 0 ? board.signs.second : board.signs.first;
    for (Product &product : board.products) {
        product.factors = product.factors.mid(first, count);
        product.lead = first > 0 ? product.owner : product.lead;
        product.result =
            isLast ? product.result : termOf({maths::op(board.signs.second), maths::upright("⋯")});
    }
    return board;
}

/// A fraction that is too wide becomes a quotient in brackets.
QList<Formula> piecesWithin(const Formula &formula, const std::function<bool(const Formula &)> &isTooWide) {
    using namespace maths;
    QList<Formula> pieces;
    for (const Formula &piece : isTooWide(formula) ? handout::piecesOf(formula) : QList{formula}) {
        if (!isTooWide(piece)) {
            pieces << piece;
            continue;
        }
        for (const Formula &atom : piece.parts) {
            if (atom.kind == Formula::Kind::Over && isTooWide(atom)) {
                pieces << piecesWithin(row({upright("["), atom.parts[0], upright("]")}), isTooWide)
                       << piecesWithin(row({op("/"), upright("["), atom.parts[1], upright("]")}), isTooWide);
            } else {
                pieces << atom;
            }
        }
    }
    return pieces;
}

} // namespace

Board forRoom(Board board) {
    // One without a lead says what the letters stand for.
    board.above.removeIf([](const Line &line) {
        return line.role == Line::Role::Reminder && !plainText(line.lead).isEmpty();
    });
    dropHidden(board);
    for (FactorHeading &heading : board.headings) {
        heading.widens = false;
    }
    for (Term *term : termsOf(board)) {
        term->formula = term->placeholder.value_or(term->brief.value_or(term->formula));
        slashInnerFractions(term->formula, false);
    }
    return board;
}

std::optional<Board> folded(Board board) {
    const qsizetype columns = board.headings.size();
    const auto current =
        std::ranges::find(board.headings, true, &FactorHeading::current) - board.headings.begin();
    if (current < columns) {
        qsizetype end = current;
        while (end < columns && board.headings[end].current) {
            ++end;
        }
        if (columns - end > 1) {
            gather(board, end, columns - end, {}, false);
        }
        if (current > 1) {
            gather(board, 0, current, Tr::tr("so far"), true);
        }
        return board.headings.size() < columns ? std::optional(board) : std::nullopt;
    }

    if (board.products.isEmpty() || !board.products.first().soFar ||
        board.products.first().result.stage != Stage::Settled) {
        return std::nullopt;
    }
    gather(board, 0, columns, Tr::tr("score"), true);
    for (Product &product : board.products) {
        product.factors.first().before = product.result.before;
        product.result = {.stage = Stage::Hidden};
    }
    return board;
}

std::optional<std::pair<Board, Board>> halved(const Board &board, bool byColumns) {
    Board first = board;
    Board second = board;
    const qsizetype columns = board.headings.size();
    if (!board.products.isEmpty() && !board.below.isEmpty()) {
        first.below.clear();
        second = {.above = board.below};
    } else if (!board.products.isEmpty() && (byColumns || board.products.size() == 1) && columns > 1) {
        first = withColumns(board, 0, columns / 2);
        second = withColumns(board, columns / 2, columns - columns / 2);
    } else if (board.products.size() > 1) {
        first.products = board.products.first(board.products.size() / 2);
        second.products = board.products.sliced(first.products.size());
    } else if (!board.products.isEmpty()) {
        if (board.above.isEmpty()) {
            return std::nullopt;
        }
        first = {.above = board.above};
        second.above.clear();
    } else if (const QList<Line> lines = board.above + board.below; lines.size() > 1) {
        first = {.above = lines.first(lines.size() / 2)};
        second = {.above = lines.sliced(lines.size() / 2)};
    } else if (const Line line = lines.value(0); line.terms.size() > 1) {
        first = {.above = {Line{line.role, line.lead, line.terms.first(line.terms.size() / 2)}}};
        second = {.above = {Line{line.role, Formula(), line.terms.sliced(line.terms.size() / 2)}}};
    } else {
        return std::nullopt;
    }
    // A long formula above the rows is not repeated.
    second.above = second.products.isEmpty() ? second.above : QList<Line>();
    return std::pair(first, second);
}

std::optional<std::pair<handout::Blocks, handout::Blocks>> halved(const handout::Blocks &text) {
    using namespace handout;
    constexpr int shortest = 40;
    if (text.size() != 1) {
        return text.isEmpty() ? std::nullopt
                              : std::optional(std::pair(text.first((text.size() + 1) / 2),
                                                        text.sliced((text.size() + 1) / 2)));
    }
    if (const auto *formulas = std::get_if<Formulas>(&text.first()); formulas && formulas->lines.size() > 1) {
        const qsizetype half = formulas->lines.size() / 2;
        return std::pair(Blocks{Formulas{formulas->lines.first(half)}},
                         Blocks{Formulas{formulas->lines.sliced(half)}});
    }
    const auto *paragraph = std::get_if<Paragraph>(&text.first());
    const QString words = paragraph ? plainText(paragraph->text) : QString();
    if (words.size() < shortest) {
        return std::nullopt;
    }
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, words);
    breaks.setPosition(words.size() / 2);
    const qsizetype half = breaks.toPreviousBoundary() > 0 ? breaks.position() : words.size() / 2;
    return std::pair(Blocks{Paragraph{{{words.first(half)}}, paragraph->lead}},
                     Blocks{Paragraph{{{words.sliced(half)}}}});
}

Board brokenUp(Board board, const std::function<bool(const Formula &)> &isTooWide) {
    const auto isWide = [&](const Term &term) { return isTooWide(term.formula); };
    const auto inPieces = [&](const Formula &lead, const QList<Term> &terms) {
        Line line{.terms = plainText(lead).isEmpty() ? QList<Term>() : QList{Term{lead}}};
        for (const Term &term : std::exchange(line.terms, {}) + terms) {
            for (const Formula &piece : piecesWithin(term.formula, isTooWide)) {
                line.terms.append({piece, term.stage, term.key, term.source});
            }
            line.terms.last().before = term.before;
        }
        return line;
    };
    for (QList<Line> *lines : {&board.above, &board.below}) {
        for (const Line &line : std::exchange(*lines, {})) {
            if (std::ranges::none_of(line.terms, isWide) &&
                !isTooWide(maths::row({line.lead, line.terms.first().formula}))) {
                *lines << line;
            } else if (line.role != Line::Role::List) {
                *lines << inPieces(line.lead, line.terms);
            } else {
                for (const Term &term : line.terms) {
                    *lines << inPieces({}, {term});
                }
            }
        }
    }
    return board;
}

bool isEmpty(const Board &board) {
    return board.above.isEmpty() && board.products.isEmpty() && board.below.isEmpty();
}

} // namespace bayesboard
