#include "model/explain/marking/marking.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include <algorithm>
#include <cmath>

namespace bayesboard {

namespace {

constexpr int fewestDigits = 2;

/// Gives each operand the first unused decimal of the answer that is a rounding of it.
Numbers asTyped(Numbers numbers, const Numbers &own, QList<TypedNumber> decimals) {
    const QList<TypedNumber> all = decimals;
    for (qsizetype place = 0; place < numbers.size(); ++place) {
        const auto standsFor = [&](const TypedNumber &decimal) {
            return decimal.digits >= fewestDigits &&
                   (decimal.fits(numbers[place]) || decimal.fits(own[place]));
        };
        if (const auto unused = std::ranges::find_if(decimals, standsFor); unused != decimals.end()) {
            numbers[place] = unused->value;
            decimals.erase(unused);
        } else if (const auto used = std::ranges::find_if(all, standsFor); used != all.end()) {
            numbers[place] = used->value;
        }
    }
    return numbers;
}

/// The values of the operands that a student may have worked with, the exact ones first.
QList<Numbers> operandValues(const AnswerKey &key, const Reading &reading, const OwnAnswers &own) {
    Numbers exact;
    Numbers printed;
    Numbers ownOrExact;
    Numbers ownOrPrinted;
    for (const Operand &operand : key.operands) {
        exact << operand.exact;
        printed << operand.printed;
        ownOrExact << own.value(operand.blank, operand.exact);
        ownOrPrinted << own.value(operand.blank, operand.printed);
    }
    QList<Numbers> values{exact, printed, ownOrExact, ownOrPrinted};
    if (reading.number.slack == 0) {
        values << asTyped(exact, ownOrPrinted, reading.decimals);
    }
    for (int digits = 4; digits >= fewestDigits; --digits) {
        for (Numbers numbers : {exact, ownOrExact}) {
            std::ranges::transform(numbers, numbers.begin(),
                                   [=](long double each) { return roundedTo(each, digits); });
            values << numbers;
        }
    }
    return values;
}

/// Marks one reading of an answer.
class Marker {
public:
    Marker(const AnswerKey &key, const Reading &reading, const OwnAnswers &own)
        : m_key(key), m_reading(reading), m_typed(reading.number) {
        const Outcomes outcomes = outcomesOf(key, reading, own);
        m_right = outcomes.right;
        for (qsizetype place = 0; place < key.mistakes.size(); ++place) {
            if (std::ranges::any_of(outcomes.wrong[place],
                                    [this](long double wrong) { return gives(wrong); }) &&
                !isHarmless(exactResult(key, key.mistakes[place].result))) {
                m_mistakes << &key.mistakes[place];
            }
        }
    }

    Marking mark() const {
        using enum Marking::Result;
        if (m_reading.usesEpsilon && !m_key.epsilon) {
            return {Wrong, say(Tr::tr("This lesson does not use ε. Look at the rule for zero counts."))};
        }
        if (areEqual(m_typed.value, m_key.value)) {
            return {Right, say(Tr::tr("Right."))};
        }
        const bool follows =
            std::ranges::any_of(m_right, [&](long double right) { return m_typed.fits(right); });
        if (!m_mistakes.isEmpty()) {
            // Rounded to 0, a factor or a score would wipe out what follows.
            const bool mayBeRight = m_typed.value != 0 && (follows || (m_typed.slack > 0 && isNear()));
            return mayBeRight ? moreDigits() : diagnosis();
        }
        if (follows && isCoarse()) {
            return moreDigits();
        }
        if (follows) {
            return {Right, say(m_typed.fits(m_key.value) ? Tr::tr("Right.")
                                                         : Tr::tr("Right, from your rounded numbers."))};
        }
        if (m_key.hasDensity && !isCoarse() &&
            std::abs(m_typed.value - m_key.value) <= densityTolerance * m_key.value) {
            return {Right, say(Tr::tr("Right, allowing for rounding along the way."))};
        }
        return isNear() ? moreDigits() : Marking{Wrong, guess()};
    }

private:
    bool isCoarse() const { return m_typed.slack > 0 && m_typed.digits < fewestDigits; }

    /// Whether the answer is this wrong result. One digit fits too much, so it must then be the very number.
    bool gives(long double wrong) const {
        return isCoarse() ? areEqual(m_typed.value, wrong) : m_typed.fits(wrong);
    }

    /// The digits that the board shows are always enough, and no student should have to type on until a
    /// mistake of a part in a thousand shows.
    bool isHarmless(long double wrong) const {
        return m_typed.fits(m_key.value) && (m_typed.digits >= shownDigits ||
                                             std::abs(wrong - m_key.value) <= std::abs(m_key.value) / 1000);
    }

    /// Whether rounding at every operation, to the digits that were typed, may have led here. Such errors add
    /// up like a random walk.
    bool isNear() const {
        int digits = m_typed.slack > 0 ? m_typed.digits : std::numeric_limits<double>::digits10;
        for (const TypedNumber &decimal : m_reading.decimals) {
            digits = std::min(digits, decimal.digits);
        }
        const long double drift = std::min(0.25L, std::sqrt(m_key.operands.size()) * 5 *
                                                      std::pow(10.0L, -std::max(digits, fewestDigits)));
        return std::ranges::any_of(m_right, [&](long double right) {
            return std::abs(m_typed.value - right) <= m_typed.slack + drift * std::abs(right);
        });
    }

    static Marking moreDigits() {
        return {Marking::Result::Imprecise, say(Tr::tr("More digits, please. Keep them as you work and round "
                                                       "at the end, or type the calculation."))};
    }

    /// In a small table several mistakes often give one number. The counts that were typed may tell which.
    Marking diagnosis() const {
        constexpr int mostTold = 3;
        QList<const Mistake *> told = m_mistakes;
        told.removeIf([&](const Mistake *mistake) {
            const std::optional<Quotient> &typed = m_reading.quotient;
            return !typed || !mistake->quotient ||
                   !areEqual(typed->numerator, mistake->quotient->numerator) ||
                   !areEqual(typed->denominator, mistake->quotient->denominator);
        });
        Marking marking{Marking::Result::Wrong};
        for (const Mistake *mistake : told.isEmpty() ? m_mistakes : told) {
            if (marking.mistakes.size() < mostTold && !marking.mistakes.contains(mistake->name)) {
                //: %1 is a second explanation of the same wrong answer
                append(marking.remark, marking.mistakes.isEmpty()
                                           ? mistake->diagnosis
                                           : say(Tr::tr("Or else: %1"), {mistake->diagnosis}));
                marking.mistakes << mistake->name;
            }
        }
        if (marking.mistakes.size() > 1) {
            marking.remark = say(Tr::tr("More than one slip gives that number. %1"), {marking.remark});
        }
        return marking;
    }

    Sentence guess() const {
        if (m_key.isProbability && m_typed.value > 1) {
            return say(Tr::tr("A probability cannot be more than 1. For a percentage, type the % sign."));
        }
        if (!isCoarse() && std::abs(m_typed.value - m_key.value) <= 3 * m_typed.slack) {
            return say(Tr::tr(
                "Close, but not rounded correctly. Keep more digits as you work, and round at the end."));
        }
        return say(
            Tr::tr("Not right, and none of the usual slips gives that number. Try again, or take a hint."));
    }

    const AnswerKey &m_key;
    const Reading &m_reading;
    const TypedNumber &m_typed;
    /// What the right ways give, with any values of the operands.
    Numbers m_right;
    /// Those that give the answer, in the key's order.
    QList<const Mistake *> m_mistakes;
};

} // namespace

Outcomes outcomesOf(const AnswerKey &key, const Reading &reading, const OwnAnswers &own) {
    Outcomes outcomes{{key.value}, QList<Numbers>(key.mistakes.size())};
    for (const Numbers &numbers : operandValues(key, reading, own)) {
        Numbers right;
        for (const Calculation &way : key.ways) {
            right << way(numbers);
        }
        std::ranges::copy_if(right, std::back_inserter(outcomes.right),
                             [](long double each) { return std::isfinite(each); });
        for (qsizetype place = 0; place < key.mistakes.size(); ++place) {
            const long double wrong = key.mistakes[place].result(numbers);
            if (std::isfinite(wrong) &&
                std::ranges::none_of(right, [=](long double each) { return areEqual(each, wrong); })) {
                outcomes.wrong[place] << wrong;
            }
        }
    }
    return outcomes;
}

long double exactResult(const AnswerKey &key, const Calculation &way) {
    Numbers exact;
    std::ranges::transform(key.operands, std::back_inserter(exact), &Operand::exact);
    return way(exact);
}

Marking markNumber(const AnswerKey &key, const QString &typed, const OwnAnswers &own) {
    const auto merit = [](const Marking &marking) {
        return std::pair(marking.result, !marking.mistakes.isEmpty());
    };
    Marking best{.remark = say(
                     key.epsilon ? Tr::tr("Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5. "
                                          "For ε, type e, as in 1/4 e.")
                                 : Tr::tr("Type a number or a calculation, such as 1/4, 25% or 0.5 * 0.5."))};
    for (const Reading &reading : readingsOf(typed, key.epsilon.value_or(1))) {
        if (const Marking marking = Marker(key, reading, own).mark(); merit(marking) > merit(best)) {
            best = marking;
            best.value = reading.number.value;
        }
    }
    return best;
}

Marking markChoice(const AnswerKey &key, int choice) {
    using enum Marking::Result;
    if (choice < 0 || choice >= key.choices.size()) {
        return {Unreadable, say(Tr::tr("Choose an answer from the list."))};
    }
    const Sentence &objection = key.choices[choice].objection;
    return objection.isEmpty() ? Marking{Right, say(Tr::tr("Right."))} : Marking{Wrong, objection};
}

} // namespace bayesboard
