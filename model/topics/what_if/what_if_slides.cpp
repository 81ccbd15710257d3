#include "model/topics/what_if/what_if_slides.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/fitting.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/slides/table_panels.h"
#include "model/topics/what_if/weight_bars.h"
#include "model/topics/what_if/what_if_solution.h"

namespace bayesboard::what_if {

namespace {

// lupdate would take a qualified return type for the context of the strings.
using Figure = handout::Figure;

/// A bar to the right for the first class, and to the left for the second.
Figure weightsFigure(const WeightBars &chart) {
    constexpr double pitch = 1.6;
    constexpr double longest = 7;
    double names = 0;
    for (const WeightBar &bar : chart.bars) {
        names = std::max(names, handout::estimatedWidth(maths::name(bar.name)));
    }
    const double middle = 1.1 * names + longest + 1;
    handout::Drawing drawing{
        .size = {middle + longest + 1, pitch * static_cast<double>(chart.bars.size() + 1)}};
    drawing.words.append(
        {{middle + longest / 2, 1}, Span{shortened(chart.first.text, 11), chart.first.style}});
    drawing.words.append(
        {{middle - longest / 2, 1}, Span{shortened(chart.second.text, 11), chart.second.style}});
    double top = 0;
    QStringList lines;
    for (const WeightBar &bar : chart.bars) {
        top += pitch;
        const bool isForFirst = bar.length >= 0;
        drawing.words.append({{0, top + 1.1}, Span{shortened(bar.name, 28)}, 1, false, true});
        drawing.patches.append({QRectF(middle, top + 0.2, bar.length * longest, pitch - 0.4).normalized(),
                                isForFirst ? chart.first.style : chart.second.style});
        drawing.words.append(
            {{middle + (isForFirst ? -2.1 : 2.1), top + 1.1}, Span{bar.text}, 1, true, true});
        lines << Tr::tr("%1: %2").arg(bar.name, bar.text);
    }
    drawing.lines.append({{{middle, pitch}, {middle, top + pitch}}});
    drawing.lines.append({{{0, top}, {drawing.size.width(), top}}});
    return {{}, drawing, lines.join('\n')};
}

/// With all its rows, and then with ever fewer.
Panel shortening(const handout::Tabular &table) {
    Panel panel;
    for (const qsizetype most : {14, 14, 8, 4}) {
        handout::Tabular part = table;
        part.rows = table.rows.mid(0, most);
        panel.forms << TitledTable{
            most < table.rows.size()
                ? Tr::tr("%L1 of the %Ln row(s)", nullptr, static_cast<int>(table.rows.size())).arg(most)
                : QString(),
            part};
    }
    return panel;
}

} // namespace

QList<LazyStep> findingSteps(const Lesson &lesson) {
    const auto saying = [](const QString &text) { return [=] { return Step{say(text)}; }; };
    QList<LazyStep> steps{
        {"weights", Tr::tr("Weight of evidence"),
         saying(Tr::tr("A weight is the natural logarithm of a ratio. Weights add up, and the longest bar "
                       "has the most say."))},
        {"flips", Tr::tr("What would change the answer"),
         [content = lesson.content(), counts = lesson.counts(), derivation = lesson.derivation()] {
             return Step{flipsSummary(flipsOf(content, counts, derivation), derivation)};
         }}};
    if (!lesson.table().holdsProbabilities()) {
        steps.append(
            {"rules", Tr::tr("Under other rules"),
             saying(Tr::tr("These are the posteriors of the same case. The rules in use are marked."))});
        steps.append({.kind = "tools",
                      .title = Tr::tr("In other tools"),
                      .make = saying(Tr::tr("The same case under other programs’ usual settings. Any † marks "
                                            "one that would itself give other figures here.")),
                      .isExtra = true});
    }
    return steps;
}

QList<Panel> whatIfPanels(const StepPlayer &player, const Findings *findings) {
    const Lesson &lesson = player.lesson();
    const Derivation &derivation = lesson.derivation();
    const QString kind = player.kind();
    if (kind == u"weights") {
        const Weights weights = weightsOf(derivation);
        return {Panel{{weightsFigure(weightBars(weights, 12)), weightsFigure(weightBars(weights, 12)),
                       weightsFigure(weightBars(weights, 7))}}};
    }
    if (kind == u"product") {
        return player.withheld() > 0 ? QList<Panel>() : QList{ifRoom(chartPanel(posteriorChart(derivation)))};
    }
    if (kind == u"flips" && findings && !findings->flips.listed.isEmpty()) {
        return {shortening(flipsTable(findings->flips, lesson.content(), derivation))};
    }
    if ((kind == u"rules" || kind == u"tools") && findings) {
        QList<Alternative> shown = findings->comparison;
        shown.removeIf([&](const Alternative &each) {
            return (each.group == Alternative::Group::Tools) != (kind == u"tools");
        });
        return {shortening(comparisonTable(shown, derivation))};
    }
    return {};
}

} // namespace bayesboard::what_if
