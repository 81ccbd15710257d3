#include "ui/why/answer_cards.h"

#include "model/core/tr.h"
#include "ui/charts/bar_chart.h"
#include "ui/charts/weights_chart.h"
#include "ui/common/user_text.h"
#include "ui/theme/fonts.h"

namespace bayesboard {

WeightsCard::WeightsCard(Walkthrough &walkthrough) : Card(Tr::tr("Weight of evidence")) {
    setSubtitle(Tr::tr("the natural logarithm of each ratio"));
    auto *chart = new WeightsChart;
    QLabel *summary = sentenceLabel("weightsSummary", fonts::text(), 2);
    body().addWidget(chart, 1);
    body().addWidget(summary);
    const auto refresh = [=, &walkthrough] {
        const Derivation &derivation = walkthrough.lesson().derivation();
        const why::Weights weights = why::weightsOf(derivation);
        chart->setWeights(weights);
        summary->setText(richText(why::weightsSummary(derivation, weights)));
    };
    connect(&walkthrough, &Walkthrough::lessonChanged, this, refresh);
    refresh();
}

ResultCard::ResultCard(Walkthrough &walkthrough, Concept quantity, Scale scale)
    : Card(quantity == Concept::Score ? Tr::tr("Score") : Tr::tr("Posterior")) {
    auto *chart = new BarChart;
    chart->setObjectName(quantity == Concept::Score ? "scoreChart" : "posteriorChart");
    chart->setAccessibleName(accessibleName());
    body().setContentsMargins(px(14), px(6), px(14), px(4));
    body().addWidget(chart, 1);
    explainTitle(quantity);
    const auto refresh = [=, &walkthrough] {
        const Derivation &derivation = walkthrough.lesson().derivation();
        Standings standings{.epsilon = derivation.smoothing.strength};
        for (const ClassWorking &working : derivation.classes) {
            standings.classes.append({working.label, working.score});
        }
        chart->setBars(quantity == Concept::Score ? scoreBars(standings, scale) : posteriorBars(standings),
                       BarChart::Motion::Jump);
    };
    connect(&walkthrough, &Walkthrough::lessonChanged, this, refresh);
    refresh();
}

} // namespace bayesboard
