#include "model/explain/solution/problem.h"

namespace bayesboard {

namespace {

/// Whether a zero or an ε settles the winner, with no arithmetic.
bool isWalkover(const Derivation &derivation) {
    const QList<const ClassWorking *> order = ranked(derivation);
    return order.size() > 1 && (order[1]->value.isZero() || order[1]->score.power != order[0]->score.power);
}

/// How many zeros each class meets, whichever class that is. A text has many, so there only whether it has
/// any counts.
QString zerosIn(const Derivation &derivation) {
    QStringList zeros;
    bool hasZeroWord = false;
    for (const ClassWorking &working : derivation.classes) {
        int count = 0;
        for (qsizetype piece = 0; piece < working.factors.size(); ++piece) {
            const Evidence::Kind kind = derivation.evidence[piece].kind;
            const bool isZero = working.factors[piece].tally.k == 0;
            count += isZero && kind == Evidence::Kind::Value ? 1 : 0;
            hasZeroWord |= isZero && kind == Evidence::Kind::Word;
        }
        zeros << QString::number(count);
    }
    zeros.sort();
    return zeros.join(' ') + (hasZeroWord ? " word" : "");
}

} // namespace

void judge(Problem &problem, const Derivation &derivation, const Derivation &own) {
    const bool isOwnPoint = !own.evidence.isEmpty();
    problem.point = zerosIn(derivation);
    if (derivation.outcome != Outcome::Decided) {
        problem.point += derivation.outcome == Outcome::Tie ? " tie" : " no score";
        problem.isFit = isOwnPoint && derivation.outcome == own.outcome;
        return;
    }
    problem.winner = ranked(derivation).first()->label.text;
    QList<double> posteriors;
    for (const ClassWorking &working : derivation.classes) {
        posteriors << working.posterior.value_or(0).toDouble();
    }
    problem.point += isWalkover(derivation) ? " walkover" : "";
    problem.isFit = !derivation.evidence.isEmpty() &&
                    (isWalkover(derivation) ? isOwnPoint && isWalkover(own) : isContest(posteriors));
}

bool isContest(QList<double> posteriors) {
    std::ranges::sort(posteriors, std::greater());
    return posteriors.size() < 2 || (posteriors[0] <= 0.97 && posteriors[0] - posteriors[1] >= 0.06);
}

} // namespace bayesboard
