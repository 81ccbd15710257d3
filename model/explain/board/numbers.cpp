#include "model/explain/board/numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bayesboard {
namespace {

constexpr int shortDecimalDigits = 10;

Formula relation(bool exact) {
    return maths::op(exact ? "=" : "≈");
}

Formula written(const Decimal &decimal) {
    using namespace maths;
    if (decimal.exponent == 0) {
        return upright(decimal.digits);
    }
    const Formula scale = power(whole(10), decimal.exponent);
    return decimal.digits == u"1" ? scale : row({upright(decimal.digits), op("×"), scale});
}

Formula writtenTo(const Real &number, int significantDigits) {
    using namespace maths;
    constexpr double lastDigitsLost = 1e8;
    return !number.isZero() && std::abs(number.log()) > lastDigitsLost
               ? row({function("exp"), brackets(logarithmOf(number))})
               : written(roundedDecimal(number, significantDigits));
}

Formula exactFraction(const Fraction &number) {
    using namespace maths;
    return number.isWhole() ? upright(number.numerator())
                            : over(upright(number.numerator()), upright(number.denominator()));
}

Formula timesEpsilon(Formula coefficient, const EpsilonMultiple &number) {
    using namespace maths;
    if (number.power == 0 || number.coefficient.isZero()) {
        return coefficient;
    }
    const Formula epsilon = number.power == 1 ? symbol("ε") : power(symbol("ε"), number.power);
    return number.coefficient == 1 ? epsilon : row({std::move(coefficient), gap(), epsilon});
}

int measuredPlaces(double value, double spread) {
    return 2 - static_cast<int>(std::floor(std::log10(spread > 0 ? spread : std::max(std::abs(value), 1.0))));
}

bool isTiny(const Real &probability) {
    return !probability.isZero() && probability < Fraction(1, 1000);
}

/// More than these are never read side by side.
constexpr int mostSideBySide = 8;

bool areShortFractions(const EpsilonMultiple &number, const QList<EpsilonMultiple> &among) {
    return std::ranges::all_of(among.mid(0, mostSideBySide) << number, [](const EpsilonMultiple &each) {
        return each.coefficient.exactWithin(2) != nullptr;
    });
}

/// Two places for all if any is under 10%, and else one.
int percentDigits(const Real &probability, const QList<Real> &among) {
    const auto isWritten = [](const Real &each) { return !each.isZero() && !isTiny(each); };
    if (among.isEmpty() || among.size() > mostSideBySide || !isWritten(probability)) {
        return shownDigits;
    }
    const bool hasSmall = std::ranges::any_of(
        among, [&](const Real &each) { return isWritten(each) && each < Fraction(1, 10); });
    return hasSmall ? 5 + probability.rounded(shownDigits + 1).exponent : shownDigits;
}

bool isNearlyCertain(const Real &probability) {
    return (probability < 1 || !probability.exact()) && probability >= Fraction(9995, 10000);
}

} // namespace

Formula decimalOf(const EpsilonMultiple &number, int significantDigits) {
    return timesEpsilon(writtenTo(number.coefficient, significantDigits), number);
}

Formula readableOf(const EpsilonMultiple &number) {
    const Fraction *fraction = number.coefficient.exactWithin(readableDigits);
    return fraction ? timesEpsilon(exactFraction(*fraction), number) : decimalOf(number);
}

Formula comparableOf(const EpsilonMultiple &number, const QList<EpsilonMultiple> &among) {
    return areShortFractions(number, among) ? readableOf(number) : decimalOf(number);
}

bool isComparableExactly(const EpsilonMultiple &number, const QList<EpsilonMultiple> &among) {
    return areShortFractions(number, among) || roundsExactly(number.coefficient, shownDigits);
}

Formula readableRelation(const EpsilonMultiple &number) {
    return relation(number.coefficient.exactWithin(readableDigits) ||
                    roundsExactly(number.coefficient, shownDigits));
}

Formula resultOf(const EpsilonMultiple &number) {
    Formula result = maths::row({readableRelation(number), readableOf(number)});
    if (const Fraction *fraction = number.coefficient.exactWithin(readableDigits);
        fraction && !fraction->isWhole()) {
        result.parts.push_back(relation(roundsExactly(number.coefficient, shownDigits)));
        result.parts.push_back(decimalOf(number));
    }
    return result;
}

Formula percentOf(const Real &probability, const QList<Real> &among) {
    using namespace maths;
    if (isTiny(probability)) {
        return decimalOf({probability});
    }
    if (isNearlyCertain(probability)) {
        return row({op(">"), upright("99.9%")});
    }
    return row({writtenTo(probability * 100, percentDigits(probability, among)), upright("%")});
}

Formula percentResultOf(const Real &probability, const QList<Real> &among, int longestFraction) {
    Formula result;
    if (const Fraction *fraction = probability.exactWithin(longestFraction)) {
        result.parts = {relation(true), exactFraction(*fraction)};
    }
    if (!isNearlyCertain(probability)) {
        result.parts.push_back(relation(roundsExactly(probability, percentDigits(probability, among))));
    }
    result.parts.push_back(percentOf(probability, among));
    return result;
}

bool isShortDecimal(const Real &number) {
    return roundsExactly(number, shortDecimalDigits);
}

Formula decimalIfExact(const EpsilonMultiple &number) {
    return isShortDecimal(number.coefficient)
               ? timesEpsilon(writtenTo(number.coefficient, shortDecimalDigits), number)
               : readableOf(number);
}

Formula decimalResultOf(const EpsilonMultiple &number) {
    return isShortDecimal(number.coefficient) ? maths::row({relation(true), decimalIfExact(number)})
                                              : maths::row({relation(false), decimalOf(number)});
}

Formula measureOf(double value, double spread) {
    using namespace maths;
    const double size = std::abs(value);
    const int places = measuredPlaces(value, spread);
    const Formula sign = upright(value < 0 ? "−" : "");
    if (size > 0 && (size >= 1e15 || places > 12)) {
        return row({sign, writtenTo(Real::fromLog(std::log(size)), shownDigits)});
    }
    static const QRegularExpression trailingZeros(R"((\.\d*[1-9])0+$|\.0+$)");
    const QString digits =
        QString::number(size, 'f', std::clamp(places, 0, 12)).replace(trailingZeros, "\\1");
    return upright((digits == u"0" ? QString() : sign.text) + digits);
}

double measured(double value, double spread) {
    const int places = measuredPlaces(value, spread);
    return std::abs(value) >= 1e15 || places > 12
               ? QString::number(value, 'g', shownDigits).toDouble()
               : QString::number(value, 'f', std::max(places, 0)).toDouble();
}

Formula logarithmOf(const Real &number) {
    return number.isZero() ? maths::upright("−∞") : measureOf(number.log(), 1);
}

Formula parameterOf(const Fraction &number) {
    const std::optional<Decimal> decimal = exactDecimal(number);
    return decimal ? written(*decimal) : exactFraction(number);
}

} // namespace bayesboard
