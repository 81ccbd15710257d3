#include "ui/pages/naive_bayes/chart_card.h"

#include "model/base/tr.h"
#include "ui/pages/naive_bayes/bell_card.h"

#include "ui/widgets/theme/fonts.h"
#include "ui/widgets/theme/look.h"

#include <QCheckBox>

namespace bayesboard {

ChartCard::ChartCard(NaiveBayesTopic &topic, Quantity quantity, Scale &scale, QWidget *parent)
    : Card(quantity == Quantity::Score ? Tr::tr("Score so far") : Tr::tr("Posterior so far"), parent),
      m_topic(topic), m_quantity(quantity), m_scale(scale), m_chart(new BarChart) {
    m_chart->setObjectName(quantity == Quantity::Score ? "scoreChart" : "posteriorChart");
    m_chart->setAccessibleName(accessibleName());
    body().setContentsMargins(px(14), px(6), px(14), px(4));
    body().addWidget(m_chart, 1);
    explainTitle(quantity == Quantity::Score ? Concept::Score : Concept::Posterior);
    if (quantity == Quantity::Score) {
        addScaleSwitch();
    }
    connect(&topic.player(), &StepPlayer::stepped, this, [this] { refresh(BarChart::Motion::Glide); });
    connect(&topic.player(), &StepPlayer::lessonChanged, this, [this] { refresh(BarChart::Motion::Jump); });
    connect(&topic.player(), &StepPlayer::pointedChanged, this, &ChartCard::showPointed);
    refresh(BarChart::Motion::Jump);
}

void ChartCard::addScaleSwitch() {
    auto *logScale = new QCheckBox(Tr::tr("log scale"));
    logScale->setFont(fonts::text(13));
    logScale->setFocusPolicy(Qt::TabFocus);
    logScale->setChecked(m_scale == Scale::Logarithmic);
    addToTitleLine(logScale);
    connect(logScale, &QCheckBox::toggled, this, [this](bool on) {
        m_scale = on ? Scale::Logarithmic : Scale::Linear;
        refresh(BarChart::Motion::Glide);
    });
}

void ChartCard::refresh(BarChart::Motion motion) {
    const ClassScores classScores =
        m_topic.classScores(m_quantity == Quantity::Score ? StepKind::Product : StepKind::Normalise);
    m_chart->setBars(m_quantity == Quantity::Score ? scoreBars(classScores, m_scale)
                                                   : posteriorBars(classScores),
                     isVisible() ? motion : BarChart::Motion::Jump);
    showPointed();
}

void ChartCard::showPointed() {
    const std::optional<RowCondition> pointed = m_topic.player().pointed();
    const Column &classes = m_topic.lesson().table().classColumn();
    m_chart->setPointed(pointed ? std::optional(classes.labels()[pointed->classCode].style) : std::nullopt);
}

QWidget *chartCards(NaiveBayesTopic &topic, Scale &scale, Qt::Orientation orientation, bool withCurves) {
    auto *cards = new QWidget;
    auto *layout = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, cards);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    if (withCurves) {
        layout->addWidget(new BellCard(topic.player(), cards), 1);
    }
    for (const auto quantity : {ChartCard::Quantity::Score, ChartCard::Quantity::Posterior}) {
        layout->addWidget(new ChartCard(topic, quantity, scale), 1);
    }
    return cards;
}

} // namespace bayesboard
