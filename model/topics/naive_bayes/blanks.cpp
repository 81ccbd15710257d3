#include "model/topics/naive_bayes/blanks.h"

#include "model/base/tr.h"
#include "model/topics/naive_bayes/factor_keys.h"
#include "model/topics/naive_bayes/hints.h"
#include "model/topics/naive_bayes/narration.h"
#include "model/topics/naive_bayes/notation.h"
#include <algorithm>

namespace bayesboard {

namespace {

/// With ε put in. For the decision, the place of a class that wins.
Real answerTo(const Derivation &derivation, const Question &question) {
    const ClassWorking &working = derivation.classes[question.classPlace];
    switch (question.kind) {
    case StepKind::Prior:
        return working.prior;
    case StepKind::Factor:
        return working.factors[question.evidence].value.valueAt(derivation.smoothing.strength);
    case StepKind::Product:
        return working.value;
    case StepKind::Normalise:
        return working.posterior.value_or(0);
    default:
        return std::ranges::find(derivation.classes, true, &ClassWorking::predicted) -
               derivation.classes.begin();
    }
}

Operand answerOperand(const Derivation &derivation, const Question &question) {
    return operandOf(answerTo(derivation, question), termKey(derivation, question));
}

Mistake epsilonDropped(const QString &name, const Sentence &diagnosis, const Derivation &derivation,
                       const ClassWorking &working, const Calculation &score) {
    const long double epsilons =
        EpsilonMultiple{1, working.score.power}.valueAt(derivation.smoothing.strength).toLongDouble();
    return {name, diagnosis, [=](const Numbers &numbers) { return score(numbers) / epsilons; }};
}

QList<Mistake> addingMistakes(const ClassWorking &working) {
    const Sentence diagnosis =
        say(Tr::tr("You added the factors. They must all hold at once, so multiply them."));
    QList<Mistake> mistakes;
    // Someone who adds may drop ε, as too small to matter.
    for (const bool dropsEpsilon : {false, true}) {
        const auto added = [=, factors = working.factors](const Numbers &numbers) {
            long double sum = 0;
            for (qsizetype i = 0; i < factors.size(); ++i) {
                sum += dropsEpsilon && factors[i].value.power > 0 ? 0 : numbers[i + 1];
            }
            return sum;
        };
        mistakes.append({"factors-added", diagnosis,
                         [=](const Numbers &numbers) { return numbers[0] + added(numbers); }});
        // A lone factor can only have been added to the prior.
        if (working.factors.size() > 1) {
            mistakes.append({"factors-added", diagnosis,
                             [=](const Numbers &numbers) { return numbers[0] * added(numbers); }});
            mistakes.append({"factors-added", diagnosis, added});
        }
    }
    return mistakes;
}

AnswerKey scoreKey(const Derivation &derivation, int place) {
    const ClassWorking &working = derivation.classes[place];
    const auto without = [](int missing) {
        return [=](Numbers numbers) {
            numbers.remove(missing);
            return productOf(numbers);
        };
    };
    AnswerKey key{.operands = {answerOperand(derivation, {StepKind::Prior, place})}, .ways = {productOf}};
    key.mistakes.append(
        {"prior-left-out",
         say(Tr::tr("You left out the prior. The score starts with P(%1)."), {notation::named(working)}),
         without(0)});
    key.mistakes << epsilonDropped(
                        "epsilon-dropped",
                        say(Tr::tr("The ε has gone missing. Keep it in the product, and type it as e.")),
                        derivation, working, productOf)
                 << addingMistakes(working);
    if (working.score.power > 0) {
        key.mistakes.append(
            {"smoothing-forgotten",
             say(Tr::tr("In this lesson a zero is not left as a zero. Look at the rule for zero counts.")),
             constant(0)});
    }
    for (int i = 0; i < working.factors.size(); ++i) {
        key.operands << answerOperand(derivation, {StepKind::Factor, place, i});
        key.mistakes.append({"factor-left-out",
                             say(Tr::tr("A factor is missing, perhaps the one for %1."),
                                 {notation::named(derivation.evidence[i])}),
                             without(i + 1)});
    }
    key.mistakes.append(
        {"normalised-early",
         say(Tr::tr("That is the posterior, which comes later. The score is the plain product.")),
         constant(working.posterior.value_or(working.value))});
    return key;
}

AnswerKey normalisingKey(const Derivation &derivation, int place) {
    QList<Operand> scores;
    Numbers priors;
    for (int each = 0; each < derivation.classes.size(); ++each) {
        scores << answerOperand(derivation, {StepKind::Product, each});
        priors << derivation.classes[each].prior.toDouble();
    }
    AnswerKey key = posteriorKey(scores, place);
    const Mistake unnormalised = key.mistakes.first();
    key.mistakes << epsilonDropped(unnormalised.name, unnormalised.diagnosis, derivation,
                                   derivation.classes[place], unnormalised.result);
    key.mistakes.append({"prior-left-out",
                         say(Tr::tr("You left out the priors. Normalise the whole scores, priors included.")),
                         [=](Numbers numbers) {
                             numbers.resize(priors.size());
                             std::ranges::transform(numbers, priors, numbers.begin(), std::divides());
                             return numbers[place] / sumOf(numbers);
                         }});
    if (scores.size() == 2) {
        key.operands << answerOperand(derivation, {StepKind::Normalise, 1 - place});
        key.ways << [](const Numbers &numbers) { return 1 - numbers.last(); };
    }
    return key;
}

/// Each class, then a tie, then no prediction.
QList<Choice> decisionChoices(const Derivation &derivation) {
    QList<Choice> choices;
    for (const ClassWorking &working : derivation.classes) {
        const QString objection =
            working.predicted ? Tr::tr("%1 is not alone at the top. Compare the scores again.")
            : working.value.isZero()
                ? Tr::tr("%1 scores 0, so it is ruled out.")
                : Tr::tr("Another class scores higher than %1. Compare the scores again.");
        const bool wins = working.predicted && derivation.outcome == Outcome::Decided;
        choices.append({working.label.text, wins ? Sentence() : say(objection, {notation::named(working)})});
    }
    const auto add = [&](Outcome outcome, const QString &text, const QString &objection) {
        choices.append({text, derivation.outcome == outcome ? Sentence() : say(objection)});
    };
    add(Outcome::Tie, Tr::tr("It is a tie"),
        Tr::tr("A tie needs two classes to share the highest score, and that score to be above 0."));
    add(Outcome::AllZero, Tr::tr("No prediction"),
        Tr::tr("There is no prediction only when every score is 0."));
    return choices;
}

AnswerKey workingKey(const Derivation &derivation, const Counts &counts, const Question &question) {
    switch (question.kind) {
    case StepKind::Prior:
        return priorKey(derivation, counts, question);
    case StepKind::Factor:
        return factorKey(derivation, counts, question);
    case StepKind::Product:
        return scoreKey(derivation, question.classPlace);
    default:
        return normalisingKey(derivation, question.classPlace);
    }
}

} // namespace

Blank blankOf(const Derivation &derivation, const Question &question) {
    // No table could tell a prior set by hand, and nobody wants to multiply every absent word.
    const bool isGiven = (question.kind == StepKind::Prior && !derivation.priorRule) ||
                         (question.kind == StepKind::Factor &&
                          derivation.evidence[question.evidence].kind == Evidence::Kind::AbsentWords);
    return {.name = termKey(derivation, question),
            .quantity = quantityOf(derivation, question),
            .prompt = ask(derivation, question),
            .covers = coversOf(derivation, question),
            .rows = sourceOf(derivation, question),
            .value = answerTo(derivation, question).toLongDouble(),
            .isGiven = isGiven};
}

AnswerKey keyOf(const Derivation &derivation, const Counts &counts, const Question &question) {
    if (question.kind == StepKind::Decision) {
        return {.choices = decisionChoices(derivation),
                .hints = hintsFor(derivation, question),
                .solved = narrate(derivation, {question.kind})};
    }
    AnswerKey key = workingKey(derivation, counts, question);
    for (int place = 0; place < derivation.classes.size(); ++place) {
        if (place != question.classPlace) {
            key.mistakes.append(
                {"other-class",
                 say(question.kind < StepKind::Product && derivation.basis != Basis::Probabilities
                         ? Tr::tr("That is counted from the %1 rows. This blank is for %2.")
                         : Tr::tr("That is the result for %1. This blank is for %2."),
                     {notation::named(derivation.classes[place]),
                      notation::named(derivation.classes[question.classPlace])}),
                 constant(answerTo(derivation, {question.kind, place, question.evidence}))});
        }
    }
    const Real answer = answerTo(derivation, question);
    key.value = answer.toLongDouble();
    key.hasDensity = !answer.exact();
    key.isProbability = answer.exact() || question.kind == StepKind::Normalise;
    key.hints = hintsFor(derivation, question);
    key.worked = answerLine(derivation, question);
    key.solved = say(Tr::tr("The answer: %1."), {formulaSpan(key.worked)});
    if (derivation.smoothing.rule == ZeroRule::Epsilon) {
        key.epsilon = derivation.smoothing.strength.toDouble();
    }
    return key;
}

} // namespace bayesboard
