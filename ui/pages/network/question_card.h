#pragma once

#include "model/topics/network/network_topic.h"
#include "ui/widgets/common/card.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace bayesboard {

class NoticeStrip;
class VariableBox;

/// What the network is asked, and how it is to be worked out.
class QuestionCard : public Card {
    Q_OBJECT

public:
    explicit QuestionCard(NetworkTopic &topic);

private:
    QStringList askedNames() const;
    /// Puts another variable in this place of the question.
    void replaceAsked(qsizetype place, const QString &name);
    void fillOthers(QMenu &menu);
    void askSamples();
    void refresh();

    NetworkTopic &m_topic;
    QComboBox *m_method;
    VariableBox *m_asked;
    /// The second variable of a test of separation.
    VariableBox *m_partner;
    /// Further variables, for a joint posterior.
    QPushButton *m_others;
    QPushButton *m_order;
    QPushButton *m_samples;
    QPushButton *m_cancel;
    NoticeStrip *m_notices;
};

} // namespace bayesboard
