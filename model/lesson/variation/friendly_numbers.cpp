#include "model/lesson/variation/friendly_numbers.h"

#include <QStringList>
#include <numeric>

namespace bayesboard {

namespace {

/// From a `limit`th to `limit`, as likely below 1 as above.
double factorWithin(double limit, Dice &dice) {
    const double factor = 1 + (limit - 1) * dice.share();
    return dice.chance(0.5) ? factor : 1 / factor;
}

} // namespace

QList<Fraction> friendlyShares(const QList<Fraction> &old, Dice &dice, bool fine) {
    constexpr int mostShares = 25;
    const Fraction rest = std::accumulate(old.begin(), old.end(), Fraction()).complement();
    const QList<Fraction> all = old + QList{rest};
    if (all.contains(1) || rest == 1 || old.size() > mostShares) {
        return old;
    }
    const Fraction small(1, 20);
    QList<double> weights;
    QList<qint64> hundredths;
    for (const Fraction &share : all) {
        const bool isSmall = !share.isZero() && share <= small && share < Fraction(1, 2 * all.size());
        hundredths << (isSmall ? dice.between(2, all.size() > 8 ? 3 : 6) : 0);
        weights << (isSmall ? 0 : share.toDouble() * factorWithin(2.2, dice));
    }
    const qint64 left = 100 - std::accumulate(hundredths.begin(), hundredths.end(), qint64{0});
    const qint64 unit = fine || all.size() > 6 ? 1 : 5;
    const QList<qint64> units = apportioned(weights, left / unit);
    hundredths[std::ranges::max_element(weights) - weights.begin()] += left % unit;
    QList<Fraction> shares;
    for (qsizetype place = 0; place < old.size(); ++place) {
        shares << Fraction(hundredths[place] + units[place] * unit, 100);
    }
    return shares;
}

qint64 friendlyCount(qint64 old, Dice &dice) {
    const double count = static_cast<double>(old) * factorWithin(2, dice);
    qint64 unit = 1;
    while (count >= 100.0 * static_cast<double>(unit)) {
        unit *= 10;
    }
    return old == 0 ? 0 : std::max<qint64>(1, qRound64(count / static_cast<double>(unit)) * unit);
}

QList<qint64> apportioned(const QList<double> &weights, qint64 total) {
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    QList<qint64> parts;
    for (const double weight : weights) {
        parts << (weight > 0 ? std::max<qint64>(1, qRound64(weight / sum * static_cast<double>(total))) : 0);
    }
    for (qint64 over = std::accumulate(parts.begin(), parts.end(), -total); over != 0;
         over += over > 0 ? -1 : 1) {
        *std::ranges::max_element(parts) += over > 0 ? -1 : 1;
    }
    return parts;
}

QString spelledLike(double number, const QStringList &models) {
    qsizetype decimals = 0;
    for (const QString &model : models) {
        decimals = std::max(decimals, model.section('.', 1).size());
    }
    // Numbers so small need their exponent.
    if (decimals > 4 && std::abs(number) < 0.01) {
        return QString::number(number, 'g', 3);
    }
    const QString text = QString::number(number, 'f', static_cast<int>(std::min<qsizetype>(decimals, 4)));
    return text.toDouble() == 0 ? QString(text).remove('-') : text;
}

} // namespace bayesboard
