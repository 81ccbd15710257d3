#include "model/topics/naive_bayes/moments_step.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/naive_bayes/notation.h"
#include <QHash>
#include <cmath>
#include <numbers>

namespace bayesboard {

namespace {

constexpr int classesWithMoments = 30;
constexpr int numbersSummed = 10;
constexpr int squaresSummed = 3;

QString momentName(const QString &letter, const Evidence &evidence, const ClassWorking &working) {
    return QStringList{letter, working.label.text, evidence.columnName}.join(QChar::Null);
}

Sentence otherDivisorRemark(Variance variance) {
    return say(variance == Variance::Sample
                   ? Tr::tr("You divided the squares by n. In this lesson the deviation divides by n − 1.")
                   : Tr::tr("You divided the squares by n − 1. In this lesson the deviation divides by n."));
}

/// To twelve digits where a double holds it, so that 42.25 rounds as it does on paper.
Real realOf(long double number) {
    const std::optional<Fraction> decimal =
        Fraction::parse(QString::number(static_cast<double>(number), 'g', 12));
    return decimal && !decimal->isZero() ? *decimal : Real::fromLog(static_cast<double>(std::log(number)));
}

Formula relationBetween(long double shown, long double number) {
    return maths::op(areEqual(shown, number) ? "=" : "≈");
}

/// = 38, or ≈ 62.3
Formula roundedResult(long double number) {
    return maths::row({relationBetween(roundedTo(number, shownDigits), number), decimalOf({realOf(number)})});
}

Formula bracketedIfNegative(const QString &digits) {
    const Formula number = maths::upright(shortened(digits, 16).replace('-', u'−'));
    return number.text.startsWith(u'−') ? maths::brackets(number) : number;
}

/// The first few of `count` terms, with dots for the rest.
Formula sumOfFirst(const QStringList &numbers, int most, qint64 count,
                   const std::function<Formula(const QString &)> &term) {
    Formula sum;
    for (const QString &number : numbers.mid(0, count > most ? std::min(most - 1, 3) : most)) {
        sum.parts.push_back(sum.parts.empty() ? term(number) : maths::row({maths::op("+"), term(number)}));
    }
    return count > most ? maths::row({sum, maths::op("+"), maths::upright("⋯")}) : sum;
}

/// The first numbers of each class, as they were typed.
QHash<Code, QStringList> firstNumbers(const Table &table, const Counts &counts,
                                      const QList<ClassWorking> &classes, int column) {
    QHash<Code, QStringList> numbers;
    qint64 wanted = 0;
    for (const ClassWorking &working : classes) {
        numbers[working.code];
        wanted += std::min<qint64>(numbersSummed, counts.numbers[column].ofClass(working.code).n);
    }
    for (int row = 0; wanted > 0; ++row) {
        const auto list = numbers.find(counts.rowClasses[row]);
        if (list != numbers.end() && list->size() < numbersSummed &&
            counts.numbers[column].numberOf(table.column(column).codes()[row])) {
            const qint64 times = std::min<qint64>(counts.rowCounts.of(row), numbersSummed - list->size());
            *list << QStringList(times, table.column(column).text(row));
            wanted -= times;
        }
    }
    return numbers;
}

/// Writes one class's lines and blanks.
class MomentsWriter {
public:
    MomentsWriter(const Counts &counts, const Derivation &derivation, const ClassWorking &working, int piece)
        : m_evidence(derivation.evidence[piece]), m_working(working), m_variance(derivation.variance),
          m_all(counts.numbers[m_evidence.column].all()),
          m_own(counts.numbers[m_evidence.column].ofClass(working.code)),
          m_bell(working.factors[piece].bell.value_or(Bell())) {}

    void addMean(Step &step, const QStringList &numbers) const {
        using namespace maths;
        const Formula result = row({relationBetween(measured(m_bell.mean, m_bell.deviation), m_bell.mean),
                                    notation::meanOf(m_bell)});
        if (m_own.n == 0) {
            step.board.above.append({.lead = quantity(symbol("μ")), .terms = {{result}}});
            return;
        }
        const Sentence divide = say(Tr::tr("That is the sum. Divide it by how many numbers there are."));
        AnswerKey key{
            .value = m_bell.mean,
            .mistakes = {miscount("all-rows",
                                  say(Tr::tr("That is the mean of the whole column. Use only the %1 rows."),
                                      {notation::named(m_working)}),
                                  m_all.mean * m_all.n, m_all.n),
                         miscount("unknown-counted",
                                  say(Tr::tr("You counted the rows whose %1 is unknown. They are left out."),
                                      names()),
                                  m_own.mean * m_own.n, m_working.share.k),
                         miscount("not-divided", divide, m_own.mean * m_own.n, 1),
                         miscount("other-divisor",
                                  say(Tr::tr("A mean divides by n. Only a variance may divide by n − 1.")),
                                  m_own.mean * m_own.n, m_own.n - 1)},
            .hints = {say(Tr::tr("Add up the %1 of the %2 rows, and divide by how many they are."), names()),
                      say(Tr::tr("The numbers are in the shaded cells."))}};
        addLine(step, "μ", symbol("μ"), say(Tr::tr("What is the mean of %1, given %2?"), names()),
                {row({op("="), over(sumOfFirst(numbers, numbersSummed, m_own.n, bracketedIfNegative),
                                    whole(m_own.n))}),
                 result},
                key);
    }

    void addVariance(Step &step, const QStringList &numbers) const {
        using namespace maths;
        const Formula squared = power(symbol("σ"), 2);
        const long double variance = static_cast<long double>(m_bell.deviation) * m_bell.deviation;
        const Formula deviation =
            row({gap(), op("⇒"), symbol("σ"),
                 relationBetween(measured(m_bell.deviation, m_bell.deviation), m_bell.deviation),
                 notation::deviationOf(m_bell)});
        if (!m_own.varies()) {
            step.board.above.append(
                {.lead = quantity(squared), .terms = {{roundedResult(variance)}, {deviation}}});
            return;
        }
        const Formula divisor =
            m_variance == Variance::Sample ? row({whole(m_own.n), op("−"), whole(1)}) : whole(m_own.n);
        const Formula squares = sumOfFirst(numbers, squaresSummed, m_own.n, [&](const QString &number) {
            return power(brackets(row({upright(shortened(number, 16).replace('-', u'−')),
                                       op(m_bell.mean < 0 ? "+" : "−"),
                                       measureOf(std::abs(m_bell.mean), m_bell.deviation)})),
                         2);
        });
        const bool isExact =
            m_variance != Variance::Padded && areEqual(measured(m_bell.mean, m_bell.deviation), m_bell.mean);
        addLine(step, "σ²", squared, say(Tr::tr("What is the variance of %1, given %2?"), names()),
                {row({op(isExact ? "=" : "≈"), over(squares, divisor)}), roundedResult(variance), deviation},
                varianceKey(variance));
    }

private:
    QList<Sentence> names() const { return {nameSpan(m_evidence.columnName), notation::named(m_working)}; }

    Formula quantity(const Formula &letter) const {
        return maths::row({letter, maths::upright("("), notation::classOf(m_working), maths::upright(")")});
    }

    AnswerKey varianceKey(long double variance) const {
        const bool isSample = m_variance == Variance::Sample;
        // Distances from a rounded mean have a larger sum of squares.
        const auto squaresOver = [own = m_own](qint64 divisor) {
            return [=](const Numbers &mean) {
                return (own.squares + own.n * std::pow(mean[0] - own.mean, 2)) / divisor;
            };
        };
        const Calculation right = squaresOver(m_own.n - (isSample ? 1 : 0));
        return {.value = variance,
                .operands = {Operand{m_bell.mean, measured(m_bell.mean, m_bell.deviation),
                                     momentName("μ", m_evidence, m_working)}},
                .ways = {right},
                .mistakes = {Mistake{"other-divisor", otherDivisorRemark(m_variance),
                                     squaresOver(m_own.n - (isSample ? 0 : 1))},
                             Mistake{"deviation-for-variance",
                                     say(Tr::tr("That is the deviation σ. The variance is its square.")),
                                     [=](const Numbers &mean) { return std::sqrt(right(mean)); }},
                             Mistake{"not-divided",
                                     say(Tr::tr("That is the sum of the squares, not divided yet.")),
                                     squaresOver(1)}},
                .hints = {say(isSample ? Tr::tr("Square each number’s distance from the mean, add the "
                                                "squares, and divide by n − 1.")
                                       : Tr::tr("Square each number’s distance from the mean, add the "
                                                "squares, and divide by n.")),
                          say(Tr::tr("The numbers are in the shaded cells."))}};
    }

    void addLine(Step &step, const QString &letter, const Formula &symbol, const Sentence &prompt,
                 const QList<Formula> &pieces, AnswerKey key) const {
        const RowCondition rows = notation::factorSource(m_evidence, m_working.code);
        Line line{.lead = quantity(symbol)};
        Blank blank{.name = momentName(letter, m_evidence, m_working),
                    .quantity = line.lead,
                    .prompt = prompt,
                    .rows = rows,
                    .value = key.value};
        for (const Formula &piece : pieces) {
            const qsizetype place = line.terms.size();
            line.terms.append({piece, place == 1 ? Stage::Current : Stage::Settled,
                               blank.name + QString::number(place),
                               place == 0 ? std::optional(rows) : std::nullopt});
            blank.covers.append({line.terms.last().key});
        }
        blank.covers.first().placeholder = maths::row({maths::op("="), maths::upright("?")});
        key.isProbability = false;
        key.worked = maths::row({line.lead, pieces[0], pieces[1]});
        key.solved = say(Tr::tr("The answer: %1."), {formulaSpan(key.worked)});
        blank.key = [key] { return key; };
        step.board.above << line;
        step.blanks << blank;
    }

    const Evidence &m_evidence;
    const ClassWorking &m_working;
    Variance m_variance;
    Moments m_all;
    Moments m_own;
    Bell m_bell;
};

} // namespace

Step momentsStep(const Table &table, const Counts &counts, const Derivation &derivation, int piece) {
    const Evidence &evidence = derivation.evidence[piece];
    const QList<ClassWorking> classes = derivation.classes.mid(0, classesWithMoments);
    const QHash<Code, QStringList> numbers = firstNumbers(table, counts, classes, evidence.column);
    Step step;
    for (const ClassWorking &working : classes) {
        const MomentsWriter writer(counts, derivation, working, piece);
        writer.addMean(step, numbers[working.code]);
        writer.addVariance(step, numbers[working.code]);
        step.litRows << notation::factorSource(evidence, working.code);
    }
    if (const auto rest = static_cast<int>(derivation.classes.size() - classes.size()); rest > 0) {
        step.board.above.append(
            {Line::Role::List,
             Formula{},
             {{maths::name(Tr::tr("… and likewise for %Ln more class(es)", nullptr, rest))}}});
    }
    return step;
}

AnswerKey densityKey(const Derivation &derivation, const ClassWorking &working, int piece) {
    const Evidence &evidence = derivation.evidence[piece];
    const Factor &factor = working.factors[piece];
    const Bell bell = factor.bell.value_or(Bell());
    const long double variance = static_cast<long double>(bell.deviation) * bell.deviation;
    AnswerKey key{
        .operands = {
            Operand{bell.mean, measured(bell.mean, bell.deviation), momentName("μ", evidence, working)},
            Operand{variance, roundedTo(variance, shownDigits), momentName("σ²", evidence, working)},
            Operand{bell.deviation, measured(bell.deviation, bell.deviation)}}};

    // A student has σ from the board, or takes the root of their own variance and may round that.
    QList<Calculation> deviations{[](const Numbers &numbers) { return numbers[2]; }};
    for (const int digits : {15, 4, 3, 2}) {
        deviations << [=](const Numbers &numbers) { return roundedTo(std::sqrt(numbers[1]), digits); };
    }
    const auto density = [number = evidence.number](const Calculation &deviation, long double power,
                                                    long double scale) {
        return [=](const Numbers &numbers) {
            const long double spread = scale * std::pow(deviation(numbers), power);
            return std::exp(-std::pow((number - numbers[0]) / spread, 2) / 2) / spread /
                   std::sqrt(2 * std::numbers::pi_v<long double>);
        };
    };
    const long double shrinkage = std::sqrt((factor.tally.n - 1.0L) / factor.tally.n);
    for (const Calculation &deviation : std::as_const(deviations)) {
        key.ways << density(deviation, 1, 1);
    }
    for (const Calculation &deviation : deviations.first(2)) {
        for (const long double power : {2.0L, 0.5L}) {
            key.mistakes.append({"variance-for-deviation",
                                 say(Tr::tr("You mixed up the deviation σ and the variance σ².")),
                                 density(deviation, power, 1)});
        }
        if (!bell.borrowed) {
            key.mistakes.append(
                {"other-divisor", otherDivisorRemark(derivation.variance),
                 density(deviation, 1, derivation.variance == Variance::Sample ? shrinkage : 1 / shrinkage)});
        }
    }
    return key;
}

} // namespace bayesboard
