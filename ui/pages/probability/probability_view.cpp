#include "ui/pages/probability/probability_view.h"

#include "model/base/tr.h"
#include "ui/pages/probability/events_card.h"
#include "ui/pages/probability/figure_view.h"
#include "ui/widgets/table/training_card.h"

#include "model/lesson/two_way.h"
#include "ui/widgets/common/tab_row.h"
#include "ui/widgets/table/given_card.h"
#include <QBoxLayout>

namespace bayesboard {

ProbabilityView::ProbabilityView(ProbabilityTopic &topic, Mode mode)
    : BoardPageView(topic, mode), m_topic(topic), m_events(new EventsCard(topic)),
      m_twoWay(new TwoWayCard(player())),
      m_story(topic.lesson().table().isGiven() ? &training() : new GivenCard(player())),
      m_figureTabs(new TabRow({Tr::tr("Tree"), Tr::tr("Area"), Tr::tr("Crowd"), Tr::tr("Sequence")})) {
    for (auto &[card, view] : m_cards) {
        card = new Card(Tr::tr("Probability"));
        view = new FigureView;
        card->body().addWidget(view, 1);
    }
    m_figureTabs->setObjectName("figureTabs");
    m_cards.front().first->addToTitleLine(m_figureTabs);
    m_figures =
        stackedCards(QBoxLayout::LeftToRight, {{m_cards.front().first, 4}, {m_cards.back().first, 3}});
    QList<std::pair<QWidget *, int>> tables{{&training(), 1}};
    for (TableCard *card : {m_twoWay, m_story}) {
        if (card != &training()) {
            tables.append({card, 1});
            connect(card, &TableCard::tablePasted, this, &PageView::tablePasted);
        }
    }
    m_left = stackedCards(QBoxLayout::TopToBottom,
                          {{stackedCards(QBoxLayout::TopToBottom, tables), 1}, {m_figures, 1}});
    for (EntryCard *card :
         mode == Mode::Practise ? m_left->findChildren<EntryCard *>() : QList<EntryCard *>()) {
        card->lock();
    }
    connect(m_figureTabs, &TabRow::chosen, this, [this](int tab) {
        m_topic.chooseFigure(static_cast<StoryFigure>(tab));
        showFigures();
    });
    QWidget *right = stackedCards(QBoxLayout::TopToBottom, {{m_events, 0}, {&work(), 1}});
    m_left->setMinimumWidth(px(330));
    right->setMinimumWidth(px(510));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    layout->addWidget(m_left, 43);
    layout->addWidget(right, 57);

    connect(&topic.player(), &StepPlayer::lessonChanged, this, &ProbabilityView::showFigures);
    connect(&topic.player(), &StepPlayer::stepped, this, &ProbabilityView::showFigures);
    showFigures();
}

QList<QWidget *> ProbabilityView::panels() const {
    return {&shownTable(), m_events, &work()};
}

void ProbabilityView::arrange() {
    const bool sharesRoom = !m_figures->isHidden();
    const int most = sharesRoom ? height() * 68 / 100 : height();
    const int table = std::clamp(shownTable().fitRows(most),
                                 height() * (qobject_cast<TrainingCard *>(&shownTable()) ? 4 : 2) / 10, most);

    static_cast<QBoxLayout *>(m_left->layout())->setStretch(0, table);
    static_cast<QBoxLayout *>(m_left->layout())->setStretch(1, std::max(0, height() - cardSpacing() - table));
}

TableCard &ProbabilityView::shownTable() const {
    if (m_topic.panel() == ProbabilityPanel::BayesRule) {
        return *m_story;
    }
    return twoWayOf(m_topic.lesson().table()) ? *m_twoWay : training();
}

void ProbabilityView::showFigures() {
    for (TableCard *card : {&training(), m_twoWay, m_story}) {
        card->setVisible(card == &shownTable());
    }
    QList<handout::Figure> figures = m_topic.figures();
    if (figures.size() > 1 && &shownTable() == m_twoWay) {
        figures.removeFirst(); // it would be the same table again
    }
    m_figures->setHidden(figures.isEmpty());
    m_cards.back().first->setVisible(figures.size() > 1);
    for (qsizetype place = 0; place < figures.size(); ++place) {
        m_cards.at(place).first->setTitle(figures[place].title);
        m_cards.at(place).second->setFigure(figures[place]);
    }
    const QList<StoryFigure> offered = m_topic.offeredFigures();
    m_figureTabs->setVisible(offered.size() > 1);
    m_figureTabs->setCurrent(static_cast<int>(m_topic.chosenFigure()));
    for (const StoryFigure figure : {StoryFigure::Area, StoryFigure::Crowd, StoryFigure::Sequence}) {
        m_figureTabs->setOffered(static_cast<int>(figure), offered.contains(figure));
    }
}

} // namespace bayesboard
