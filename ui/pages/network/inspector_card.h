#pragma once

#include "model/topics/network/network_topic.h"
#include "ui/widgets/common/card.h"

class QMenu;

namespace bayesboard {

class EstimatesMenu;

/// Under the graph, one at a time: a node's table, the training rows, the dependent pairs, separation.
class InspectorCard : public Card {
    Q_OBJECT

public:
    InspectorCard(NetworkTopic &topic, Card &rows);

    QMenu &estimatesMenu() const;

private:
    EstimatesMenu *m_estimates = nullptr;
};

} // namespace bayesboard
