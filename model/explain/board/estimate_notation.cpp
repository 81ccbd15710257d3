#include "model/explain/board/estimate_notation.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"

namespace bayesboard {

Formula speltEstimate(const Tally &tally, const Smoothing &smoothing) {
    using namespace maths;
    const Formula k = whole(tally.k);
    const Formula n = whole(tally.n);
    const Formula values = whole(tally.values);
    if (tally.given != Given::No) {
        return tally.given == Given::AsFraction && tally.n > 1 ? over(k, n)
                                                               : parameterOf(Fraction(tally.k, tally.n));
    }
    if (tally.n == 0) {
        return over(whole(1), values);
    }
    if (smoothing.rule == ZeroRule::Laplace) {
        const Formula added = parameterOf(smoothing.strength);
        const Formula allAdded = smoothing.strength == 1 ? values : row({added, op("×"), values});
        return over(row({k, op("+"), added}), row({n, op("+"), allAdded}));
    }
    if (smoothing.rule == ZeroRule::MEstimate) {
        const Formula m = parameterOf(smoothing.strength);
        return over(row({k, op("+"), m, op("×"), over(whole(1), values)}), row({n, op("+"), m}));
    }
    return becomesEpsilon(tally, smoothing) ? row({over(k, n), op("→"), symbol("ε")}) : over(k, n);
}

Formula factorEstimate(const Tally &tally, const Smoothing &smoothing) {
    return becomesEpsilon(tally, smoothing) ? maths::symbol("ε") : speltEstimate(tally, smoothing);
}

QString ruleSummary(const Smoothing &smoothing) {
    const QString strength = plainText(parameterOf(smoothing.strength));
    switch (smoothing.rule) {
    case ZeroRule::None:
        return Tr::tr("kept");
    case ZeroRule::Epsilon:
        return "ε = " + strength;
    case ZeroRule::Laplace:
        return Tr::tr("Laplace +%1").arg(strength);
    case ZeroRule::MEstimate:
        break;
    }
    return "m = " + strength;
}

} // namespace bayesboard
