#pragma once

#include "model/base/epsilon_multiple.h"
#include "model/base/notice.h"
#include "model/inference/naive_bayes/evidence.h"
#include "model/inference/naive_bayes/settings.h"

namespace bayesboard {

struct ClassWorking {
    Code code = 0;
    Label label = Label();
    Tally share;
    Fraction prior;
    /// One for each piece of evidence.
    QList<Factor> factors;
    EpsilonMultiple score = EpsilonMultiple();
    /// The score with ε put in.
    Real value;
    /// Absent when every score is 0.
    std::optional<Real> posterior;
    bool predicted = false;
};

/// How many numbers a model of categories needs, and how many the full joint distribution would.
struct FreeParameters {
    Fraction model;
    Fraction joint;
};

enum class Outcome { NoRows, Decided, Tie, AllZero };

/// The whole working for one case, as data. Steps, boards, bars and reports are all renderings of it.
struct Derivation {
    int classColumn = 0;
    QString classColumnName;
    Basis basis = Basis::Rows;
    qint64 rowsUsed = 0;
    Smoothing smoothing = Smoothing();
    Variance variance = Variance::Sample;
    WordModel wordModel = WordModel::Counts;
    Losses losses;
    /// The rule that the priors were estimated by; absent when they were set by hand.
    std::optional<Smoothing> priorRule;
    /// The attributes that take part, with their values as the case gives them.
    NewCase given;
    /// Attribute by attribute.
    QList<Evidence> evidence;
    /// Where the pieces of each observation begin. Only a text has more than one.
    QList<int> attributeStarts;
    bool hasDensities = false;
    /// The working is in decimals, as the given numbers are or as a summary's scores come out.
    bool inDecimals = false;
    /// On request, or because a calculator would show some score as 0.
    bool inLogarithms = false;
    QList<ClassWorking> classes;
    /// P(x): the sum of the scores, with ε put in.
    Real total;
    Outcome outcome = Outcome::NoRows;
    std::optional<FreeParameters> parameters;
    Notices notices;
};

/// Scores with densities in them are equal within this much in their logarithms.
constexpr double tieTolerance = 1e-9;
bool areLevel(const Real &a, const Real &b);

Derivation derive(const Table &table, const Counts &counts, const NewCase &newCase, const Settings &settings);

/// From their values, gives each class its posterior and marks those that are predicted.
Outcome decide(QList<ClassWorking> &classes, const Real &total);

/// The classes from the highest score down.
QList<const ClassWorking *> ranked(const Derivation &derivation);

/// The class's prior times its first `factors` factors.
EpsilonMultiple scoreSoFar(const ClassWorking &working, int factors);

/// Why these priors cannot be used for the classes that have rows, or nothing if they can.
std::optional<QString> priorsProblem(const Priors &priors, const Table &table, const Counts &counts);

/// Of the first few classes, which are those that are read side by side.
QList<EpsilonMultiple> scoresOf(const QList<ClassWorking> &classes);
QList<Real> posteriorsOf(const QList<ClassWorking> &classes);

} // namespace bayesboard
