#pragma once

#include "model/inference/naive_bayes/estimate.h"

#include <cmath>

namespace bayesboard {

/// A rule for zeros, in doubles.
class FloatRule {
public:
    explicit FloatRule(const Smoothing &smoothing);

    const Smoothing &smoothing() const { return m_smoothing; }
    /// Whether no estimate under this strength can come near the limits of a double.
    bool fitsDoubles() const { return m_fitsDoubles; }
    double of(const Tally &tally) const { return floatEstimate(tally, m_smoothing.rule, m_strength); }
    /// −∞ for an estimate of 0. Right for any strength.
    double logOf(const Tally &tally) const;

private:
    Smoothing m_smoothing;
    double m_strength;
    bool m_fitsDoubles;
};

/// One class's product for one row, in doubles.
class FloatScore {
public:
    struct Term {
        Tally tally;
        int times = 1;
    };

    /// With `terms`, the tallies are also listed there, to be multiplied exactly.
    explicit FloatScore(const FloatRule &rule, QList<Term> *terms = nullptr) : m_rule(rule), m_terms(terms) {}

    Q_ALWAYS_INLINE void multiply(const Tally &tally, int times = 1) {
        if (m_terms) {
            m_terms->append({tally, times});
        }
        if (times > 1 || !m_rule.fitsDoubles()) {
            m_log += times * m_rule.logOf(tally);
            return;
        }
        multiplyBy(m_rule.of(tally));
    }
    /// By an estimate worked out already, under a rule that fits doubles. It is not listed.
    void multiplyBy(double estimate) {
        // A logarithm costs many products, so one is taken only before the product could underflow.
        m_product *= estimate;
        if (m_product < 1e-150 && m_product > 0) {
            m_log += std::log(std::exchange(m_product, 1));
        }
    }
    void addLog(double logarithm) { m_log += logarithm; }
    /// For a factor that `derive` too knows only by its logarithm.
    void markInexact() { m_exact = false; }

    bool listsTerms() const { return m_terms != nullptr; }
    bool isExact() const { return m_exact; }
    double log() const { return m_log + std::log(m_product); }

private:
    const FloatRule &m_rule;
    QList<Term> *m_terms;
    double m_product = 1;
    double m_log = 0;
    bool m_exact = true;
};

} // namespace bayesboard
