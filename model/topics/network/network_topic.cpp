#include "model/topics/network/network_topic.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/slides/table_panels.h"
#include "model/topics/network/network_solution.h"
#include "model/topics/network/room_graph.h"

namespace bayesboard {

QList<Belief> NetworkTopic::shownBeliefs(int node) const {
    const bool isKeptBack = (player().isConcealed() || (node == query().asked && !showsAnswer())) &&
                            query().nodes[node].observed == unobserved;
    return beliefs() && !isKeptBack ? beliefs()->at(node) : QList<Belief>();
}

QList<Panel> NetworkTopic::panels() const {
    const StepName step = player().name();
    if (step.kind == u"normalise") {
        const std::optional<handout::Chart> chart = player().withheld() == 0 ? answerChart() : std::nullopt;
        return chart ? QList{ifRoom(chartPanel(*chart))} : QList<Panel>();
    }
    const std::optional<handout::Figure> graph = roomGraph(query(), step.subject);
    return graph ? QList{Panel{{*graph}, step.kind == u"question"}} : QList<Panel>();
}

std::optional<handout::Chart> NetworkTopic::answerChart() const {
    if (!answer()) {
        return std::nullopt;
    }
    return handout::Chart{shortened(query().nodes[query().asked].name),
                          posteriorBars(classScoresOf(*answer()->inference))};
}

void NetworkTopic::cancel() {
    if (m_beliefs.isRunning()) {
        m_beliefs.cancel();
    }
    if (m_answer.isRunning()) {
        m_answer.cancel();
        setSolution({.advice = Tr::tr("The calculation was cancelled. Any change starts it again.")});
    }
    emit viewChanged();
}

void NetworkTopic::wait() {
    m_answer.wait();
    m_beliefs.wait();
    m_dependence.wait();
}

std::optional<int> NetworkTopic::selected() const {
    const auto index = static_cast<int>(query().names().indexOf(m_selected));
    return query().nodes.isEmpty() ? std::nullopt : std::optional(index < 0 ? query().asked : index);
}

void NetworkTopic::select(const QString &name) {
    m_selected = name;
    refreshView();
}

std::optional<int> NetworkTopic::partner() const {
    // Until one is chosen, the first that no arc joins to the selected node, or else any other.
    const std::optional<int> first = selected();
    const QList<Node> &nodes = query().nodes;
    std::optional<int> best;
    int bestRank = 0;
    for (int node = 0; first && node < nodes.size(); ++node) {
        const bool isJoined = nodes[node].parents.contains(*first) || nodes[*first].parents.contains(node);
        const int rank = nodes[node].name == m_partner ? 3 : 1 + static_cast<int>(!isJoined);
        if (node != *first && rank > bestRank) {
            bestRank = rank;
            best = node;
        }
    }
    return best;
}

void NetworkTopic::setPartner(const QString &name) {
    m_partner = name;
    showPanel(Inspector::Separation);
}

bool NetworkTopic::offers(Inspector panel) const {
    if (panel == Inspector::Dependence) {
        return query().isCounted && !lesson().table().isGiven();
    }
    return panel != Inspector::Rows || query().isCounted;
}

void NetworkTopic::showPanel(Inspector panel) {
    m_panel = panel;
    refreshView();
}

void NetworkTopic::solve(Change change) {
    const LessonContent &content = lesson().content();
    const bool moved =
        std::exchange(m_content.network.places, content.network.places) != content.network.places;
    if (change == Change::Replaced) {
        m_selected.clear();
        m_partner.clear();
    }
    if (change == Change::Edited && moved && m_content == content) {
        m_diagram = diagramOf(query(), content.network.places);
        emit rearranged();
        return;
    }
    m_content = content;
    const NetworkQuestion question =
        questionOf(content, lesson().counts(), lesson().derivation(), &m_jointCounts);
    m_query = std::make_shared<Query>(question.query);
    m_diagram = diagramOf(query(), content.network.places);
    // Until both have started, the views are told of neither.
    const auto started = std::make_shared<bool>(false);
    m_answer.start(
        TaskLength::Unknown,
        [question](const Progress &progress) {
            WorkBudget budget(progress);
            return answerTo(question, budget);
        },
        [this, started] {
            if (*started) {
                showAnswer();
                emit viewChanged();
            }
        });
    m_beliefs.start(
        TaskLength::Unknown,
        [query = m_query](const Progress &progress) {
            WorkBudget budget(progress);
            return beliefsOf(*query, budget);
        },
        [this, started] {
            if (*started) {
                emit viewChanged();
            }
        });
    *started = true;
    refreshView();
    showAnswer();
}

void NetworkTopic::showAnswer() {
    if (answer()) {
        setSolution(networkSolution(lesson(), *answer()));
    } else {
        setSolution({.advice = m_answer.isRunning() ? Tr::tr("Working out the exact fractions…")
                                                    : m_answer.problem()});
    }
}

void NetworkTopic::refreshView() {
    if (!offers(m_panel)) {
        m_panel = Inspector::Table;
    }
    m_separation.reset();
    if (const std::optional<int> first = selected(), second = partner();
        first && second && m_panel == Inspector::Separation) {
        m_separation = accountOfSeparation(query(), *first, *second);
    }
    if (m_panel == Inspector::Dependence && m_pairedTable != lesson().table()) {
        m_pairedTable = lesson().table();
        m_dependence.start(
            TaskLength::Unknown,
            [table = lesson().table(), counts = lesson().counts()](const Progress &progress) {
                WorkBudget budget(progress);
                return dependenceOf(table, counts, budget);
            },
            [this] { emit viewChanged(); });
    }
    emit viewChanged();
}

} // namespace bayesboard
