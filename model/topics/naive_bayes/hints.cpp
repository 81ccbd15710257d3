#include "model/topics/naive_bayes/hints.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/naive_bayes/factor_narration.h"
#include "model/topics/naive_bayes/notation.h"

namespace bayesboard {
namespace {

bool countsWords(const Derivation &derivation, const Evidence &evidence) {
    return evidence.kind == Evidence::Kind::Word && derivation.wordModel != WordModel::Presence;
}

QString factorNudge(const Derivation &derivation, const Evidence &evidence) {
    if (evidence.kind == Evidence::Kind::Number) {
        return Tr::tr(
            "Find the mean and the deviation of the %2 rows, and put them into the normal density at %1.");
    }
    return countsWords(derivation, evidence)
               ? Tr::tr("Look at all the words of the %2 rows together. What share of them are %1?")
               : Tr::tr("Look at the %2 rows only. What share of them have %1?");
}

Sentence nudgeFor(const Derivation &derivation, const Question &question) {
    const Sentence name = notation::named(derivation.classes[question.classPlace]);
    switch (question.kind) {
    case StepKind::Prior:
        return say(Tr::tr("Forget the case for now. What share of all the rows are %1?"), {name});
    case StepKind::Factor:
        return say(factorNudge(derivation, derivation.evidence[question.evidence]),
                   {notation::named(derivation.evidence[question.evidence]), name});
    case StepKind::Product:
        return say(Tr::tr("Multiply everything in the line for %1, the prior included."), {name});
    case StepKind::Normalise:
        return say(Tr::tr("The posteriors add up to 1. What share of all the scores together is that of %1?"),
                   {name});
    default:
        return say(Tr::tr("The class with the highest score wins."));
    }
}

Sentence ruleInSymbols(const Smoothing &rule) {
    const Sentence strength = formulaSpan(parameterOf(rule.strength));
    switch (rule.rule) {
    case ZeroRule::Epsilon:
        return say(Tr::tr("The answer is k/n, or ε if k is 0."));
    case ZeroRule::Laplace:
        return say(Tr::tr("The answer is (k + %1)/(n + %1 × V)."), {strength});
    case ZeroRule::MEstimate:
        return say(Tr::tr("The answer is (k + %1/V)/(n + %1)."), {strength});
    case ZeroRule::None:
        break;
    }
    return say(Tr::tr("The answer is k/n."));
}

/// For a prior or a factor, whose rows are lit meanwhile.
Sentence countingHint(const Derivation &derivation, const Question &question) {
    const ClassWorking &working = derivation.classes[question.classPlace];
    const bool isPrior = question.kind == StepKind::Prior;
    const Factor factor = isPrior ? Factor{working.share} : working.factors[question.evidence];
    if (const std::optional<Bell> bell = factor.bell) {
        return say(Tr::tr("The shaded cells give μ = %1 and σ = %2. The density is exp(−(x − "
                          "μ)²/(2σ²))/(σ √(2π))."),
                   {formulaSpan(notation::meanOf(*bell)), formulaSpan(notation::deviationOf(*bell))});
    }
    if (factor.tally.n == 0) {
        return say(Tr::tr("No row lights up, since this class never has the value known. Every value "
                          "then counts as equally likely."));
    }
    Sentence told =
        say(!isPrior && countsWords(derivation, derivation.evidence[question.evidence])
                ? Tr::tr("The shaded cells have n words in all, and the boxed ones have this word k times.")
                : Tr::tr("In the table, n cells are shaded and k of them are boxed."));
    const Smoothing rule = isPrior ? derivation.priorRule.value_or(Smoothing()) : derivation.smoothing;
    append(told, ruleInSymbols(rule));
    if (rule.addsCounts()) {
        append(told, say(Tr::tr("Here V is %1.").arg(factor.tally.values)));
    }
    if (!isPrior) {
        append(told, tellRepeats(derivation.evidence[question.evidence]));
    }
    return told;
}

/// For what is worked out from earlier answers.
Sentence arithmeticHint(const Derivation &derivation, const Question &question) {
    const ClassWorking &working = derivation.classes[question.classPlace];
    QStringList parts;
    if (question.kind == StepKind::Product) {
        parts << plainText(notation::prior(derivation, working));
        for (qsizetype i = 0; i < working.factors.size(); ++i) {
            parts << plainText(
                notation::factorOf(derivation.evidence[i], working.factors[i], derivation.smoothing));
        }
        return say(Tr::tr("Work out %1."), {{{parts.join(" × ")}}});
    }
    constexpr qsizetype mostListed = 6;
    for (const ClassWorking *each : ranked(derivation).mid(0, mostListed)) {
        parts << plainText(notation::roughScore(derivation, each->score));
    }
    if (question.kind == StepKind::Decision) {
        return say(Tr::tr("The highest score is %1. Whose is it?"), {{{parts.first()}}});
    }
    const QString sum = parts.join(" + ") + (derivation.classes.size() > mostListed ? " + ⋯" : "");
    return say(Tr::tr("Divide %1 by the sum %2."),
               {formulaSpan(notation::roughScore(derivation, working.score)), {{sum}}});
}

} // namespace

QList<Sentence> hintsFor(const Derivation &derivation, const Question &question) {
    if (derivation.basis != Basis::Rows && question.kind < StepKind::Product) {
        const std::optional<Bell> bell =
            derivation.classes[question.classPlace].factors.value(question.evidence).bell;
        if (bell && question.kind == StepKind::Factor) {
            return {say(Tr::tr("Here μ = %1 and σ = %2. The density is exp(−(x − μ)²/(2σ²))/(σ √(2π))."),
                        {formulaSpan(notation::meanOf(*bell)), formulaSpan(notation::deviationOf(*bell))})};
        }
        return {derivation.basis == Basis::Summary
                    ? nudgeFor(derivation, question)
                    : say(Tr::tr("Read it off the table. An empty cell has what the others lack of 1."))};
    }
    return {nudgeFor(derivation, question), sourceOf(derivation, question)
                                                ? countingHint(derivation, question)
                                                : arithmeticHint(derivation, question)};
}

} // namespace bayesboard
