#pragma once

#include "model/topics/network/network_topic.h"
#include "ui/widgets/common/card.h"

class QMenu;
class QPushButton;

namespace bayesboard {

class EstimatesMenu;
class NoticeStrip;
class VariableBox;

/// What the network is asked, and how it is to be worked out.
class QuestionCard : public Card {
    Q_OBJECT

public:
    explicit QuestionCard(NetworkTopic &topic);

    QMenu &estimatesMenu() const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Only where there is room.
    void showRuleName();
    void refresh();

    NetworkTopic &m_topic;
    VariableBox *m_asked;
    QPushButton *m_clear;
    QPushButton *m_order;
    QPushButton *m_cancel;
    EstimatesMenu *m_estimates;
    QLabel *m_ruleName;
    QPushButton *m_rule;
    NoticeStrip *m_notices;
};

} // namespace bayesboard
