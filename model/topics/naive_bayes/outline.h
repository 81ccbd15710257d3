#pragma once

#include "model/explain/board/bars.h"
#include "model/inference/naive_bayes/derivation.h"

namespace bayesboard {

enum class StepKind {
    Question,
    BayesRule,
    DropEvidence,
    Independence,
    Prior,
    Moments,
    Factor,
    Product,
    Normalise,
    Decision
};

/// A step of the naive Bayes working. They compare in the order that they come.
struct StepPlace {
    StepKind kind = StepKind::Question;
    /// For Moments and Factor: which of the attributes that take part.
    int attribute = 0;
    /// For a step that brings in just one of a text's words: which.
    std::optional<int> word;

    bool operator==(const StepPlace &) const = default;
    auto operator<=>(const StepPlace &other) const { return rank() <=> other.rank(); }
    std::tuple<StepKind, int, StepKind, int> rank() const {
        return {kind == StepKind::Moments ? StepKind::Factor : kind, attribute, kind, word.value_or(-1)};
    }
};

/// The steps of a derivation. One with no rows has none.
QList<StepPlace> outlineOf(const Derivation &derivation);
/// The same for a room, which gets a short text word by word. The last factor's place comes twice: after it
/// the likelihood tables are shown.
QList<StepPlace> presentedOutlineOf(const Derivation &derivation);
/// As a LazyStep has it.
QString kindName(StepKind kind);
QString stepTitle(const Derivation &derivation, StepPlace place);

/// The pieces of evidence that the step is about: the first, and one past the last.
std::pair<int, int> evidenceRange(const Derivation &derivation, StepPlace place);
const Evidence &firstPieceOf(const Derivation &derivation, int attribute);
/// The whole text, number or value that the case has for this observation.
QString givenText(const Derivation &derivation, const Evidence &evidence);
/// The step that brings this piece of evidence in.
StepPlace stepOfEvidence(const Derivation &derivation, int evidence);

ClassScores classScoresAt(const Derivation &derivation, StepPlace place);

} // namespace bayesboard
