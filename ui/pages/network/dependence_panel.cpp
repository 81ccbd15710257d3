#include "ui/pages/network/dependence_panel.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/lesson/structure_edits.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/choice_list.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace bayesboard {

DependencePanel::DependencePanel(NetworkTopic &topic)
    : m_topic(topic), m_list(new ChoiceList("pairs")),
      m_status(plainLabel({}, fonts::text(13), colours().quiet)),
      m_tree(new QPushButton(Tr::tr("Use the Best Tree"))),
      m_naive(new QPushButton(Tr::tr("Back to Naive"))) {
    m_list->setAccessibleName(Tr::tr("Dependence"));
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop);
    m_tree->setToolTip(Tr::tr("Tree-augmented naive Bayes: one more parent at most for each attribute"));
    auto *side = new QVBoxLayout;
    side->addWidget(m_tree);
    side->addWidget(m_naive);
    side->addWidget(m_status, 1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(px(14));
    row->addWidget(m_list, 2);
    row->addLayout(side, 1);
    setFocusProxy(m_list);

    Lesson &lesson = topic.lesson();
    connect(m_list, &ChoiceList::chosen, this, [this, &lesson](int place) {
        const std::optional<Arc> arc = arcOf(m_shown.pairs[place]);
        lesson.attempt(arc ? edits::removeArc(*arc) : edits::addArc(m_shown.pairs[place].columns));
    });
    connect(m_tree, &QPushButton::clicked, this,
            [this, &lesson] { lesson.attempt(edits::setArcs(m_shown.bestTree)); });
    connect(m_naive, &QPushButton::clicked, this, [&lesson] { lesson.attempt(edits::setArcs({})); });
    connect(&topic, &NetworkTopic::viewChanged, this, &DependencePanel::refresh);
    refresh();
}

void DependencePanel::refresh() {
    constexpr int mostPairs = 100;
    if (m_topic.panel() != NetworkTopic::Inspector::Dependence) {
        return;
    }
    const BackgroundTask<Dependence> &search = m_topic.dependence();
    m_shown = search.result() ? *search.result() : Dependence();
    QList<ChoiceRow> choices;
    for (const DependentPair &pair : m_shown.pairs.mid(0, mostPairs)) {
        const std::optional<Arc> arc = arcOf(pair);
        const auto [first, second] = arc.value_or(pair.columns);
        choices.append({.cells = {{{shortened(first, 28) + (arc ? " → " : " – ") + shortened(second, 28)}},
                                  {{pair.text}}},
                        .inUse = arc.has_value()});
    }
    m_list->setChoices({{{Tr::tr("Dependence given the class")}}, {{Tr::tr("bits")}}}, choices);
    m_tree->setEnabled(!m_shown.bestTree.isEmpty());
    m_naive->setEnabled(m_topic.query().hasAddedArcs);
    if (!search.result()) {
        m_status->setText(search.isRunning() ? Tr::tr("Comparing the pairs…") : search.problem());
    } else {
        m_status->setText(choices.isEmpty()
                              ? Tr::tr("This needs two categories.")
                              : Tr::tr("Naive Bayes assumes 0 bits for every pair. Click one for its arc."));
    }
}

std::optional<Arc> DependencePanel::arcOf(const DependentPair &pair) const {
    for (const Arc &arc : {pair.columns, Arc{pair.columns.child, pair.columns.parent}}) {
        if (m_topic.lesson().content().network.arcs.contains(arc)) {
            return arc;
        }
    }
    return std::nullopt;
}

} // namespace bayesboard
