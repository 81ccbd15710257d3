#pragma once

#include "model/bayes/counts.h"
#include "model/bayes/settings.h"
#include "model/core/notice.h"
#include "model/exact/epsilon_multiple.h"

namespace bayesboard {

/// An attribute whose value in the case brings a factor into the product.
struct Evidence {
    int column = 0;
    Code value = 0;
    QString columnName;
    QString valueText;
};

struct ClassWorking {
    Code code = 0;
    Label label;
    Tally share;
    Fraction prior;
    /// One for each piece of evidence.
    QList<Tally> tallies;
    EpsilonMultiple score;
    /// The score with ε put in.
    Fraction value;
    /// Absent when every score is 0.
    std::optional<Fraction> posterior;
    bool predicted = false;
};

enum class Outcome { NoRows, Decided, Tie, AllZero };

/// The whole working for one case, as data. Steps, boards, bars and reports are all renderings of it.
struct Derivation {
    int classColumn = 0;
    QString classColumnName;
    int rowsUsed = 0;
    Smoothing smoothing;
    /// The rule that the priors were estimated by; absent when they were set by hand.
    std::optional<Smoothing> priorRule;
    QList<Evidence> evidence;
    QList<ClassWorking> classes;
    /// P(x): the sum of the scores, with ε put in.
    Fraction total;
    Outcome outcome = Outcome::NoRows;
    Notices notices;
};

Derivation derive(const Table &table, const Counts &counts, const NewCase &newCase, const Settings &settings);

/// The class's prior times its first `factors` factors.
EpsilonMultiple scoreSoFar(const Derivation &derivation, const ClassWorking &working, int factors);

/// Why these priors cannot be used for the classes that have rows, or nothing if they can.
std::optional<QString> priorsProblem(const Priors &priors, const Table &table, const Counts &counts);

} // namespace bayesboard
