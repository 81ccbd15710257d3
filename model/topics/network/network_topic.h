#pragma once

#include "model/base/background_task.h"
#include "model/explain/solution/topic.h"
#include "model/inference/network/dependence.h"
#include "model/inference/network/joint_counts.h"
#include "model/topics/network/beliefs.h"
#include "model/topics/network/diagram.h"
#include "model/topics/network/network_answer.h"
#include "model/topics/network/separation_text.h"

namespace bayesboard {

/// The topic of the Network page: elimination, and all else that the page shows of the lesson's network.
class NetworkTopic : public Topic {
    Q_OBJECT

public:
    enum class Inspector { Table, Rows, Dependence, Separation };

    explicit NetworkTopic(Lesson &lesson) : Topic(lesson) {}

    const Query &query() const { return *m_query; }
    const Diagram &diagram() const { return m_diagram; }
    // Each is null until it has been worked out.
    const NetworkAnswer *answer() const { return m_answer.result().get(); }
    const Beliefs *beliefs() const { return m_beliefs.result().get(); }
    /// Sought only while its panel shows.
    const BackgroundTask<Dependence> &dependence() const { return m_dependence; }

    /// Not while practising, nor before the room has worked it out.
    bool showsAnswer() const { return player().mayShow("normalise"); }
    /// Empty while they are being worked out or kept back.
    QList<Belief> shownBeliefs(int node) const;

    bool isWorking() const { return m_answer.isRunning() || m_beliefs.isRunning(); }
    void cancel();
    void wait() override;

    /// The node whose table shows: the asked one until another is chosen. Absent only without nodes.
    std::optional<int> selected() const;
    void select(const QString &name);
    /// The node that the selected one is tested against for separation.
    std::optional<int> partner() const;
    void setPartner(const QString &name);
    Inspector panel() const { return m_panel; }
    bool offers(Inspector panel) const;
    void showPanel(Inspector panel);
    /// While its panel shows.
    const std::optional<SeparationAccount> &separation() const { return m_separation; }

    QList<Panel> panels() const override;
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
    QString m_partner;
    Inspector m_panel = Inspector::Table;
    std::optional<SeparationAccount> m_separation;
};

} // namespace bayesboard
