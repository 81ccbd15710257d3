#pragma once

#include "model/base/decimal.h"
#include "model/base/epsilon_multiple.h"
#include "model/explain/board/formula.h"

namespace bayesboard {

// The only place where numbers are rounded: to three significant digits, and only for showing.

constexpr int shownDigits = 3;
/// The most digits above or below the line of a fraction that is shown as one.
constexpr int readableDigits = 6;

/// 0.267, 0.5 ε, 2.67 × 10⁻⁸
Formula decimalOf(const EpsilonMultiple &number, int significantDigits = shownDigits);

/// A reduced fraction, 4/15 ε, or a decimal when that would be too long to read.
Formula readableOf(const EpsilonMultiple &number);

/// A fraction while it and those that it stands among can be sized up at a glance, 4/15 ε, and else a
/// decimal.
Formula comparableOf(const EpsilonMultiple &number, const QList<EpsilonMultiple> &among = {});
bool isComparableExactly(const EpsilonMultiple &number, const QList<EpsilonMultiple> &among = {});
/// "=" if readableOf is exact, else "≈".
Formula readableRelation(const EpsilonMultiple &number);

/// What follows a calculation: = 4/15 ε ≈ 0.267 ε
Formula resultOf(const EpsilonMultiple &number);

/// 72.7%. Never 0% or 100% unless exactly so. To as many places as those that it stands among: 93.05%
/// beside 6.95%.
Formula percentOf(const Real &probability, const QList<Real> &among = {});

/// What follows a posterior's calculation: = 8/11 ≈ 72.7%
Formula percentResultOf(const Real &probability, const QList<Real> &among, int longestFraction = 6);

bool isShortDecimal(const Real &number);
/// In full if it is a short decimal, 0.00059224259, and else as readableOf has it.
Formula decimalIfExact(const EpsilonMultiple &number);

/// What follows a calculation in decimals: = 0.003
Formula decimalResultOf(const EpsilonMultiple &number);

/// A mean or a measured value, to the place where `spread` has its third digit: 74.62 for a spread of 6.16.
Formula measureOf(double value, double spread);
/// The number that measureOf shows.
double measured(double value, double spread);
/// The natural logarithm: −17.44, or −∞ for 0.
Formula logarithmOf(const Real &number);

/// A number that the user set, never rounded: 0.5, 10⁻⁷, 1/3.
Formula parameterOf(const Fraction &number);

} // namespace bayesboard
