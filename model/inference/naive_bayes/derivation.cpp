#include "model/inference/naive_bayes/derivation.h"

#include "model/base/decimal.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/naive_bayes/derivation_notices.h"
#include "model/inference/naive_bayes/estimate.h"

#include "model/table/event.h"
#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

namespace bayesboard {
namespace {

constexpr int firstFewClasses = 9;

/// Adds the column's evidence, and its factors to every class.
void bringIn(Derivation &derivation, const ColumnEvidence &column, const Counts &counts,
             const Settings &settings) {
    for (int piece = 0; piece < (column.pieces.first().isOfText() ? 1 : column.pieces.size()); ++piece) {
        derivation.attributeStarts << static_cast<int>(derivation.evidence.size()) + piece;
    }
    derivation.evidence << column.pieces;
    derivation.hasDensities |= column.pieces.first().kind == Evidence::Kind::Number;
    for (ClassWorking &working : derivation.classes) {
        working.factors << factorsOf(column.pieces, counts, settings, working.code);
    }
}

void gatherEvidence(Derivation &derivation, const Table &table, const Counts &counts, const NewCase &newCase,
                    const Settings &settings) {
    for (int index = 0; index < table.columnCount(); ++index) {
        const QString &name = table.column(index).name;
        if (const QString given = newCase.value(name); table.isAttribute(index) && !given.isEmpty()) {
            const ColumnEvidence column = evidenceOf(table, counts, settings, index, given);
            derivation.notices << column.notices;
            if (!column.pieces.isEmpty()) {
                derivation.given[name] =
                    table.isGiven() ? QString(given).replace(observationBreak, ", ") : given;
                bringIn(derivation, column, counts, settings);
            }
        }
    }
}

std::optional<FreeParameters> freeParametersOf(const Table &table, const Counts &counts) {
    const qint64 classes = counts.classes.size();
    qint64 model = classes - 1;
    Fraction settings = classes;
    for (int column = 0; column < table.columnCount(); ++column) {
        if (table.isAttribute(column) && !isDiscrete(table.column(column))) {
            return std::nullopt;
        }
        const AttributeCounts &attribute = counts.attributes[column];
        const qint64 values =
            std::max<qint64>(1, attribute.values().size() + (attribute.hasOtherValues() ? 1 : 0));
        model += classes * (values - 1);
        settings = settings * values;
    }
    return FreeParameters{model, settings * (1 / settings).complement()};
}

bool isInDecimals(const ClassWorking &working, Basis basis) {
    if (constexpr int fewDigits = 5; basis == Basis::Summary) {
        return roundsExactly(working.score.coefficient, fewDigits);
    }
    const auto isDecimal = [](const Tally &tally) { return tally.given == Given::AsDecimal; };
    return isDecimal(working.share) && std::ranges::all_of(working.factors, isDecimal, &Factor::tally);
}

void choosePriorRule(Derivation &derivation, const Table &table, const Counts &counts,
                     const Settings &settings) {
    const Notices unused = unusedPriorsNotices(settings.priors, table, counts);
    if (!settings.priors.isEmpty() && unused.isEmpty()) {
        return;
    }
    derivation.notices << unused;
    derivation.priorRule = settings.smoothPrior ? settings.smoothing : Smoothing::usual(ZeroRule::None);
}

/// Many are multiplied by halves, since one by one takes the square of their number.
EpsilonMultiple productOf(EpsilonMultiple start, std::span<const Factor> factors) {
    if (constexpr size_t few = 32; factors.size() > few) {
        const size_t half = factors.size() / 2;
        return productOf(std::move(start), factors.first(half)) * productOf({1}, factors.subspan(half));
    }
    for (const Factor &factor : factors) {
        start = start * factor.value;
    }
    return start;
}

} // namespace

bool areLevel(const Real &a, const Real &b) {
    const bool inexact = !a.isZero() && !b.isZero() && !(a.exact() && b.exact());
    return inexact ? std::abs(a.log() - b.log()) <= tieTolerance : a == b;
}

Derivation derive(const Table &table, const Counts &counts, const NewCase &newCase,
                  const Settings &settings) {
    Derivation derivation{.classColumn = table.classIndex(),
                          .classColumnName = table.classColumn().name,
                          .basis = table.basis(),
                          .rowsUsed = counts.rowsUsed,
                          .smoothing = settings.smoothing,
                          .variance = settings.variance,
                          .wordModel = settings.wordModel,
                          .losses = settings.losses,
                          .inLogarithms = settings.logarithms};
    if (counts.classes.isEmpty()) {
        return derivation;
    }
    derivation.notices = tableNotices(table, counts);

    choosePriorRule(derivation, table, counts, settings);

    for (const Code code : counts.classes) {
        ClassWorking working{
            .code = code, .label = table.classColumn().labels()[code], .share = counts.share(code)};
        working.prior = derivation.priorRule ? priorOf(working.share, *derivation.priorRule)
                                             : settings.priors.value(working.label.text);
        working.factors.reserve(newCase.size());
        derivation.classes << std::move(working);
    }
    gatherEvidence(derivation, table, counts, newCase, settings);

    derivation.parameters = freeParametersOf(table, counts);

    static const Fraction calculatorsSmallest = Fraction::powerOfTen(-99);
    for (ClassWorking &working : derivation.classes) {
        working.score = scoreSoFar(working, static_cast<int>(working.factors.size()));
        working.value = working.score.valueAt(settings.smoothing.strength);
        derivation.total = derivation.total + working.value;
        derivation.inLogarithms |= !working.value.isZero() && working.score.coefficient < calculatorsSmallest;
    }
    derivation.inDecimals = std::ranges::all_of(
        derivation.classes, [&](const ClassWorking &each) { return isInDecimals(each, table.basis()); });
    derivation.outcome = decide(derivation.classes, derivation.total);
    derivation.notices << resultNotices(derivation);
    return derivation;
}

Outcome decide(QList<ClassWorking> &classes, const Real &total) {
    if (total.isZero()) {
        return Outcome::AllZero;
    }
    const auto possible =
        std::ranges::count_if(classes, [](const ClassWorking &each) { return !each.value.isZero(); });
    const Real best = std::ranges::max_element(classes, {}, &ClassWorking::value)->value;
    for (ClassWorking &working : classes) {
        working.posterior = possible == 1 && !working.value.isZero() ? 1 : working.value / total;
        working.predicted = areLevel(working.value, best);
    }
    return std::ranges::count_if(classes, &ClassWorking::predicted) > 1 ? Outcome::Tie : Outcome::Decided;
}

QList<const ClassWorking *> ranked(const Derivation &derivation) {
    QList<const ClassWorking *> order;
    for (const ClassWorking &working : derivation.classes) {
        order << &working;
    }
    std::ranges::sort(order, [](const ClassWorking *a, const ClassWorking *b) {
        return a->value == b->value ? a < b : a->value > b->value;
    });
    return order;
}

EpsilonMultiple scoreSoFar(const ClassWorking &working, int factors) {
    return productOf({working.prior}, std::span(working.factors).first(factors));
}

std::optional<QString> priorsProblem(const Priors &priors, const Table &table, const Counts &counts) {
    Fraction sum;
    for (const Code code : counts.classes) {
        const QString name = table.classColumn().labels()[code].text;
        if (!priors.contains(name)) {
            return Tr::tr("The class “%1” has no prior, and every class needs one.").arg(shortened(name));
        }
        sum = sum + priors.value(name);
    }
    if (sum != 1) {
        return Tr::tr("The priors must add up to 1, but those of the classes with rows add up to %1.")
            .arg(typedForm(sum));
    }
    return std::nullopt;
}

QList<EpsilonMultiple> scoresOf(const QList<ClassWorking> &classes) {
    QList<EpsilonMultiple> scores;
    std::ranges::transform(classes | std::views::take(firstFewClasses), std::back_inserter(scores),
                           &ClassWorking::score);
    return scores;
}

QList<Real> posteriorsOf(const QList<ClassWorking> &classes) {
    QList<Real> posteriors;
    for (const ClassWorking &working : classes | std::views::take(firstFewClasses)) {
        posteriors << working.posterior.value_or(0);
    }
    return posteriors;
}

} // namespace bayesboard
