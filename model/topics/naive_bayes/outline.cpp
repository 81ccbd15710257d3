#include "model/topics/naive_bayes/outline.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include <algorithm>

namespace bayesboard {

QList<StepPlace> outlineOf(const Derivation &derivation) {
    using enum StepKind;
    if (derivation.outcome == Outcome::NoRows) {
        return {};
    }
    QList<StepPlace> places{{Question}, {BayesRule}, {DropEvidence}, {Independence}, {Prior}};
    for (int attribute = 0; attribute < derivation.attributeStarts.size(); ++attribute) {
        if (firstPieceOf(derivation, attribute).kind == Evidence::Kind::Number &&
            derivation.basis == Basis::Rows) {
            places.append({Moments, attribute});
        }
        places.append({Factor, attribute});
    }
    return places + QList<StepPlace>{{Product}, {Normalise}, {Decision}};
}

QList<StepPlace> presentedOutlineOf(const Derivation &derivation) {
    constexpr int mostWordsApart = 20;
    QList<StepPlace> places;
    for (const StepPlace place : outlineOf(derivation)) {
        const auto [first, end] =
            place.kind == StepKind::Factor ? evidenceRange(derivation, place) : std::pair(0, 0);
        if (place.kind == StepKind::Product && places.last().kind == StepKind::Factor &&
            derivation.basis != Basis::Probabilities) {
            places << places.last();
        }
        if (end - first < 2 || end - first > mostWordsApart) {
            places << place;
            continue;
        }
        for (int word = 0; word < end - first; ++word) {
            places.append({place.kind, place.attribute, word});
        }
    }
    return places;
}

QString kindName(StepKind kind) {
    static const QStringList names{"question", "bayes-rule", "drop-evidence", "independence", "prior",
                                   "moments",  "factor",     "product",       "normalise",    "decision"};
    return names.at(static_cast<int>(kind));
}

QString stepTitle(const Derivation &derivation, StepPlace place) {
    switch (place.kind) {
    case StepKind::Question:
        return Tr::tr("The question");
    case StepKind::BayesRule:
        return Tr::tr("Bayes’ rule");
    case StepKind::DropEvidence:
        return Tr::tr("Drop P(x)");
    case StepKind::Independence:
        return Tr::tr("The naive assumption");
    case StepKind::Prior:
        return Tr::tr("Start from the priors");
    case StepKind::Moments:
        return Tr::tr("Mean and variance of %1")
            .arg(shortened(firstPieceOf(derivation, place.attribute).columnName));
    case StepKind::Factor: {
        const Evidence &evidence = derivation.evidence[evidenceRange(derivation, place).first];
        if (place.word) {
            return evidence.kind == Evidence::Kind::Word
                       ? Tr::tr("Bring in “%1”").arg(shortened(evidence.valueText))
                       : Tr::tr("Bring in the absent words");
        }
        return evidence.isOfText()
                   ? Tr::tr("Bring in the words of “%1”").arg(shortened(evidence.columnName))
                   : Tr::tr("Bring in %1 = %2")
                         .arg(shortened(evidence.columnName), shortened(givenText(derivation, evidence)));
    }
    case StepKind::Product:
        return derivation.inLogarithms ? Tr::tr("Add the logarithms") : Tr::tr("Multiply");
    case StepKind::Normalise:
        return Tr::tr("Normalise");
    case StepKind::Decision:
        break;
    }
    return Tr::tr("Decide");
}

std::pair<int, int> evidenceRange(const Derivation &derivation, StepPlace place) {
    const int first = derivation.attributeStarts[place.attribute] + place.word.value_or(0);
    return {first, place.word ? first + 1
                              : derivation.attributeStarts.value(
                                    place.attribute + 1, static_cast<int>(derivation.evidence.size()))};
}

const Evidence &firstPieceOf(const Derivation &derivation, int attribute) {
    return derivation.evidence[derivation.attributeStarts[attribute]];
}

QString givenText(const Derivation &derivation, const Evidence &evidence) {
    return evidence.turn > 0 ? evidence.valueText : derivation.given[evidence.columnName];
}

StepPlace stepOfEvidence(const Derivation &derivation, int evidence) {
    const QList<int> &starts = derivation.attributeStarts;
    return {StepKind::Factor,
            static_cast<int>(std::ranges::upper_bound(starts, evidence) - starts.begin()) - 1};
}

ClassScores classScoresAt(const Derivation &derivation, StepPlace place) {
    int factors = place.kind > StepKind::Factor ? static_cast<int>(derivation.evidence.size()) : 0;
    if (place.kind == StepKind::Moments || place.kind == StepKind::Factor) {
        const auto [first, end] = evidenceRange(derivation, place);
        factors = place.kind == StepKind::Factor ? end : first;
    }
    ClassScores scores{.epsilon = derivation.smoothing.strength, .inDecimals = derivation.inDecimals};
    for (const ClassWorking &working : derivation.classes) {
        const EpsilonMultiple score =
            factors == working.factors.size() ? working.score : scoreSoFar(working, factors);
        scores.classes.append(
            {working.label, place.kind < StepKind::Prior ? std::nullopt : std::optional(score)});
    }
    return scores;
}

} // namespace bayesboard
