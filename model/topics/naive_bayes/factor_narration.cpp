#include "model/topics/naive_bayes/factor_narration.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/naive_bayes/outline.h"

#include <algorithm>

namespace bayesboard {
namespace {

Sentence tellZeros(const Derivation &derivation, int first, int end) {
    const bool hasZero = std::ranges::any_of(derivation.classes, [&](const ClassWorking &each) {
        return std::any_of(each.factors.begin() + first, each.factors.begin() + end,
                           [](const Factor &factor) { return factor.value.valueAt(0).isZero(); });
    });
    Sentence told;
    if (hasZero && derivation.smoothing.rule == ZeroRule::Epsilon) {
        append(told,
               say(Tr::tr("A zero would wipe out all the other evidence, so a tiny ε takes its place.")));
    } else if (hasZero && derivation.smoothing.rule == ZeroRule::None) {
        append(told, say(Tr::tr("A zero makes its class impossible, whatever the other evidence says.")));
    }
    return told;
}

Sentence tellCount(const Evidence &evidence, const ClassWorking &working, const Tally &tally) {
    if (tally.n == 0) {
        return say(Tr::tr("No %1 row has a known %2, so its values count as equally likely there."),
                   {named(working), nameSpan(evidence.columnName)});
    }
    const QString pattern = tally.k == 0 ? Tr::tr("%1 is in none of the %Ln %2 row(s).", nullptr, tally.n)
                                         : Tr::tr("%1 is in %3 of the %Ln %2 row(s).", nullptr, tally.n);
    return say(pattern, {named(evidence), named(working), countSpan(tally.k)});
}

Sentence tellValue(const Derivation &derivation, int factor) {
    const Evidence &evidence = derivation.evidence[factor];
    const QList<ClassWorking> &classes = derivation.classes;
    Sentence told;
    if (classes.size() <= toldClasses) {
        for (const ClassWorking &working : classes) {
            append(told, tellCount(evidence, working, working.factors[factor].tally));
        }
    } else {
        const ClassWorking &likeliest = *std::ranges::max_element(classes, {}, [&](const ClassWorking &each) {
            return Fraction(each.factors[factor].tally.k, std::max<qint64>(each.factors[factor].tally.n, 1));
        });
        told = tellCount(evidence, likeliest, likeliest.factors[factor].tally);
        append(told, say(Tr::tr("No other class has it in a larger share of its rows.")));
    }
    if (std::ranges::any_of(classes, [&](const ClassWorking &each) {
            return each.factors[factor].tally.n > 0 && each.factors[factor].tally.n < each.share.k;
        })) {
        append(told, say(Tr::tr("Rows where %1 is unknown are left out of this count."),
                         {nameSpan(evidence.columnName)}));
    }
    append(told, tellZeros(derivation, factor, factor + 1));
    append(told, tellSmoothing(derivation.smoothing, evidence.columnName,
                               classes.first().factors[factor].tally.values));
    return told;
}

Sentence tellGiven(const Derivation &derivation, int factor) {
    const Evidence &evidence = derivation.evidence[factor];
    const auto likelihood = [&](const ClassWorking &each) { return each.factors[factor].value.coefficient; };
    const ClassWorking &likeliest = *std::ranges::max_element(derivation.classes, {}, likelihood);
    Sentence told = say(Tr::tr("The table gives the likelihood of %1 for each class."), {named(evidence)});
    append(told, say(Tr::tr("None is higher than the %2 for %1."),
                     {named(likeliest), formulaSpan(notation::factorOf(evidence, likeliest.factors[factor],
                                                                       derivation.smoothing))}));
    append(told, tellZeros(derivation, factor, factor + 1));
    return told;
}

Sentence tellNumber(const Derivation &derivation, int factor) {
    const Evidence &evidence = derivation.evidence[factor];
    Sentence told;
    for (const ClassWorking &working :
         derivation.classes.size() <= toldClasses ? derivation.classes : QList<ClassWorking>()) {
        const Bell bell = working.factors[factor].bell.value_or(Bell());
        append(told, say(Tr::tr("For %1, %2 has mean %3 and deviation %4."),
                         {named(working), nameSpan(evidence.columnName), formulaSpan(notation::meanOf(bell)),
                          formulaSpan(notation::deviationOf(bell))}));
    }
    append(told, say(Tr::tr("The factor is the bell curve’s height at %1: a density, which is not a "
                            "probability and can exceed 1."),
                     {nameSpan(evidence.valueText)}));
    return told;
}

/// The rule has been told with the first.
Sentence tellLaterWord(const Derivation &derivation, int factor) {
    const Evidence &evidence = derivation.evidence[factor];
    Sentence told;
    for (const ClassWorking &working : derivation.classes.mid(0, toldClasses)) {
        const Tally &tally = working.factors[factor].tally;
        append(told, say(derivation.wordModel == WordModel::Presence
                             ? Tr::tr("%1 is in %3 of the %Ln %2 text(s).", nullptr, tally.n)
                             : Tr::tr("%1 makes up %3 of the %Ln %2 word(s).", nullptr, tally.n),
                         {named(evidence), named(working), countSpan(tally.k)}));
    }
    append(told, tellRepeats(evidence));
    append(told, tellZeros(derivation, factor, factor + 1));
    return told;
}

Sentence tellWords(const Derivation &derivation, int first, int end) {
    const QList<Evidence> pieces = derivation.evidence.mid(first, end - first);
    const bool counts = derivation.wordModel != WordModel::Presence;
    Sentence told = say(
        counts ? Tr::tr("Each known word brings a factor: its share of all the words in the class’s texts.")
               : Tr::tr("Each known word brings a factor: the share of the class’s texts that have it."));
    if (derivation.wordModel == WordModel::Binary) {
        append(told, say(Tr::tr("A word counts once in a text, however often it comes.")));
    }
    if (const auto repeated = std::ranges::find_if(pieces, notation::isRepeated); repeated != pieces.end()) {
        append(told, tellRepeats(*repeated));
    }
    if (pieces.last().kind == Evidence::Kind::AbsentWords) {
        append(told, say(Tr::tr("A word that is absent counts too, by the share that lack it; the last "
                                "factor gathers them all.")));
    }
    append(told, tellZeros(derivation, first, end));
    const QList<Sentence> fillings{formulaSpan(parameterOf(derivation.smoothing.strength))};
    if (derivation.smoothing.rule == ZeroRule::Laplace) {
        append(
            told,
            say(counts
                    ? Tr::tr(
                          "Laplace smoothing adds %1 to the count of each of the vocabulary’s %Ln word(s).",
                          nullptr, derivation.classes.first().factors[first].tally.values)
                    : Tr::tr("Laplace smoothing adds %1 both to the texts with a word and to those without."),
                fillings));
    } else if (derivation.smoothing.rule == ZeroRule::MEstimate) {
        append(told, say(Tr::tr("The m-estimate shares out an extra weight of m = %1 evenly."), fillings));
    }
    return told;
}

} // namespace

Sentence tellSmoothing(const Smoothing &smoothing, const QString &columnName, int values) {
    const QList<Sentence> fillings{formulaSpan(parameterOf(smoothing.strength)), nameSpan(columnName)};
    if (smoothing.rule == ZeroRule::Laplace) {
        return say(Tr::tr("Laplace smoothing adds %1 to the count of each of the %Ln value(s) of %2.",
                          nullptr, values),
                   fillings);
    }
    if (smoothing.rule == ZeroRule::MEstimate) {
        return say(
            Tr::tr("The m-estimate shares an extra weight of m = %1 evenly among the %Ln value(s) of %2.",
                   nullptr, values),
            fillings);
    }
    return {};
}

Sentence tellRepeats(const Evidence &evidence) {
    if (!notation::isRepeated(evidence)) {
        return {};
    }
    return say(Tr::tr("%1 comes %2 times, so its factor is raised to that power."),
               {named(evidence), countSpan(evidence.times)});
}

Sentence tellMoments(const Derivation &derivation, int attribute) {
    const int piece = derivation.attributeStarts[attribute];
    const Sentence column = nameSpan(derivation.evidence[piece].columnName);
    Sentence told =
        say(Tr::tr("%1 is a number, so each class gets a bell curve. Its centre μ is the mean of the class’s "
                   "numbers, and its variance σ² comes from their squared distances from μ."),
            {column});
    append(told, say(derivation.variance == Variance::Sample ? Tr::tr("The squares are divided by n − 1.")
                                                             : Tr::tr("The squares are divided by n.")));
    if (derivation.variance == Variance::Padded) {
        append(told, say(Tr::tr("A billionth of the largest column’s variance is added to every variance.")));
    }
    if (std::ranges::any_of(derivation.classes, [&](const ClassWorking &each) {
            return each.factors[piece].bell.value_or(Bell()).borrowed;
        })) {
        append(
            told,
            say(Tr::tr(
                    "A class without two different numbers for %1 takes the deviation of the whole column."),
                {column}));
    }
    return told;
}

Sentence tellAttribute(const Derivation &derivation, StepPlace place) {
    const auto [first, end] = evidenceRange(derivation, place);
    if (place.word > 0 && derivation.evidence[first].kind == Evidence::Kind::Word) {
        return tellLaterWord(derivation, first);
    }
    switch (derivation.evidence[first].kind) {
    case Evidence::Kind::Value:
        return derivation.basis == Basis::Probabilities ? tellGiven(derivation, first)
                                                        : tellValue(derivation, first);
    case Evidence::Kind::Number:
        return tellNumber(derivation, first);
    default:
        return tellWords(derivation, first, end);
    }
}

} // namespace bayesboard
