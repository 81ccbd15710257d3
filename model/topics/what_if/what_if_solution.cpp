#include "model/topics/what_if/what_if_solution.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/solution/report.h"
#include "model/topics/what_if/comparison.h"
#include "model/topics/what_if/flips.h"
#include "model/topics/what_if/odds_steps.h"
#include "model/topics/what_if/weight_bars.h"

namespace bayesboard::what_if {

// lupdate would take a qualified return type for the context of the strings.
using Blocks = handout::Blocks;
using Paragraph = handout::Paragraph;
using Tabular = handout::Tabular;

namespace {

constexpr int printedWeights = 30;

Formula decisionCell(const Verdict &verdict, const Derivation &derivation) {
    return verdict.winners.size() == 1 ? handout::classCell(derivation.classes[verdict.winners.first()].label)
                                       : handout::textCell(plainText(decisionText(verdict, derivation)));
}

Blocks weightBlocks(const Derivation &derivation) {
    const Weights weights = weightsOf(derivation);
    handout::Blocks blocks{handout::Heading{Tr::tr("Weight of evidence")}};
    if (const WeightBars chart = weightBars(weights, printedWeights); !chart.bars.isEmpty()) {
        handout::Tabular table{
            .headings = {handout::textCell(Tr::tr("Evidence")), handout::textCell(Tr::tr("Ratio")),
                         handout::textCell(Tr::tr("Weight")), handout::textCell(Tr::tr("Favours"))}};
        for (const WeightBar &bar : chart.bars) {
            const Formula favoured = bar.length == 0
                                         ? handout::textCell({})
                                         : handout::classCell(bar.length > 0 ? chart.first : chart.second);
            table.rows.append({{handout::textCell(bar.name), handout::textCell(bar.ratio),
                                handout::textCell(bar.text), favoured}});
        }
        table.rows.last().startsGroup = true;
        blocks << handout::Paragraph{say(
                      Tr::tr(
                          "A weight is the natural logarithm of the factor for %1 over the factor for %2."),
                      {classSpan(chart.first), classSpan(chart.second)})}
               << table;
    }
    return blocks << handout::Paragraph{weightsSummary(derivation, weights)};
}

Blocks flipBlocks(const LessonContent &content, const Counts &counts, const Derivation &derivation) {
    const Flips flips = flipsOf(content, counts, derivation);
    handout::Blocks blocks{handout::Heading{Tr::tr("What would change the answer")},
                           handout::Paragraph{flipsSummary(flips, derivation)}};
    return flips.listed.isEmpty() ? blocks : blocks << flipsTable(flips, content, derivation);
}

Blocks comparisonBlocks(const LessonContent &content, const Counts &counts, const Derivation &derivation) {
    if (content.table.holdsProbabilities()) {
        return {};
    }
    const QList<Alternative> comparison = comparisonOf(content, counts);
    handout::Blocks remarks;
    for (const Alternative &each : comparison) {
        for (const QString &caveat : each.caveats) {
            remarks << handout::remark("† " + caveat);
        }
    }
    return handout::Blocks{handout::Heading{Tr::tr("Under other rules")},
                           handout::Paragraph{say(Tr::tr(
                               "These are the posteriors of the same case. The rules in use are marked."))},
                           comparisonTable(comparison, derivation)} +
           remarks;
}

Paragraph caseParagraph(const LessonContent &content, const Derivation &derivation) {
    constexpr int printedConditions = 40;
    QStringList conditions;
    for (const QString &name : content.table.columnNames()) {
        if (derivation.given.contains(name)) {
            conditions << shortened(name) + " = " + shortened(derivation.given[name], 300);
        }
    }
    if (conditions.size() > printedConditions) {
        conditions = conditions.first(printedConditions) << "…";
    }
    return {{{conditions.isEmpty() ? Tr::tr("Nothing is known about the case.")
                                   : Tr::tr("The case is %1.").arg(conditions.join(", "))}}};
}

} // namespace

Blocks whatIfBlocks(const LessonContent &content, const Counts &counts, const Derivation &derivation) {
    return weightBlocks(derivation) + flipBlocks(content, counts, derivation) +
           comparisonBlocks(content, counts, derivation);
}

Solution whatIfSolution(const Lesson &lesson) {
    const LessonContent &content = lesson.content();
    const Derivation &derivation = lesson.derivation();
    return {.topic = Tr::tr("What If"),
            .steps = oddsSteps(derivation),
            .advice = plainText(weightsSummary(derivation, weightsOf(derivation))),
            .opensAtLastStep = true,
            .listsSteps = false,
            .introduction =
                [=, counts = lesson.counts()] {
                    handout::Paragraph about = caseParagraph(content, derivation);
                    append(about.text, handout::estimateRules(derivation));
                    return Blocks{about} + whatIfBlocks(content, counts, derivation);
                },
            .problem =
                [=] {
                    const handout::Paragraph lines{say(
                        Tr::tr("Each line has a class’s prior, and then its likelihoods in that order."))};
                    return Blocks{caseParagraph(content, derivation), lines} +
                           boardBlocks(factorsBoard(derivation));
                }};
}

Tabular flipsTable(const Flips &flips, const LessonContent &content, const Derivation &derivation) {
    handout::Tabular table{.headings = {handout::textCell(Tr::tr("Change")),
                                        handout::textCell(Tr::tr("Decision")),
                                        handout::textCell(Tr::tr("Posterior"))}};
    for (const Flip &flip : flips.listed) {
        table.rows.append(
            {{handout::textCell(flipText(flip, content)), decisionCell(flip.verdict, derivation),
              handout::textCell(posteriorText(flip.verdict.posterior))}});
    }
    return table;
}

Tabular comparisonTable(const QList<Alternative> &comparison, const Derivation &derivation) {
    const QList<int> leaders = leadingPlaces(derivation);
    handout::Tabular table{.headings = {handout::textCell(Tr::tr("Rule"))}};
    for (const int place : leaders) {
        table.headings << handout::classCell(derivation.classes[place].label);
    }
    table.headings << handout::textCell(Tr::tr("Decision"));
    auto group = comparison.value(0).group;
    for (const Alternative &each : comparison) {
        handout::TabularRow row{{handout::textCell(markedName(each))},
                                std::exchange(group, each.group) != each.group,
                                each.inUse};
        for (const int place : leaders) {
            row.cells << handout::textCell(posteriorText(each.posteriors[place], each.posteriors));
        }
        row.cells << decisionCell(each.verdict, derivation);
        table.rows << row;
    }
    return table;
}

} // namespace bayesboard::what_if
