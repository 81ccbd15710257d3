#include "ui/pages/network/network_view.h"

#include "model/base/tr.h"
#include "ui/pages/network/graph_card.h"
#include "ui/pages/network/inspector_card.h"
#include "ui/pages/network/question_card.h"
#include "ui/widgets/charts/bar_chart.h"
#include "ui/widgets/common/dividers.h"
#include "ui/widgets/table/training_card.h"

#include "ui/pages/network/network_menu.h"
#include <QMenu>
#include <QSplitter>

namespace bayesboard {

NetworkView::NetworkView(NetworkTopic &topic, Mode mode, Preferences &preferences)
    : BoardPageView(topic, mode), m_topic(topic), m_preferences(preferences), m_graph(new GraphCard(topic)),
      m_inspector(new InspectorCard(topic, training())), m_question(new QuestionCard(topic)),
      m_left(divided(preferences, "graph", Qt::Vertical, m_graph, m_inspector)) {
    QList<std::pair<QWidget *, int>> cards;
    for (const QString &title : {Tr::tr("With the arcs"), Tr::tr("Naive Bayes")}) {
        auto *card = new Card(title);
        BarChart *chart = m_charts.at(cards.size()) = new BarChart;
        chart->setObjectName(cards.isEmpty() ? "networkChart" : "naiveChart");
        chart->setAccessibleName(title);
        card->body().addWidget(chart);
        cards.append({card, 1});
    }
    m_comparison = stackedCards(QBoxLayout::LeftToRight, cards);
    QWidget *right =
        stackedCards(QBoxLayout::TopToBottom, {{m_question, 0}, {&work(), 1}, {m_comparison, 0}});
    right->setMinimumWidth(px(500));
    QSplitter *columns = divided(preferences, "network", Qt::Horizontal, m_left, right);
    suggestSizes(preferences, *columns, {5000, 5000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columns);

    connect(&topic.player(), &StepPlayer::lessonChanged, this, &NetworkView::showComparison);
    connect(&topic.player(), &StepPlayer::stepped, this, &NetworkView::showComparison);
    connect(&m_graph->menu().enlargeAction(), &QAction::toggled, this, [this, right](bool isLarge) {
        right->setHidden(isLarge);
        m_inspector->setHidden(isLarge);
        m_graph->setFocus();
    });
    connect(&topic, &NetworkTopic::viewChanged, this, &NetworkView::arrange);
    showComparison();
}

QList<QWidget *> NetworkView::panels() const {
    return m_inspector->isHidden() ? QList<QWidget *>{m_graph}
                                   : QList<QWidget *>{m_graph, m_inspector, m_question, &work()};
}

void NetworkView::fillMenus(const PageMenus &menus) {
    BoardPageView::fillMenus(menus);
    menus.bar.addMenu(&m_graph->menu());
    menus.lesson.addMenu(&m_inspector->estimatesMenu());
}

void NetworkView::arrange() {
    const Method method = m_topic.query().method;
    const int inspector =
        isSampler(method) ? std::max(px(250), height() * 4 / 10) : std::max(px(222), height() * 34 / 100);
    suggestSizes(m_preferences, *m_left, {height() - cardSpacing() - inspector, inspector});
    m_comparison->setMaximumHeight(std::max(px(125), height() * 18 / 100));
}

void NetworkView::showComparison() {
    const NetworkAnswer *answer = m_topic.answer();
    const bool compares = answer && answer->naive && answer->working.chart && m_topic.showsAnswer();
    m_comparison->setVisible(compares);
    if (compares) {
        m_charts[0]->setBars(answer->working.chart.value_or(handout::Chart()).bars, BarChart::Motion::Jump);
        m_charts[1]->setBars(answer->naive.value_or(handout::Chart()).bars, BarChart::Motion::Jump);
    }
}

} // namespace bayesboard
