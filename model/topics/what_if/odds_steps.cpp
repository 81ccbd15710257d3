#include "model/topics/what_if/odds_steps.h"

#include "model/base/tr.h"
#include "model/explain/board/condition.h"
#include "model/explain/board/numbers.h"
#include "model/explain/board/stretch.h"
#include "model/topics/what_if/weights.h"
#include <numeric>

namespace bayesboard::what_if {

namespace {

/// With more weights than this, a student is asked only for their product.
constexpr qsizetype mostRatiosAsked = 12;

/// A column of the board: the priors, one piece of evidence, or the scores.
struct Comparison {
    EpsilonMultiple above = EpsilonMultiple();
    EpsilonMultiple below = EpsilonMultiple();
};

class OddsSteps {
public:
    explicit OddsSteps(const Derivation &derivation)
        : m_weights(weightsOf(derivation)), m_summary(weightsSummary(derivation, m_weights)),
          m_smoothing(derivation.smoothing) {
        m_columns.reserve(last() + 1);
        for (const Weight &weight : std::as_const(m_weights.weights)) {
            m_columns.append({weight.first, weight.second});
        }
        if (const QList<int> places = leadingPlaces(derivation); places.size() == 2) {
            m_columns.append({derivation.classes[places[0]].score, derivation.classes[places[1]].score});
        }
    }

    const QList<Weight> &weights() const { return m_weights.weights; }
    int last() const { return static_cast<int>(weights().size()); }

    /// With the ratios up to this column.
    Board board(int reached, bool isWhole) const {
        using namespace maths;
        Board shown{.signs = {"=", "×"}};
        const Stretch stretch =
            isWhole ? Stretch::whole(last() - 1) : Stretch::around(reached - 1, reached, last() - 1);
        // The priors, and then the stretch.
        QList<int> columns(1 + stretch.end - stretch.first);
        std::iota(columns.begin() + 1, columns.end(), stretch.first + 1);
        for (const int column : std::as_const(columns)) {
            const std::optional<Evidence> &piece = weights()[column].evidence;
            FactorHeading heading = !piece ? FactorHeading{Tr::tr("prior")}
                                    : piece->isOfText()
                                        ? FactorHeading{piece->valueText}
                                        : conditionHeading(piece->columnName, piece->valueText);
            heading.current = column == reached;
            shown.headings << heading;
        }
        shown.products << scoreLine(m_weights.first, &Comparison::above, columns)
                       << scoreLine(m_weights.second, &Comparison::below, columns);

        Product odds{.lead = name(Tr::tr("odds")), .owner = name(Tr::tr("odds"))};
        const auto stageOf = [=](int column, Stage before) {
            return column == reached ? Stage::Current : column < reached ? Stage::Settled : before;
        };
        for (const int column : std::as_const(columns)) {
            odds.factors.append({ratioFormula(column), stageOf(column, Stage::Pending), ratioKey(column)});
        }
        const std::optional<Real> product = ratio(last());
        odds.result = {product ? resultOf({*product}) : row({op("="), ratioFormula(last())}),
                       stageOf(last(), Stage::Hidden), ratioKey(last())};
        shown.products << odds;
        stretch.markGaps(shown);
        return shown;
    }

    Sentence sentence(int column) const {
        if (column == last()) {
            return m_summary;
        }
        const QList<Sentence> fillings{classSpan(m_weights.first),
                                       classSpan(m_weights.second),
                                       formulaSpan(ratioFormula(column)),
                                       {{nameOf(weights()[column])}}};
        if (!ratio(column)) {
            return say(
                Tr::tr("%4 has probability 0 for %2, so there is no ratio. Nothing can outweigh a zero."),
                fillings);
        }
        return say(column == 0 ? Tr::tr("Odds compare two classes by dividing. Before we look at the case, "
                                        "%1 is %3 times as probable as %2.")
                               : Tr::tr("%4 is %3 times as likely for %1 as for %2. This likelihood ratio "
                                        "multiplies the odds."),
                   fillings);
    }

    QList<Blank> blanks(int column) const {
        const std::optional<Real> answer = ratio(column);
        if (!answer) {
            return {};
        }
        const QList<Sentence> fillings{classSpan(m_weights.first),
                                       classSpan(m_weights.second),
                                       {{column < last() ? nameOf(weights()[column]) : QString()}}};
        const bool isProduct = column == last();
        Blank blank = numberBlank(maths::name(column == 0 || isProduct ? Tr::tr("odds") : Tr::tr("ratio")),
                                  *answer, {ratioKey(column)},
                                  isProduct ? Tr::tr("Multiply the prior odds by every likelihood ratio.")
                                            : Tr::tr("Divide the upper line’s number by the lower line’s."),
                                  [steps = *this, column] { return steps.key(column); });
        blank.name = ratioKey(column);
        blank.prompt = say(column == 0 ? Tr::tr("What are the prior odds of %1 against %2?")
                           : isProduct ? Tr::tr("What are the posterior odds of %1 against %2?")
                                       : Tr::tr("What is the likelihood ratio of %3, for %1 against %2?"),
                           fillings);
        blank.isGiven = !isProduct && last() > mostRatiosAsked;
        if (!isProduct) {
            blank.covers.first().placeholder = maths::upright("?");
        }
        return {blank};
    }

private:
    static QString ratioKey(int column) { return "ratio " + QString::number(column); }

    Real valueOf(const EpsilonMultiple &number) const { return number.valueAt(m_smoothing.strength); }

    std::optional<Real> ratio(int column) const {
        const auto &[above, below] = m_columns[column];
        return below.coefficient.isZero() ? std::nullopt : std::optional(valueOf(above) / valueOf(below));
    }

    Formula ratioFormula(int column) const {
        const std::optional<Real> value = ratio(column);
        return value ? readableOf({*value})
                     : maths::upright(m_columns[column].above.coefficient.isZero() ? "–" : "∞");
    }

    Product scoreLine(const Label &label, EpsilonMultiple Comparison::*side,
                      const QList<int> &columns) const {
        const Formula name = maths::className(label.text, label.style);
        Product line{maths::row({maths::name(Tr::tr("score")), maths::brackets(name)}), name};
        for (const int column : columns) {
            line.factors.append({.formula = readableOf(m_columns[column].*side),
                                 .key = label.text + QChar::Null + QString::number(column)});
        }
        const EpsilonMultiple &score = m_columns.last().*side;
        line.result = {.formula = maths::row({readableRelation(score), readableOf(score)}),
                       .key = label.text + QChar::Null};
        return line;
    }

    AnswerKey key(int column) const {
        const bool isProduct = column == last();
        AnswerKey answer{
            .operands = {operandOf(valueOf(m_columns[column].above)),
                         operandOf(valueOf(m_columns[column].below))},
            .ways = {[](const Numbers &numbers) { return numbers[0] / numbers[1]; }},
            .mistakes = {Mistake{"upside-down",
                                 say(Tr::tr("That is upside down. The first class goes on top.")),
                                 [](const Numbers &numbers) { return numbers[1] / numbers[0]; }},
                         Mistake{
                             "share-for-ratio",
                             say(Tr::tr("That is a share of the total. Divide one class by the other.")),
                             [](const Numbers &numbers) { return numbers[0] / (numbers[0] + numbers[1]); }}},
            .isProbability = false};
        answer.mistakes.append(
            {"not-divided",
             say(Tr::tr("That is only the upper line’s number. Divide it by the lower line’s.")),
             [](const Numbers &numbers) { return numbers[0]; }});
        if (isProduct) {
            for (int each = 0; each < last(); ++each) {
                answer.operands << operandOf(ratio(each).value_or(0), ratioKey(each));
            }
            answer.ways.prepend([](const Numbers &numbers) { return productOf(numbers.sliced(2)); });
            answer.mistakes.append({"prior-left-out",
                                    say(Tr::tr("You left out the prior odds, which are the base rate.")),
                                    [](const Numbers &numbers) { return productOf(numbers.sliced(3)); }});
            answer.mistakes.append({"factors-added", say(Tr::tr("You added the ratios. Multiply them.")),
                                    [](const Numbers &numbers) { return sumOf(numbers.sliced(2)); }});
        }
        if (m_smoothing.rule == ZeroRule::Epsilon) {
            answer.epsilon = m_smoothing.strength.toDouble();
        }
        return answer;
    }

    Weights m_weights;
    Sentence m_summary;
    Smoothing m_smoothing;
    QList<Comparison> m_columns;
};

} // namespace

QList<LazyStep> oddsSteps(const Derivation &derivation) {
    const auto odds = std::make_shared<const OddsSteps>(derivation);
    QList<LazyStep> steps;
    for (int column = 0; odds->last() > 0 && column <= odds->last(); ++column) {
        LazyStep step{column == 0 ? "prior" : "product",
                      column == 0 ? Tr::tr("The prior odds") : Tr::tr("The posterior odds"), [=] {
                          return Step{.sentence = odds->sentence(column),
                                      .blanks = odds->blanks(column),
                                      .sharedBoard = [=](bool whole) {
                                          return odds->board(whole ? odds->last() : column, whole);
                                      }};
                      }};
        if (const Weight weight = odds->weights().value(column); weight.evidence) {
            step.kind = "factor";
            step.title = Tr::tr("The likelihood ratio of %1").arg(nameOf(weight));
            step.subject = weight.evidence->subject();
        }
        steps << step;
    }
    return steps;
}

Board factorsBoard(const Derivation &derivation) {
    Board board = OddsSteps(derivation).board(0, true);
    board.products.removeLast();
    return board;
}

} // namespace bayesboard::what_if
