#pragma once

#include "model/base/epsilon_multiple.h"
#include "model/table/column.h"

namespace bayesboard {

/// A class's score at some step; absent before the priors.
struct ClassScore {
    Label label = Label();
    std::optional<EpsilonMultiple> score;
};

struct ClassScores {
    QList<ClassScore> classes;
    Fraction epsilon;
    bool inDecimals = false;
};

struct Bar {
    Label label = Label();
    /// From 0 to 1 along the axis.
    double length = 0;
    QString text;
    /// Before a change, in words; and its length, if that was on the same axis.
    QString textBefore;
    std::optional<double> lengthBefore;
};

struct Tick {
    double position = 0;
    QString text;
};

/// A bar chart on an axis from 0 to 1, so that a score of 10⁻⁴⁰⁰ is drawn as easily as one of 0.4.
struct Bars {
    QList<Bar> bars;
    QList<Tick> ticks;
};

enum class Scale { Linear, Logarithmic };

/// With more classes than this, the bars are ranked, so that the leaders are in view.
constexpr int unrankedBars = 4;

Bars scoreBars(const ClassScores &classScores, Scale scale);
Bars posteriorBars(const ClassScores &classScores);

} // namespace bayesboard
