#include "model/topics/network/network_topic.h"

#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/slides/table_panels.h"
#include "model/io/fit_table.h"
#include "model/lesson/structure_edits.h"
#include "model/topics/network/graph/room_graph.h"
#include "model/topics/network/network_solution.h"

namespace bayesboard {

NetworkTopic::NetworkTopic(Lesson &lesson) : Topic(lesson) {
    connect(&player(), &StepPlayer::stepped, this, &NetworkTopic::followStep);
    connect(&practice(), &PracticeSession::changed, this, [this] {
        if (player().isConcealed()) {
            emit viewChanged();
        }
    });
}

bool NetworkTopic::showsNamesOnly() const {
    constexpr int mostWithStates = 12;
    return m_namesOnly.value_or(query().nodes.size() > mostWithStates && query().hasOwnGraph &&
                                m_content.network.places.isEmpty());
}

void NetworkTopic::showNamesOnly(bool namesOnly) {
    m_namesOnly = namesOnly;
    m_namesDiagram = namesDiagramOf(query());
    emit rearranged();
    emit viewChanged();
}

Highlights NetworkTopic::highlights() const {
    const NetworkStep *step = shownStep();
    return step && step->highlights ? step->highlights(!player().isConcealed() && player().withheld() == 0)
                                    : Highlights();
}

QList<Panel> NetworkTopic::pictures() const {
    const NetworkStep *step = shownStep();
    const bool isKeptBack =
        player().isConcealed() || (player().index() + 1 == player().stepCount() && !showsAnswer());
    return step && step->pictures && !isKeptBack ? step->pictures(player().traced()) : QList<Panel>();
}

QList<Belief> NetworkTopic::shownBeliefs(int node) const {
    const bool isAhead = query().asked.contains(node) && !needsNoNumbers(query().method) && !showsAnswer();
    const bool isKeptBack = (player().isConcealed() || isAhead || query().method == Method::Scopes) &&
                            query().nodes[node].observed == unobserved;
    return beliefs() && !isKeptBack ? beliefs()->at(node) : QList<Belief>();
}

QList<Panel> NetworkTopic::panels() const {
    const NetworkStep *step = shownStep();
    if (step && step->step.kind == u"normalise") {
        const std::optional<handout::Chart> chart = showsAnswer() ? answerChart() : std::nullopt;
        return chart ? QList{ifRoom(chartPanel(*chart))} : QList<Panel>();
    }
    // A room has no use for tables that the board repeats, nor for a figure that it cannot read.
    constexpr QSizeF largest(45, 25);
    QList<Panel> shown = pictures();
    shown.removeIf([&](const Panel &panel) {
        const auto *figure = std::get_if<handout::Figure>(&panel.forms.first());
        return !figure || figure->drawing.size.boundedTo(largest) != figure->drawing.size;
    });
    if (const std::optional<handout::Figure> graph = roomGraph(query(), highlights());
        graph && shown.isEmpty()) {
        shown << Panel{{*graph}, step && step->needsGraph};
    }
    return shown;
}

std::optional<handout::Chart> NetworkTopic::answerChart() const {
    return answer() ? answer()->working.chart : std::nullopt;
}

void NetworkTopic::fitTo(const Origin &origin) {
    m_reading.start(
        TaskLength::Long,
        [origin, network = m_content.network.own.value_or(Network())](const Progress &progress) {
            return readRowsFor(network, origin, progress);
        },
        [this] {
            if (!m_reading.result()) {
                emit lesson().refused(m_reading.problem());
            } else if (const OpenedSource source = *m_reading.result();
                       lesson().attempt(edits::fitTo(source.content.table))) {
                emit lesson().noticed(messagesOf(source.notices));
            }
            emit viewChanged();
        });
    emit viewChanged();
}

void NetworkTopic::cancel() {
    m_reading.cancel();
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
    m_reading.wait();
    m_answer.wait();
    m_beliefs.wait();
    m_dependence.wait();
}

std::optional<int> NetworkTopic::selected() const {
    const auto index = static_cast<int>(query().names().indexOf(m_selected));
    return query().nodes.isEmpty() ? std::nullopt
                                   : std::optional(index >= 0 ? index
                                                   : isSampler(query().method)
                                                       ? highlights().inHand.value(0, query().asked.value(0))
                                                       : query().asked.value(0));
}

void NetworkTopic::select(const QString &name) {
    m_selected = name;
    showPanel(m_panel == Inspector::Pictures ? Inspector::Table : m_panel);
}

bool NetworkTopic::offers(Inspector panel) const {
    if (panel == Inspector::Dependence) {
        return query().isCounted && !query().hasOwnGraph && !lesson().table().isGiven();
    }
    if (panel == Inspector::Pictures) {
        return !pictures().isEmpty();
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
        m_namesOnly.reset();
        m_reading.cancel();
    }
    if (change == Change::Edited && moved && m_content == content) {
        m_diagram = diagramOf(query(), content.network.places);
        emit rearranged();
        return;
    }
    const bool isAnotherMethod =
        m_content.network.method != content.network.method || change == Change::Replaced;
    m_content = content;
    const NetworkQuestion question =
        questionOf(content, lesson().counts(), lesson().derivation(), &m_jointCounts);
    m_query = std::make_shared<Query>(question.query);
    m_diagram = diagramOf(query(), content.network.places);
    m_namesDiagram = showsNamesOnly() ? namesDiagramOf(query()) : Diagram();
    if (isAnotherMethod) {
        player().forgetPlace();
        m_panel = m_panel == Inspector::Table ? Inspector::Pictures : m_panel;
    }
    const TaskLength length =
        query().nodes.size() > limits::variables ? TaskLength::Long : TaskLength::Unknown;
    // Until both have started, the views are told of neither.
    const auto started = std::make_shared<bool>(false);
    m_answer.start(
        length,
        [question](const Progress &progress) {
            WorkBudget budget(progress);
            return answerTo(question, budget);
        },
        [this, started] {
            if (*started) {
                showAnswer();
            }
        });
    m_beliefs.start(
        length,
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
    showAnswer();
}

void NetworkTopic::showAnswer() {
    if (answer()) {
        setSolution(networkSolution(lesson(), *answer()));
    } else {
        setSolution({.advice = m_answer.isRunning()
                                   ? (isSampler(query().method) ? Tr::tr("Drawing the samples…")
                                                                : Tr::tr("Working out the exact fractions…"))
                                   : m_answer.problem()});
    }
    refreshView();
}

void NetworkTopic::refreshView() {
    if (!offers(m_panel) && (m_panel != Inspector::Pictures || !m_answer.isRunning())) {
        m_panel = Inspector::Table;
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

const NetworkStep *NetworkTopic::shownStep() const {
    const int index = player().isConcealed() ? practice().stepIndex() : player().index();
    return answer() && index >= 0 && index < answer()->working.steps.size() ? &answer()->working.steps[index]
                                                                            : nullptr;
}

void NetworkTopic::followStep() {
    if (m_panel == Inspector::Table || m_panel == Inspector::Pictures) {
        showPanel(Inspector::Pictures);
    }
}

} // namespace bayesboard
