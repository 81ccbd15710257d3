#include "model/topics/naive_bayes/notation.h"

#include "model/base/tr.h"
#include "model/explain/board/estimate_notation.h"
#include "model/explain/board/numbers.h"
#include "model/inference/naive_bayes/estimate.h"

#include "model/base/decimal.h"
#include "model/topics/naive_bayes/outline.h"
#include <algorithm>
#include <numeric>

namespace bayesboard::notation {

using namespace maths;

namespace {

/// All the places; or of more than `most` the first few, none for the "⋯", and the last.
QList<std::optional<qsizetype>> placesWritten(qsizetype count, qsizetype most) {
    QList<std::optional<qsizetype>> places(count <= most ? count : std::min<qsizetype>(most / 2, 20));
    std::iota(places.begin(), places.end(), 0);
    return count <= most ? places : places << std::nullopt << count - 1;
}

/// Up to this many scores are written out in a sum or a comparison.
constexpr qsizetype writtenScores = 3;

Formula priorTimesLikelihood() {
    return row({probability(symbol("C")), gap(), probability(symbol("x"), symbol("C"))});
}

/// The sum of the scores: a multiple of ε where they all have the same power of it.
EpsilonMultiple summed(const Derivation &derivation) {
    EpsilonMultiple sum{0, derivation.classes.first().score.power};
    for (const ClassWorking &working : derivation.classes) {
        if (working.score.power != sum.power) {
            return {derivation.total};
        }
        sum.coefficient = sum.coefficient + working.score.coefficient;
    }
    return sum;
}

bool hasReadableScores(const Derivation &derivation) {
    return std::ranges::all_of(scoresOf(derivation.classes), [](const EpsilonMultiple &score) {
        return score.coefficient.exactWithin(readableDigits) != nullptr;
    });
}

Formula scoreRelation(const Derivation &derivation, const EpsilonMultiple &score) {
    if (derivation.inDecimals) {
        return decimalResultOf(score).parts.front();
    }
    return hasReadableScores(derivation) ? readableRelation(score)
                                         : op(roundsExactly(score.coefficient, shownDigits) ? "=" : "≈");
}

Formula writtenSum(const Derivation &derivation, bool isBrief = false) {
    Formula sum;
    for (const ClassWorking &working : derivation.classes.mid(0, writtenScores)) {
        if (!sum.parts.empty()) {
            sum.parts.push_back(op("+"));
        }
        sum.parts.push_back(isBrief ? roughScore(derivation, working.score)
                                    : scoreOf(derivation, working.score));
    }
    if (derivation.classes.size() > writtenScores) {
        sum.parts.push_back(row({op("+"), upright("⋯")}));
    }
    return sum;
}

} // namespace

Sentence named(const ClassWorking &working) {
    return classSpan(working.label);
}

Formula classOf(const ClassWorking &working) {
    return className(working.label.text, working.label.style);
}

Formula posterior() {
    return probability(symbol("C"), symbol("x"));
}

Formula posteriorOf(const ClassWorking &working) {
    return probability(classOf(working), symbol("x"));
}

Formula openQuestion(const ClassWorking &working) {
    return row({posteriorOf(working), op("="), upright("?")});
}

std::vector<Formula> theCase(const Derivation &derivation, qsizetype most) {
    std::vector<Formula> pieces{row({op("="), upright("(")})};
    for (const std::optional<qsizetype> place : placesWritten(derivation.attributeStarts.size(), most)) {
        if (place != 0) {
            pieces.back().parts.push_back(upright(","));
            pieces.push_back(row({gap()}));
        }
        const Evidence &evidence = derivation.evidence[derivation.attributeStarts[place.value_or(0)]];
        pieces.back().parts.push_back(
            place ? row({name(evidence.columnName), op("="), name(givenText(derivation, evidence))})
                  : upright("⋯"));
    }
    pieces.back().parts.push_back(upright(")"));
    return pieces;
}

Formula bayesRule() {
    return row({op("="), over(priorTimesLikelihood(), probability(symbol("x")))});
}

Formula proportional() {
    return row({op("∝"), priorTimesLikelihood()});
}

std::vector<Formula> naiveProduct(const Derivation &derivation, qsizetype most) {
    std::vector<Formula> pieces{probability(symbol("C"))};
    for (const std::optional<qsizetype> place : placesWritten(derivation.evidence.size(), most)) {
        pieces.push_back(
            row({gap(), place ? likelihoodOf(derivation.evidence[*place], symbol("C")) : upright("⋯")}));
    }
    return pieces;
}

std::vector<Formula> briefNaiveProduct(const Derivation &derivation) {
    constexpr qsizetype allWritten = 4;
    std::vector<Formula> pieces{probability(symbol("C"))};
    for (const std::optional<qsizetype> place :
         placesWritten(derivation.attributeStarts.size(), allWritten)) {
        pieces.push_back(row(
            {gap(), place ? probability(name(firstPieceOf(derivation, static_cast<int>(*place)).columnName),
                                        symbol("C"))
                          : upright("⋯")}));
    }
    return pieces;
}

Formula prior(const Derivation &derivation, const ClassWorking &working) {
    return derivation.priorRule ? speltEstimate(working.share, *derivation.priorRule)
                                : parameterOf(working.prior);
}

RowCondition priorSource(const Derivation &derivation, const ClassWorking &working) {
    return {derivation.classColumn, working.code, working.code};
}

Formula productLead(const Derivation &derivation, const ClassWorking &working) {
    return derivation.inLogarithms
               ? row({function("ln"), gap(), name(Tr::tr("score")), brackets(classOf(working))})
               : posteriorOf(working);
}

Formula productTerm(const Derivation &derivation, const Formula &factor) {
    if (!derivation.inLogarithms) {
        return factor;
    }
    if (factor.kind == Formula::Kind::Power && factor.parts[0].kind != Formula::Kind::Upright) {
        const Formula &base = factor.parts[0];
        return row({upright(factor.text), gap(),
                    productTerm(derivation, base.kind == Formula::Kind::Brackets ? base.parts[0] : base)});
    }
    return row({function("ln"), gap(), factor.kind == Formula::Kind::Row ? brackets(factor) : factor});
}

Formula productResult(const Derivation &derivation, const ClassWorking &working) {
    return derivation.inLogarithms ? row({op(working.value.isZero() ? "=" : "≈"), logarithmOf(working.value)})
           : derivation.inDecimals ? decimalResultOf(working.score)
                                   : resultOf(working.score);
}

Formula scoreOf(const Derivation &derivation, const EpsilonMultiple &score) {
    if (derivation.inDecimals) {
        return decimalResultOf(score).parts.back();
    }
    return hasReadableScores(derivation) ? readableOf(score) : decimalOf(score);
}

Formula roughScore(const Derivation &derivation, const EpsilonMultiple &score) {
    return derivation.inDecimals ? scoreOf(derivation, score)
                                 : comparableOf(score, scoresOf(derivation.classes));
}

std::pair<QString, QString> productSigns(const Derivation &derivation) {
    return derivation.inLogarithms ? std::pair("=", "+") : std::pair("∝", "×");
}

std::optional<Formula> total(const Derivation &derivation) {
    if (derivation.classes.size() <= writtenScores && derivation.outcome != Outcome::AllZero) {
        return std::nullopt;
    }
    const EpsilonMultiple sum = summed(derivation);
    return row({probability(symbol("x")), op("="), writtenSum(derivation), scoreRelation(derivation, sum),
                scoreOf(derivation, sum)});
}

Formula normalised(const Derivation &derivation, const ClassWorking &working) {
    const Formula sum =
        derivation.classes.size() <= writtenScores ? writtenSum(derivation) : probability(symbol("x"));
    return row({posteriorOf(working), scoreRelation(derivation, working.score),
                over(scoreOf(derivation, working.score), sum),
                percentResultOf(working.posterior.value_or(0), posteriorsOf(derivation.classes))});
}

Formula brieflyNormalised(const Derivation &derivation, const ClassWorking &working) {
    if (plainText(writtenSum(derivation, true)) == plainText(writtenSum(derivation))) {
        return normalised(derivation, working);
    }
    const Formula sum =
        derivation.classes.size() <= writtenScores ? writtenSum(derivation, true) : probability(symbol("x"));
    const QList<EpsilonMultiple> scores = scoresOf(derivation.classes);
    const bool isExact = std::ranges::all_of(
        scores, [&](const EpsilonMultiple &score) { return isComparableExactly(score, scores); });
    return row({posteriorOf(working), op(isExact ? "=" : "≈"),
                over(roughScore(derivation, working.score), sum),
                percentResultOf(working.posterior.value_or(0), posteriorsOf(derivation.classes), 0)});
}

Formula briefScore(const Derivation &derivation, const ClassWorking &working) {
    return row({op(isComparableExactly(working.score, scoresOf(derivation.classes)) ? "=" : "≈"),
                roughScore(derivation, working.score)});
}

Formula verdict(const Derivation &derivation) {
    const QList<const ClassWorking *> order = ranked(derivation);
    const auto rough = [&](const ClassWorking *each) {
        if (derivation.inLogarithms) {
            return logarithmOf(each->value);
        }
        return roughScore(derivation, each->score);
    };
    const auto roundAlike = [&](const ClassWorking *a, const ClassWorking *b) {
        return plainText(rough(a)) == plainText(rough(b));
    };
    const QList<const ClassWorking *> written = order.mid(0, writtenScores);
    const bool tooClose = std::ranges::adjacent_find(written, roundAlike) != written.end();
    Formula comparison;
    Formula winners;
    for (qsizetype i = 0; i < written.size(); ++i) {
        if (i > 0) {
            comparison.parts.push_back(
                op(order[i]->predicted || order[i]->value == order[i - 1]->value ? "=" : ">"));
        }
        comparison.parts.push_back(tooClose ? readableOf(order[i]->score) : rough(order[i]));
        if (order[i]->predicted) {
            winners.parts.push_back(i == 0 ? classOf(*order[i])
                                           : row({upright(","), gap(), classOf(*order[i])}));
        }
    }
    if (order.size() > writtenScores) {
        comparison.parts.push_back(row({op("≥"), upright("⋯")}));
        if (order[writtenScores]->predicted) {
            winners.parts.push_back(row({upright(","), gap(), upright("…")}));
        }
    }
    if (derivation.outcome == Outcome::AllZero) {
        winners = name(Tr::tr("no prediction"));
    } else if (derivation.outcome == Outcome::Tie) {
        winners = row({name(Tr::tr("tie:")), gap(), winners});
    }
    return row({comparison, op("⇒"), winners});
}

} // namespace bayesboard::notation
