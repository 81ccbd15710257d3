#include "model/working/outline.h"

#include "model/bayes/estimate.h"
#include "model/core/tr.h"
#include "model/steps/numbers.h"
#include "model/table/names.h"
#include "model/working/narration.h"
#include "model/working/notation.h"
#include "model/working/question.h"

#include <algorithm>

namespace bayesboard {
namespace {

constexpr int firstFactorStep = static_cast<int>(StepKind::Factor);

int factorCount(const Derivation &derivation) {
    return static_cast<int>(derivation.evidence.size());
}

Formula classLine(const Derivation &derivation, const ClassWorking &working, int index) {
    using namespace maths;
    switch (stepKind(derivation, index)) {
    case StepKind::Question:
        return notation::openQuestion(working);
    case StepKind::Prior:
        return row({probability(notation::classOf(working)), op("="), notation::prior(derivation, working)});
    case StepKind::Factor: {
        const int i = evidenceIndex(index);
        return row({probability(notation::event(derivation.evidence[i]), notation::classOf(working)), op("="),
                    speltEstimate(working.tallies[i], derivation.smoothing)});
    }
    case StepKind::Product: {
        Formula line = row({notation::posteriorOf(working), op("∝"), notation::prior(derivation, working)});
        for (const Tally &tally : working.tallies) {
            line.parts.push_back(row({op("×"), factorEstimate(tally, derivation.smoothing)}));
        }
        line.parts.push_back(resultOf(working.score));
        return line;
    }
    default:
        return notation::normalised(derivation, working);
    }
}

QList<Formula> stepLines(const Derivation &derivation, int index) {
    using namespace maths;
    QList<Formula> lines;
    switch (stepKind(derivation, index)) {
    case StepKind::BayesRule:
        return {row({notation::posterior(), notation::bayesRule()})};
    case StepKind::DropEvidence:
        return {row({notation::posterior(), notation::proportional()})};
    case StepKind::Independence:
        return {row({notation::posterior(), op("∝"), row(notation::naiveProduct(derivation))})};
    case StepKind::Decision:
        return {notation::verdict(derivation)};
    case StepKind::Question:
        lines << row({symbol("x"), row(notation::theCase(derivation))});
        break;
    case StepKind::Normalise:
        if (const std::optional<Formula> total = notation::total(derivation)) {
            lines << *total;
        }
        if (derivation.outcome == Outcome::AllZero) {
            return lines;
        }
        break;
    default:
        break;
    }
    for (const ClassWorking &working : derivation.classes) {
        lines << classLine(derivation, working, index);
    }
    return lines;
}

QList<Source> stepSources(const Derivation &derivation, int index) {
    QList<Source> sources;
    for (const Question &question : questionsAt(derivation, index)) {
        if (const std::optional<Source> source = sourceOf(derivation, question)) {
            sources << *source;
        }
    }
    return sources;
}

} // namespace

int stepCount(const Derivation &derivation) {
    return derivation.outcome == Outcome::NoRows ? 0 : stepIndex(derivation, StepKind::Decision) + 1;
}

StepKind stepKind(const Derivation &derivation, int index) {
    const int factors = factorCount(derivation);
    if (index >= firstFactorStep + factors) {
        return static_cast<StepKind>(index - factors + 1);
    }
    return static_cast<StepKind>(std::min(index, firstFactorStep));
}

int stepIndex(const Derivation &derivation, StepKind kind) {
    return static_cast<int>(kind) + (kind > StepKind::Factor ? factorCount(derivation) - 1 : 0);
}

int evidenceIndex(int stepIndex) {
    return stepIndex - firstFactorStep;
}

QString stepTitle(const Derivation &derivation, int index) {
    switch (stepKind(derivation, index)) {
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
    case StepKind::Factor: {
        const Evidence &evidence = derivation.evidence[evidenceIndex(index)];
        return Tr::tr("Bring in %1 = %2").arg(shortened(evidence.columnName), shortened(evidence.valueText));
    }
    case StepKind::Product:
        return Tr::tr("Multiply");
    case StepKind::Normalise:
        return Tr::tr("Normalise");
    case StepKind::Decision:
        break;
    }
    return Tr::tr("Decide");
}

Step stepAt(const Derivation &derivation, int index) {
    return {stepKind(derivation, index), stepTitle(derivation, index), narrate(derivation, index),
            stepLines(derivation, index), stepSources(derivation, index)};
}

Standings standingsAt(const Derivation &derivation, int index) {
    const int factors = std::min(evidenceIndex(index) + 1, factorCount(derivation));
    Standings standings{.epsilon = derivation.smoothing.strength};
    for (const ClassWorking &working : derivation.classes) {
        standings.classes.append({working.label, std::nullopt});
        if (factors >= 0) {
            standings.classes.last().score = scoreSoFar(derivation, working, factors);
        }
    }
    return standings;
}

} // namespace bayesboard
