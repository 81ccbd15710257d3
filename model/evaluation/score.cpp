#include "model/evaluation/score.h"

#include <limits>

namespace bayesboard {

RoughRule::RoughRule(const Smoothing &smoothing)
    : m_smoothing(smoothing), m_strength(smoothing.strength.toDouble()),
      m_fitsDoubles(smoothing.strength.isZero() || (m_strength > 1e-100 && m_strength < 1e100)) {}

double RoughRule::logOf(const Tally &tally) const {
    if (m_fitsDoubles) {
        return std::log(of(tally));
    }
    const Fraction value = estimate(tally, m_smoothing).valueAt(m_smoothing.strength);
    return value.isZero() ? -std::numeric_limits<double>::infinity() : value.log();
}

} // namespace bayesboard
