#pragma once

#include "model/base/dice.h"
#include "model/base/fraction.h"

namespace bayesboard {

// Numbers like those of a lesson, which are pleasant to work with by hand.

/// In hundredths, or in twentieths unless they are to be `fine`. A 0 or a 1 stays, and a small probability
/// stays small. They add up to 1 if the old ones did, and else to less.
QList<Fraction> friendlyShares(const QList<Fraction> &old, Dice &dice, bool fine);
/// From half of it to twice it, with two digits at most. 0 stays 0.
qint64 friendlyCount(qint64 old, Dice &dice);
/// Whole numbers in about these proportions that add up to `total`. Only a weight of 0 gets 0, as far as the
/// total allows.
QList<qint64> apportioned(const QList<double> &weights, qint64 total);
/// With as many decimals as the longest of these has, up to four.
QString spelledLike(double number, const QStringList &models);

} // namespace bayesboard
