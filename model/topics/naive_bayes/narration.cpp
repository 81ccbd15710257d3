#include "model/topics/naive_bayes/narration.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/naive_bayes/factor_narration.h"
#include "model/topics/naive_bayes/notation.h"

#include <algorithm>

namespace bayesboard {
namespace {

Sentence tellQuestion(const Derivation &derivation) {
    const Sentence classColumn = nameSpan(derivation.classColumnName);
    if (derivation.basis == Basis::Probabilities) {
        return say(Tr::tr("Which %1 is the most probable, now that we have seen x? We look for the class C "
                          "with the highest P(C | x), from the given probabilities."),
                   {classColumn});
    }
    if (derivation.evidence.isEmpty()) {
        return say(
            Tr::tr("Nothing that the table can use is known about the new case x. Which %1 is the most "
                   "probable, given the %Ln training row(s) alone?",
                   nullptr, derivation.rowsUsed),
            {classColumn});
    }
    return say(
        Tr::tr("Which %1 is the most probable for the new case x? We look for the class C with the highest "
               "P(C | x), using the %Ln training row(s).",
               nullptr, derivation.rowsUsed),
        {classColumn});
}

Sentence tellIndependence(const Derivation &derivation) {
    const QList<Evidence> &evidence = derivation.evidence;
    if (evidence.isEmpty()) {
        return say(
            Tr::tr("Each known attribute would bring one factor. With none known, only the prior is left."));
    }
    if (derivation.attributeStarts.size() == 1 && evidence[0].isOfText()) {
        return say(Tr::tr("Hardly any row has this very text. So we assume that once %1 is known, one word "
                          "says nothing about another, and that their order does not matter. Then P(x | C) "
                          "is a product over the words."),
                   {nameSpan(derivation.classColumnName)});
    }
    if (evidence.size() == 1) {
        return say(Tr::tr("Naive Bayes gives each known attribute its own factor. Only %1 is used here, so "
                          "nothing has to be assumed."),
                   {nameSpan(evidence[0].columnName)});
    }
    if (derivation.basis == Basis::Probabilities || evidence[1].turn > 1) {
        return say(Tr::tr("We assume that once %1 is known, one observation says nothing about another. Then "
                          "P(x | C) is a product, with one factor for each."),
                   {nameSpan(derivation.classColumnName)});
    }
    return say(
        Tr::tr("Few rows, if any, match all of x. So we assume that once %1 is known, %2 says nothing about "
               "%3, and likewise for every pair. Then P(x | C) is a product, with one factor for each "
               "attribute."),
        {nameSpan(derivation.classColumnName), nameSpan(evidence[0].columnName),
         nameSpan(evidence[derivation.attributeStarts[1]].columnName)});
}

Sentence withParameters(Sentence told, const Derivation &derivation) {
    if (const std::optional<FreeParameters> &needed = derivation.parameters;
        needed && needed->model < needed->joint) {
        append(told,
               say(Tr::tr("That takes %1 free parameters, against %2 for the full joint."),
                   {formulaSpan(readableOf({needed->model})), formulaSpan(readableOf({needed->joint}))}));
    }
    return told;
}

Sentence tellPriors(const Derivation &derivation) {
    if (!derivation.priorRule && derivation.basis != Basis::Probabilities) {
        return say(
            Tr::tr("The priors say how common each %1 is before we look at the case. Here they are set by "
                   "hand instead of counted from the table."),
            {nameSpan(derivation.classColumnName)});
    }
    if (derivation.basis == Basis::Probabilities) {
        return say(
            Tr::tr("The priors say how probable each %1 is before we look at the case. Here they are given."),
            {nameSpan(derivation.classColumnName)});
    }
    Sentence told = say(Tr::tr("Before we look at the case, each class has its share of the %Ln row(s).",
                               nullptr, derivation.rowsUsed));
    if (derivation.classes.size() <= toldClasses) {
        for (const ClassWorking &working : derivation.classes) {
            append(told, say(Tr::tr("%1 has %2."), {named(working), countSpan(working.share.k)}));
        }
    } else {
        const ClassWorking &commonest = *std::ranges::max_element(
            derivation.classes, {}, [](const ClassWorking &each) { return each.share.k; });
        append(told, say(Tr::tr("None has more than %1, with %2."),
                         {named(commonest), countSpan(commonest.share.k)}));
    }
    append(told, tellSmoothing(derivation.priorRule.value_or(Smoothing()), derivation.classColumnName,
                               static_cast<int>(derivation.classes.size())));
    return told;
}

Sentence tellEpsilon(const Derivation &derivation) {
    if (std::ranges::all_of(derivation.classes,
                            [](const ClassWorking &each) { return each.score.power == 0; })) {
        return {};
    }
    return say(Tr::tr("Here ε stands for %1."), {formulaSpan(parameterOf(derivation.smoothing.strength))});
}

Sentence tellProduct(const Derivation &derivation) {
    if (derivation.inLogarithms && derivation.outcome != Outcome::AllZero) {
        Sentence told =
            say(Tr::tr("A long product soon gets too small for a calculator. Its logarithm is the sum of its "
                       "factors’ logarithms, and the highest sum belongs to the highest score."));
        append(told, tellEpsilon(derivation));
        return told;
    }
    Sentence told = derivation.evidence.isEmpty()
                        ? say(Tr::tr("With no factors to multiply by, each class’s score is its prior."))
                        : say(Tr::tr("Multiplying along each line gives that class’s score."));
    if (derivation.outcome == Outcome::AllZero) {
        append(told, say(Tr::tr("Every line has a zero in it, so every score is 0.")));
    } else if (derivation.classes.size() <= toldClasses) {
        for (const ClassWorking &working : derivation.classes) {
            append(told, say(Tr::tr("%1 scores %2."),
                             {named(working), formulaSpan(notation::roughScore(derivation, working.score))}));
        }
    }
    append(told, tellEpsilon(derivation));
    return told;
}

Sentence tellNormalise(const Derivation &derivation) {
    if (derivation.outcome == Outcome::AllZero) {
        return say(
            Tr::tr("The scores add up to 0, and nothing can be divided by 0, so there are no posteriors."));
    }
    Sentence told =
        say(Tr::tr("The scores add up to P(x), which we dropped. Dividing by that sum turns them into "
                   "the probability of each %1, and these add up to 1."),
            {nameSpan(derivation.classColumnName)});
    append(told, tellEpsilon(derivation));
    return told;
}

Sentence tellDecision(const Derivation &derivation) {
    if (derivation.outcome == Outcome::AllZero && derivation.basis == Basis::Probabilities) {
        return say(Tr::tr("Every score is 0: by these numbers the case cannot happen."));
    }
    if (derivation.outcome == Outcome::AllZero) {
        return say(
            Tr::tr("Each class has been ruled out by one of the marked zeros, so there is no prediction. "
                   "Smoothing gives a value that was never seen a small chance instead."));
    }
    const QList<const ClassWorking *> order = ranked(derivation);
    if (order.size() == 1 && derivation.basis != Basis::Rows) {
        return say(Tr::tr("%1 is the only class, so there is nothing to weigh it against."),
                   {named(*order[0])});
    }
    if (order.size() == 1) {
        return say(
            Tr::tr("%1 is the only class in the table, so it is the answer for any case. Add rows with "
                   "another %2 to have a real choice."),
            {named(*order[0]), nameSpan(derivation.classColumnName)});
    }
    const auto chance = [&](int place) {
        return formulaSpan(percentOf(order[place]->posterior.value_or(0), posteriorsOf(derivation.classes)));
    };
    if (derivation.outcome == Outcome::Decided) {
        return say(
            Tr::tr("%1 has the highest score, so the prediction is %2 = %1, with probability %3 against %4 "
                   "for %5."),
            {named(*order[0]), nameSpan(derivation.classColumnName), chance(0), chance(1), named(*order[1])});
    }
    const auto tied = static_cast<int>(std::ranges::count_if(derivation.classes, &ClassWorking::predicted));
    const QString pattern =
        tied == 2
            ? Tr::tr("%1 and %2 have exactly the same score, each with probability %3. It is a tie: this "
                     "evidence cannot choose between them.")
            : Tr::tr(
                  "%4 classes, among them %1 and %2, share the highest score, each with probability %3. It "
                  "is a tie: this evidence cannot choose between them.");
    return say(pattern, {named(*order[0]), named(*order[1]), chance(0), countSpan(tied)});
}

} // namespace

Sentence narrate(const Derivation &derivation, StepPlace place) {
    switch (place.kind) {
    case StepKind::Question:
        return tellQuestion(derivation);
    case StepKind::BayesRule:
        return say(
            Tr::tr("Bayes’ rule turns the question round, into things that the table can tell us: how common "
                   "each %1 is, P(C), and how likely such a case is within it, P(x | C)."),
            {nameSpan(derivation.classColumnName)});
    case StepKind::DropEvidence:
        return say(
            Tr::tr("P(x) is the same for every %1, so it cannot change which comes out highest. We drop it "
                   "and compare what is left, the score. The sign ∝ means “is proportional to”."),
            {nameSpan(derivation.classColumnName)});
    case StepKind::Independence:
        return withParameters(tellIndependence(derivation), derivation);
    case StepKind::Prior:
        return tellPriors(derivation);
    case StepKind::Moments:
        return tellMoments(derivation, place.attribute);
    case StepKind::Factor:
        return tellAttribute(derivation, place);
    case StepKind::Product:
        return tellProduct(derivation);
    case StepKind::Normalise:
        return tellNormalise(derivation);
    case StepKind::Decision:
        break;
    }
    return tellDecision(derivation);
}

QString emptyTableAdvice(const Table &table) {
    if (table.rowCount() == 0) {
        return Tr::
            tr("Type a first row into the training table, or paste a table from a spreadsheet. Double-click "
               "a heading to rename it. The working appears as soon as a row has a value under “%1”.")
                .arg(shortened(table.classColumn().name));
    }
    return Tr::
        tr("A row counts when it is switched on and has a value under “%1”. The working appears as soon as "
           "one does.")
            .arg(shortened(table.classColumn().name));
}

} // namespace bayesboard
