#include "model/network/network_recital.h"

#include "model/core/tr.h"
#include "model/network/inference_script.h"

namespace bayesboard {

NetworkRecital::NetworkRecital(Lesson &lesson, QObject *parent)
    : Recital(lesson, Opening::AtLastStep, parent), m_answer([this] {
          showAnswer();
          emit viewChanged();
      }),
      m_beliefs([this] { emit viewChanged(); }), m_dependence([this] { emit viewChanged(); }) {}

bool NetworkRecital::showsAnswer() const {
    return !isRehearsing() && (!isAsking() || hasReached("normalise"));
}

QList<Belief> NetworkRecital::shownBeliefs(int node) const {
    const bool isKeptBack = (isRehearsing() || (node == query().asked && !showsAnswer())) &&
                            query().nodes[node].observed == unobserved;
    return beliefs() && !isKeptBack ? beliefs()->at(node) : QList<Belief>();
}

bool NetworkRecital::needsSmoothing() const {
    return query().isCounted && answer() && answer()->inference->outcome == Outcome::AllZero &&
           hasReached("product");
}

void NetworkRecital::cancel() {
    if (m_beliefs.isRunning()) {
        m_beliefs.cancel();
    }
    if (m_answer.isRunning()) {
        m_answer.cancel();
        perform({}, Tr::tr("The calculation was cancelled. Any change starts it again."));
    }
    emit viewChanged();
}

void NetworkRecital::await() {
    m_answer.await();
    m_beliefs.await();
    m_dependence.await();
}

std::optional<int> NetworkRecital::selected() const {
    const auto index = static_cast<int>(query().names().indexOf(m_selected));
    return query().nodes.isEmpty() ? std::nullopt : std::optional(index < 0 ? query().asked : index);
}

void NetworkRecital::select(const QString &name) {
    m_selected = name;
    refreshView();
}

std::optional<int> NetworkRecital::partner() const {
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

void NetworkRecital::setPartner(const QString &name) {
    m_partner = name;
    showPanel(Panel::Separation);
}

void NetworkRecital::showPanel(Panel panel) {
    m_panel = panel;
    refreshView();
}

void NetworkRecital::rewrite(Change change) {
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
    m_answer.start([question](Effort &effort) { return answerTo(question, effort); });
    m_beliefs.start([query = m_query](Effort &effort) { return beliefsOf(*query, effort); });
    m_diagram = diagramOf(query(), content.network.places);
    refreshView();
    showAnswer();
}

void NetworkRecital::showAnswer() {
    if (answer()) {
        perform(inferenceScript(answer()->inference));
    } else {
        perform({}, m_answer.isRunning() ? Tr::tr("Working out the exact fractions…") : m_answer.refusal());
    }
}

void NetworkRecital::refreshView() {
    if (!query().isCounted && (m_panel == Panel::Rows || m_panel == Panel::Dependence)) {
        m_panel = Panel::Table;
    }
    m_separation.reset();
    if (const std::optional<int> first = selected(), second = partner();
        first && second && m_panel == Panel::Separation) {
        m_separation = accountOfSeparation(query(), *first, *second);
    }
    if (m_panel == Panel::Dependence && m_pairedTable != lesson().table()) {
        m_pairedTable = lesson().table();
        m_dependence.start([table = lesson().table(), counts = lesson().counts()](Effort &effort) {
            return dependenceOf(table, counts, effort);
        });
    }
    emit viewChanged();
}

} // namespace bayesboard
