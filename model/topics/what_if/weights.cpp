#include "model/topics/what_if/weights.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/condition.h"
#include "model/explain/board/numbers.h"
#include "model/topics/what_if/verdict.h"

#include <algorithm>
#include <cmath>

namespace bayesboard::what_if {
namespace {

Push pushBetween(const Real &first, const Real &second) {
    if (first.isZero() && second.isZero()) {
        return std::nullopt;
    }
    return first == second ? 0 : first.log() - second.log();
}

Sentence decidedSummary(const Weights &weights, double logOdds) {
    const Sentence winner = classSpan(logOdds < 0 ? weights.second : weights.first);
    const Sentence loser = classSpan(logOdds < 0 ? weights.first : weights.second);
    const Weight &strongest = *std::ranges::max_element(weights.weights, {}, [=](const Weight &weight) {
        return weight.push.value_or(0) * std::copysign(1, logOdds);
    });
    const Sentence name{{nameOf(strongest)}};
    if (std::isinf(logOdds)) {
        return say(Tr::tr("%1 gives %2 a zero, which nothing can outweigh, so %3 wins."),
                   {name, loser, winner});
    }
    const QString odds = plainText(decimalOf({Real::fromLog(std::abs(logOdds))}));
    Sentence summary = say(Tr::tr("The weights add up to %1, so the odds are %2 to 1 for %3 against %4."),
                           {{{pushText(logOdds)}}, {{odds}}, winner, loser});
    append(summary, strongest.evidence ? say(Tr::tr("The hardest push that way comes from %1."), {name})
                                       : say(Tr::tr("The hardest push that way comes from the prior.")));
    return summary;
}

} // namespace

QList<int> leadingPlaces(const Derivation &derivation) {
    QList<int> places;
    for (const ClassWorking *working : ranked(derivation).mid(0, 2)) {
        places << static_cast<int>(working - derivation.classes.constData());
    }
    std::ranges::sort(places);
    return places;
}

Weights weightsOf(const Derivation &derivation) {
    const QList<int> places = leadingPlaces(derivation);
    if (places.size() < 2) {
        return {};
    }
    const ClassWorking &first = derivation.classes[places[0]];
    const ClassWorking &second = derivation.classes[places[1]];
    Weights found{first.label, second.label};
    found.weights.reserve(1 + derivation.evidence.size());
    const auto add = [&](const std::optional<Evidence> &evidence, const EpsilonMultiple &a,
                         const EpsilonMultiple &b) {
        const Fraction &epsilon = derivation.smoothing.strength;
        found.weights.append({evidence, a, b, pushBetween(a.valueAt(epsilon), b.valueAt(epsilon))});
    };
    add(std::nullopt, {first.prior}, {second.prior});
    for (qsizetype i = 0; i < derivation.evidence.size(); ++i) {
        add(derivation.evidence[i], first.factors[i].value, second.factors[i].value);
    }
    found.logOdds = derivation.outcome == Outcome::Tie ? Push(0) : pushBetween(first.value, second.value);
    return found;
}

QString nameOf(const Weight &weight) {
    if (!weight.evidence) {
        return Tr::tr("Prior");
    }
    const Evidence &piece = *weight.evidence;
    if (piece.kind == Evidence::Kind::AbsentWords) {
        return piece.valueText;
    }
    if (piece.kind == Evidence::Kind::Word) {
        //: A word of a message
        const QString word = Tr::tr("“%1”").arg(shortened(piece.valueText));
        return piece.times == 1 ? word : word + " × " + QString::number(piece.times);
    }
    return conditionText(piece.columnName, piece.valueText);
}

QString pushText(Push push) {
    if (!push) {
        return "–";
    }
    if (*push == 0) {
        return "0";
    }
    const QString sign = *push < 0 ? "−" : "+";
    const double size = std::abs(*push);
    if (std::isinf(size)) {
        return sign + "∞";
    }
    // Two places, so that the column can be added up by eye.
    return sign + (size >= 0.005 && size < 1e6 ? QString::number(size, 'f', 2)
                                               : plainText(decimalOf({Real::fromLog(std::log(size))})));
}

Sentence weightsSummary(const Derivation &derivation, const Weights &weights) {
    if (derivation.outcome == Outcome::NoRows) {
        return say(Tr::tr("There is nothing to weigh yet. Fill in the table on the Naive Bayes page."));
    }
    if (weights.weights.isEmpty()) {
        return say(Tr::tr("%1 is the only class, so there is nothing to weigh it against."),
                   {classSpan(derivation.classes.first().label)});
    }
    if (!weights.logOdds && derivation.basis == Basis::Probabilities) {
        return say(Tr::tr("Every score is 0: by these numbers the case cannot happen."));
    }
    if (!weights.logOdds) {
        return say(Tr::tr("A zero rules out every class, so the weights have no sum and there is no "
                          "prediction. Try another rule for zeros."));
    }
    if (derivation.outcome == Outcome::Tie) {
        return say(Tr::tr("The weights cancel out, so %1 and %2 are tied."),
                   {classSpan(weights.first), classSpan(weights.second)});
    }
    return decidedSummary(weights, *weights.logOdds);
}

} // namespace bayesboard::what_if
