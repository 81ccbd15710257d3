#pragma once

#include "model/topics/network/network_topic.h"
#include "ui/shell/page/board_page_view.h"

#include "ui/widgets/common/preferences.h"
#include <array>

class QSplitter;

namespace bayesboard {

class BarChart;
class GraphCard;
class InspectorCard;
class QuestionCard;

/// The lesson after naive Bayes: the graph on the left, and on the right the question and the board.
class NetworkView : public BoardPageView {
    Q_OBJECT

public:
    NetworkView(NetworkTopic &topic, Mode mode, Preferences &preferences);

    QList<QWidget *> panels() const override;
    bool featuresTable() const override { return false; }
    void fillMenus(const PageMenus &menus) override;

private:
    void arrange() override;
    void showComparison();

    NetworkTopic &m_topic;
    Preferences &m_preferences;
    GraphCard *m_graph;
    InspectorCard *m_inspector;
    QuestionCard *m_question;
    QSplitter *m_left;
    /// The network's posterior, and the naive one.
    std::array<BarChart *, 2> m_charts{};
    QWidget *m_comparison;
};

} // namespace bayesboard
