#include "model/bayes/derivation.h"

#include "model/bayes/derivation_notices.h"
#include "model/bayes/estimate.h"
#include "model/core/tr.h"
#include "model/steps/numbers.h"
#include "model/table/names.h"

#include <algorithm>

namespace bayesboard {
namespace {

void gatherEvidence(Derivation &derivation, const Table &table, const Counts &counts,
                    const NewCase &newCase) {
    for (int index = 0; index < table.columnCount(); ++index) {
        const Column &column = table.column(index);
        const QString given = newCase.value(column.name);
        if (!table.isAttribute(index) || given.isEmpty()) {
            continue;
        }
        const QList<Code> &values = counts.attributes[index].values();
        const auto found =
            std::ranges::find_if(values, [&](Code value) { return column.labels()[value].text == given; });
        if (found == values.end()) {
            derivation.notices << unseenValueNotice(column, values, given);
        } else {
            derivation.evidence.append({index, *found, column.name, given});
        }
    }
}

void choosePriorRule(Derivation &derivation, const Table &table, const Counts &counts,
                     const Settings &settings) {
    if (!settings.priors.isEmpty()) {
        const std::optional<QString> problem = priorsProblem(settings.priors, table, counts);
        if (!problem) {
            return;
        }
        derivation.notices << unusedPriorsNotice(*problem);
    }
    derivation.priorRule = settings.smoothPrior ? settings.smoothing : Smoothing::usual(ZeroRule::None);
}

void decide(Derivation &derivation) {
    if (derivation.total.isZero()) {
        derivation.outcome = Outcome::AllZero;
        return;
    }
    const Fraction best = std::ranges::max_element(derivation.classes, {}, &ClassWorking::value)->value;
    for (ClassWorking &working : derivation.classes) {
        working.posterior = working.value / derivation.total;
        working.predicted = working.value == best;
    }
    const bool tied = std::ranges::count_if(derivation.classes, &ClassWorking::predicted) > 1;
    derivation.outcome = tied ? Outcome::Tie : Outcome::Decided;
}

} // namespace

Derivation derive(const Table &table, const Counts &counts, const NewCase &newCase,
                  const Settings &settings) {
    Derivation derivation{.classColumn = table.classIndex(),
                          .classColumnName = table.classColumn().name,
                          .rowsUsed = counts.rowsUsed,
                          .smoothing = settings.smoothing};
    if (counts.rowsUsed == 0) {
        return derivation;
    }
    derivation.notices = tableNotices(table, counts);
    gatherEvidence(derivation, table, counts, newCase);
    choosePriorRule(derivation, table, counts, settings);

    for (const Code code : counts.classes) {
        ClassWorking working{
            .code = code, .label = table.classColumn().labels()[code], .share = counts.share(code)};
        working.prior = derivation.priorRule ? estimate(working.share, *derivation.priorRule).coefficient
                                             : settings.priors.value(working.label.text);
        for (const Evidence &evidence : std::as_const(derivation.evidence)) {
            working.tallies << counts.attributes[evidence.column].tally(evidence.value, code);
        }
        working.score = scoreSoFar(derivation, working, static_cast<int>(working.tallies.size()));
        working.value = working.score.valueAt(settings.smoothing.strength);
        derivation.total = derivation.total + working.value;
        derivation.classes << working;
    }
    decide(derivation);
    derivation.notices << resultNotices(derivation);
    return derivation;
}

EpsilonMultiple scoreSoFar(const Derivation &derivation, const ClassWorking &working, int factors) {
    EpsilonMultiple score{working.prior};
    for (int i = 0; i < factors; ++i) {
        score = score * estimate(working.tallies[i], derivation.smoothing);
    }
    return score;
}

std::optional<QString> priorsProblem(const Priors &priors, const Table &table, const Counts &counts) {
    Fraction sum;
    for (const Code code : counts.classes) {
        const QString &name = table.classColumn().labels()[code].text;
        if (!priors.contains(name)) {
            return Tr::tr("The class “%1” has no prior, and every class needs one.").arg(shortened(name));
        }
        sum = sum + priors.value(name);
    }
    if (sum != 1) {
        return Tr::tr("The priors must add up to 1, but those of the classes with rows add up to %1.")
            .arg(plainText(parameterOf(sum)));
    }
    return std::nullopt;
}

} // namespace bayesboard
