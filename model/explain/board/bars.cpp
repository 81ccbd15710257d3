#include "model/explain/board/bars.h"

#include "model/explain/board/numbers.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bayesboard {
namespace {

struct Scored {
    Label label = Label();
    EpsilonMultiple score = EpsilonMultiple();
    Real value;
    qsizetype place = 0;
    QString text;
};

/// Empty before the priors.
QList<Scored> scoredInOrder(const ClassScores &classScores) {
    QList<EpsilonMultiple> all;
    for (const ClassScore &each : classScores.classes) {
        all << each.score.value_or(EpsilonMultiple());
    }
    QList<Scored> scored;
    for (const auto &[label, score] : classScores.classes) {
        if (score) {
            scored.append(
                {label, *score, score->valueAt(classScores.epsilon), scored.size(),
                 plainText(classScores.inDecimals ? decimalOf(*score) : comparableOf(*score, all))});
        }
    }
    if (scored.size() > unrankedBars) {
        std::ranges::sort(scored, [](const Scored &a, const Scored &b) {
            return a.value == b.value ? a.place < b.place : a.value > b.value;
        });
    }
    return scored;
}

QList<Bar> blankBars(const ClassScores &classScores) {
    QList<Bar> bars;
    for (const ClassScore &each : classScores.classes) {
        bars.append({each.label, 0, "?"});
    }
    return bars;
}

/// The least of 1, 2, 3, 4, 5, 6, 8 and 10 times a power of ten that reaches the number.
Real roundedUp(const Real &number) {
    const int exponent = number.rounded(1).exponent;
    if (constexpr int beyondAnyUse = 5000; std::abs(exponent) > beyondAnyUse) {
        return number;
    }
    const Fraction unit = Fraction::powerOfTen(exponent);
    for (const int multiple : {1, 2, 3, 4, 5, 6, 8}) {
        if (unit * multiple >= number) {
            return unit * multiple;
        }
    }
    return unit * 10;
}

Bars linearBars(const QList<Scored> &scored, const Scored &leader, const Fraction &epsilon) {
    const EpsilonMultiple end =
        leader.value.isZero() ? EpsilonMultiple{1}
                              : EpsilonMultiple{roundedUp(leader.score.coefficient), leader.score.power};
    const Real endValue = end.valueAt(epsilon);
    Bars chart{.ticks = {{0, "0"},
                         {0.5, plainText(decimalOf(end * EpsilonMultiple{Fraction(1, 2)}))},
                         {1, plainText(decimalOf(end))}}};
    for (const Scored &each : scored) {
        chart.bars.append({each.label, (each.value / endValue).toDouble(), each.text});
    }
    return chart;
}

Bars logarithmicBars(const QList<Scored> &scored, const Scored &leader) {
    const auto exponentOf = [](const Scored &each) { return each.value.log() / std::numbers::ln10; };
    double lowest = exponentOf(leader);
    for (const Scored &each : scored) {
        if (!each.value.isZero()) {
            lowest = std::min(lowest, exponentOf(each));
        }
    }
    // An even number of powers of ten, reaching below the lowest score so that it too has a bar.
    const double top = std::ceil(exponentOf(leader) - 1e-9);
    const double half = std::ceil(((top - lowest) * 1.1 + 0.5) / 2);
    Bars chart;
    for (int i = 0; i <= 2; ++i) {
        const double exponent = top - (2 - i) * half;
        const Formula tick = std::abs(exponent) < 1e7
                                 ? maths::power(maths::whole(10), static_cast<int>(exponent))
                                 : decimalOf({Real::fromLog(exponent * std::numbers::ln10)});
        chart.ticks.append({i / 2.0, exponent == 0 ? "1" : plainText(tick)});
    }
    for (const Scored &each : scored) {
        const double length = each.value.isZero() ? 0 : 1 - (top - exponentOf(each)) / (2 * half);
        chart.bars.append({each.label, std::min(length, 1.0), each.text});
    }
    return chart;
}

} // namespace

Bars scoreBars(const ClassScores &classScores, Scale scale) {
    const QList<Scored> scored = scoredInOrder(classScores);
    if (scored.isEmpty()) {
        return {blankBars(classScores)};
    }
    const Scored &leader = *std::ranges::max_element(scored, {}, &Scored::value);
    return scale == Scale::Linear || leader.value.isZero() ? linearBars(scored, leader, classScores.epsilon)
                                                           : logarithmicBars(scored, leader);
}

Bars posteriorBars(const ClassScores &classScores) {
    const QList<Scored> scored = scoredInOrder(classScores);
    Real total;
    for (const Scored &each : scored) {
        total = total + each.value;
    }
    Bars chart{.ticks = {{0, "0"}, {0.5, "50%"}, {1, "100%"}}};
    if (total.isZero()) {
        chart.bars = blankBars(classScores);
        return chart;
    }
    QList<Real> posteriors;
    for (const Scored &each : scored) {
        posteriors << each.value / total;
    }
    for (const Real &posterior : std::as_const(posteriors)) {
        chart.bars.append({scored[chart.bars.size()].label, posterior.toDouble(),
                           plainText(percentOf(posterior, posteriors)).trimmed()});
    }
    return chart;
}

} // namespace bayesboard
