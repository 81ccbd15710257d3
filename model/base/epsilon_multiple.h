#pragma once

#include "model/base/real.h"

namespace bayesboard {

/// coefficient × ε^power, with ε kept as a symbol.
struct EpsilonMultiple {
    Real coefficient;
    int power = 0;

    Real valueAt(const Fraction &epsilon) const {
        return power == 0 ? coefficient : coefficient * epsilon.raisedTo(power);
    }

    EpsilonMultiple raisedTo(int times) const { return {coefficient.raisedTo(times), power * times}; }

    friend EpsilonMultiple operator*(const EpsilonMultiple &a, const EpsilonMultiple &b) {
        return {a.coefficient * b.coefficient, a.power + b.power};
    }
    bool operator==(const EpsilonMultiple &) const = default;
};

} // namespace bayesboard
