#pragma once

#include "model/topics/network/network_topic.h"
#include "ui/pages/network/network_menu.h"
#include "ui/widgets/common/card.h"

namespace bayesboard {

/// The graph with its zoom buttons and its menu, and the reason when an edit is refused.
class GraphCard : public Card {
    Q_OBJECT

public:
    explicit GraphCard(NetworkTopic &topic);

    NetworkMenu &menu() const { return *m_menu; }

private:
    NetworkMenu *m_menu = nullptr;
};

} // namespace bayesboard
