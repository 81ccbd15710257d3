#pragma once

#include "model/steps/formula.h"
#include "model/steps/sentence.h"
#include "model/steps/source.h"

namespace bayesboard {

enum class StepKind {
    Question,
    BayesRule,
    DropEvidence,
    Independence,
    Prior,
    Factor,
    Product,
    Normalise,
    Decision
};

struct Step {
    StepKind kind = StepKind::Question;
    /// Gives nothing away, so it can be shown before the step is reached.
    QString title;
    Sentence sentence;
    /// The mathematics that the step adds, for outputs that list the steps one under another.
    QList<Formula> lines;
    QList<Source> sources;
};

} // namespace bayesboard
