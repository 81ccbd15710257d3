#include "model/topics/what_if/verdict.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"

#include <cmath>

namespace bayesboard::what_if {

Verdict verdictOf(const Derivation &derivation) {
    Verdict verdict;
    for (int place = 0; place < derivation.classes.size(); ++place) {
        if (const ClassWorking &working = derivation.classes[place]; working.predicted) {
            verdict.winners << place;
            verdict.posterior = working.posterior.value_or(0);
        }
    }
    return verdict;
}

Sentence decisionText(const Verdict &verdict, const Derivation &derivation) {
    if (verdict.winners.size() == 1) {
        return classSpan(derivation.classes[verdict.winners.first()].label);
    }
    return {{verdict.winners.isEmpty() ? Tr::tr("no prediction") : Tr::tr("a tie")}};
}

QString posteriorText(const std::optional<Real> &posterior, const QList<std::optional<Real>> &among) {
    QList<Real> all;
    for (const std::optional<Real> &each : among) {
        all << each.value_or(0);
    }
    return posterior ? plainText(percentOf(*posterior, all)).trimmed() : "–";
}

} // namespace bayesboard::what_if
