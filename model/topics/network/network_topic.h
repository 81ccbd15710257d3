#pragma once

#include "model/base/background_task.h"
#include "model/explain/solution/topic.h"
#include "model/inference/network/dependence.h"
#include "model/inference/network/joint_counts.h"
#include "model/io/origin.h"
#include "model/topics/network/graph/beliefs.h"
#include "model/topics/network/graph/diagram.h"
#include "model/topics/network/network_answer.h"

namespace bayesboard {

/// The topic of the Network page: the lesson's method, and all else that the page shows of the lesson's
/// network.
class NetworkTopic : public Topic {
    Q_OBJECT

public:
    enum class Inspector { Table, Pictures, Rows, Dependence };

    explicit NetworkTopic(Lesson &lesson);

    const Query &query() const { return *m_query; }
    /// As it is shown.
    const Diagram &diagram() const { return showsNamesOnly() ? m_namesDiagram : m_diagram; }
    /// Of every node in the full diagram.
    QMap<QString, QPointF> places() const { return m_diagram.places(query()); }
    /// Until it is chosen, that is so for a large network that nobody has arranged.
    bool showsNamesOnly() const;
    void showNamesOnly(bool namesOnly);
    // Each is null until it has been worked out.
    const NetworkAnswer *answer() const { return m_answer.result().get(); }
    const Beliefs *beliefs() const { return m_beliefs.result().get(); }
    /// Sought only while its panel shows.
    const BackgroundTask<Dependence> &dependence() const { return m_dependence; }

    /// Only at the last step, and neither while practising nor before the room has worked it out.
    bool showsAnswer() const { return !player().isConcealed() && player().atEnd(); }
    /// Of the current step, or of the one that is being practised.
    Highlights highlights() const;
    /// What the current step works from, with the sources of the number pointed at marked.
    QList<Panel> pictures() const;
    /// Empty while they are being worked out or kept back.
    QList<Belief> shownBeliefs(int node) const;

    bool isWorking() const { return m_answer.isRunning() || m_beliefs.isRunning() || m_reading.isRunning(); }
    /// Reads the table in the background, and counts the network's tables in it. The lesson tells of a
    /// refusal.
    void fitTo(const Origin &origin);
    void cancel();
    void wait() override;
    bool isSolving() const override { return m_reading.isRunning() || m_answer.isRunning(); }

    /// The node whose table shows: until one is chosen, the asked one or that which is being drawn. Absent
    /// only without nodes.
    std::optional<int> selected() const;
    void select(const QString &name);

    Inspector panel() const { return m_panel; }
    bool offers(Inspector panel) const;
    void showPanel(Inspector panel);

    QList<Panel> panels() const override;
    ProblemSource problems(Variation variation) const override;
    std::optional<handout::Chart> answerChart() const override;

signals:
    /// Anything but the steps has changed.
    void viewChanged();
    /// Nodes have moved, and nothing else has changed.
    void rearranged();

private:
    void solve(Change change) override;
    void showAnswer();
    void refreshView();
    /// Null if there is none.
    const NetworkStep *shownStep() const;
    /// Turns the inspector to a step's pictures, and back when there are none.
    void followStep();

    std::shared_ptr<const Query> m_query = std::make_shared<Query>();
    /// What the query was made from.
    LessonContent m_content;
    JointCountCache m_jointCounts;
    Diagram m_diagram;
    BackgroundTask<NetworkAnswer> m_answer;
    BackgroundTask<Beliefs> m_beliefs;
    BackgroundTask<Dependence> m_dependence;
    std::optional<Table> m_pairedTable;
    QString m_selected;
    std::optional<bool> m_namesOnly;
    Diagram m_namesDiagram;
    BackgroundTask<OpenedSource> m_reading;
    Inspector m_panel = Inspector::Table;
};

} // namespace bayesboard
