#pragma once

#include "model/base/work_budget.h"
#include "model/inference/network/query.h"

#include <cmath>
#include <vector>

namespace bayesboard {

/// Exact arithmetic, in which ε stays a symbol as long as it can.
struct ExactArithmetic {
    using Number = EpsilonMultiple;
    static constexpr int cost = 30;

    Fraction epsilon;

    Number of(const EpsilonMultiple &number) const { return number; }
    static EpsilonMultiple shown(const Number &number) { return number; }
    Number times(const Number &a, const Number &b) const { return a * b; }
    bool isLess(const Number &a, const Number &b) const {
        return a.power == b.power ? a.coefficient < b.coefficient : a.valueAt(epsilon) < b.valueAt(epsilon);
    }
    Number plus(const Number &a, const Number &b) const {
        if (a.coefficient.isZero() || b.coefficient.isZero()) {
            return a.coefficient.isZero() ? b : a;
        }
        return a.power == b.power ? Number{a.coefficient + b.coefficient, a.power}
                                  : Number{a.valueAt(epsilon) + b.valueAt(epsilon)};
    }
};

/// An arithmetic with the larger of two numbers in place of their sum, which makes elimination max-product.
template <typename Arithmetic>
struct Maximising : Arithmetic {
    using Number = typename Arithmetic::Number;
    Number plus(const Number &a, const Number &b) const { return this->isLess(a, b) ? b : a; }
};

/// Quick arithmetic on logarithms, in which nothing underflows.
struct LogArithmetic {
    using Number = double;
    static constexpr int cost = 1;

    Fraction epsilon;

    Number of(const EpsilonMultiple &number) const { return number.valueAt(epsilon).log(); }
    static EpsilonMultiple shown(Number number) {
        return {std::isinf(number) ? Real() : Real::fromLog(number)};
    }
    Number times(Number a, Number b) const { return a + b; }
    bool isLess(Number a, Number b) const { return a < b; }
    Number plus(Number a, Number b) const {
        const auto [low, high] = std::minmax(a, b);
        return std::isinf(low) ? high : high + std::log1p(std::exp(low - high));
    }
};

/// A factor: a number for each setting of some variables, the last changing fastest.
template <typename Number>
struct Potential {
    QList<int> scope;
    std::vector<Number> values;

    /// Given a state for every variable of the network.
    const Number &at(const Query &query, const QList<int> &states) const {
        qint64 place = 0;
        for (const int variable : scope) {
            place = place * query.nodes[variable].size() + states[variable];
        }
        return values[place];
    }
};

/// Moves these variables on to their next setting. After the last it returns false, and is back at the first.
inline bool nextSetting(const Query &query, const QList<int> &variables, QList<int> &states) {
    for (qsizetype place = variables.size() - 1; place >= 0; --place) {
        int &state = states[variables[place]];
        if (++state < query.nodes[variables[place]].size()) {
            return true;
        }
        state = 0;
    }
    return false;
}

inline void firstSetting(const QList<int> &variables, QList<int> &states) {
    for (const int variable : variables) {
        states[variable] = 0;
    }
}

/// Goes through the settings of some variables, the last fastest, and keeps the place of each in some
/// factors.
class Odometer {
public:
    /// Each scope has only those variables.
    Odometer(const Query &query, const QList<int> &variables, const QList<QList<int>> &scopes);

    qsizetype placeIn(size_t factor) const { return m_places[factor]; }
    void advance() {
        for (Wheel &wheel : m_wheels) {
            if (++wheel.state < wheel.size) {
                std::ranges::transform(m_places, wheel.moves, m_places.begin(), std::plus());
                return;
            }
            wheel.state = 0;
        }
    }

private:
    struct Wheel {
        int size = 0;
        int state = 0;
        /// How far each place moves when this wheel turns and the faster ones go back to 0.
        std::vector<qsizetype> moves;
    };

    /// The fastest first.
    std::vector<Wheel> m_wheels;
    std::vector<qsizetype> m_places;
};

/// Multiplies and sums out factors of one query.
template <typename Arithmetic>
class Eliminator {
public:
    using Number = typename Arithmetic::Number;
    using Inputs = QList<const Potential<Number> *>;

    Eliminator(const Query &query, WorkBudget &budget)
        : m_query(query), m_budget(budget), m_states(query.evidence()) {
        m_arithmetic.epsilon = query.epsilon;
    }

    /// The node's table, with the evidence put in for the members of its family that are not in `scope`.
    Potential<Number> tableOf(int node, const QList<int> &scope) {
        Potential<Number> table{scope};
        firstSetting(scope, m_states);
        do {
            m_budget.spend(2LL * ExactArithmetic::cost);
            table.values.push_back(m_arithmetic.of(m_query.entryAt(node, m_states)));
        } while (nextSetting(m_query, scope, m_states));
        return table;
    }

    /// The product of the inputs, summed over `summed`. The product itself is never held.
    Potential<Number> combine(const Inputs &inputs, const QList<int> &scope, const QList<int> &summed) {
        QList<QList<int>> scopes;
        std::vector<const Number *> entries;
        for (const Potential<Number> *input : inputs) {
            scopes << input->scope;
            entries.push_back(input->values.data());
        }
        Odometer odometer(m_query, scope + summed, scopes);
        const auto nextProduct = [&] {
            m_budget.spend(Arithmetic::cost * inputs.size());
            Number product = entries[0][odometer.placeIn(0)];
            for (size_t input = 1; input < entries.size(); ++input) {
                product = m_arithmetic.times(product, entries[input][odometer.placeIn(input)]);
            }
            odometer.advance();
            return product;
        };
        const auto terms = static_cast<qint64>(settingCount(m_query.sizesOf(summed)));
        Potential<Number> result{
            scope, std::vector<Number>(static_cast<size_t>(settingCount(m_query.sizesOf(scope))))};
        for (Number &sum : result.values) {
            sum = nextProduct();
            for (qint64 term = 1; term < terms; ++term) {
                sum = m_arithmetic.plus(sum, nextProduct());
            }
        }
        return result;
    }

private:
    const Query &m_query;
    WorkBudget &m_budget;
    Arithmetic m_arithmetic;
    QList<int> m_states;
};

} // namespace bayesboard
