#include "ui/pages/network/question_card.h"

#include "model/base/tr.h"
#include "model/lesson/query_edits.h"
#include "ui/pages/network/order_dialog.h"
#include "ui/pages/network/variable_box.h"
#include "ui/widgets/case/estimates_menu.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include <QLabel>
#include <QPushButton>

namespace bayesboard {

QuestionCard::QuestionCard(NetworkTopic &topic)
    : m_topic(topic), m_asked(new VariableBox(Tr::tr("Ask about"))),
      m_clear(new QPushButton(Tr::tr("Clear evidence"))), m_order(new QPushButton(Tr::tr("Order…"))),
      m_cancel(new QPushButton(Tr::tr("Cancel"))), m_estimates(new EstimatesMenu(topic.lesson(), this)),
      m_ruleName(plainLabel(Tr::tr("Zero counts"), fonts::caption(), colours().quiet)),
      m_rule(menuButton(m_estimates)), m_notices(new NoticeStrip(NoticeStrip::Tone::Notice)) {
    m_asked->setObjectName("asked");
    m_rule->setAccessibleName(Tr::tr("Zero counts"));

    m_order->setToolTip(Tr::tr("The order of elimination"));
    m_notices->setObjectName("notices");
    auto *row = new QHBoxLayout;
    row->setSpacing(px(8));
    row->addWidget(plainLabel(m_asked->accessibleName(), fonts::heading(), colours().ink));
    m_asked->setMinimumWidth(px(70));
    row->addWidget(m_asked, 1);
    row->addStretch();
    for (QPushButton *button : {m_cancel, m_clear, m_order, m_rule}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    row->insertWidget(row->indexOf(m_rule), m_ruleName);
    body().setSpacing(px(8));
    body().addLayout(row);
    body().addWidget(m_notices);
    setFocusProxy(m_asked);

    Lesson &lesson = topic.lesson();
    connect(m_asked, &VariableBox::chosen, this, [this, &lesson](const QString &name) {
        lesson.attempt(edits::ask(name));
        refresh();
    });
    connect(m_clear, &QPushButton::clicked, this, [&lesson] { lesson.attempt(edits::clearEvidence()); });
    connect(m_order, &QPushButton::clicked, this, [this] { askEliminationOrder(m_topic, *this); });
    connect(m_cancel, &QPushButton::clicked, &topic, &NetworkTopic::cancel);
    connect(&topic, &NetworkTopic::viewChanged, this, &QuestionCard::refresh);
    refresh();
}

QMenu &QuestionCard::estimatesMenu() const {
    return *m_estimates;
}

void QuestionCard::resizeEvent(QResizeEvent *event) {
    Card::resizeEvent(event);
    showRuleName();
}

void QuestionCard::showRuleName() {
    m_ruleName->setVisible(!m_rule->isHidden() && width() >= px(640));
}

void QuestionCard::refresh() {
    const Query &query = m_topic.query();
    const NetworkAnswer *answer = m_topic.answer();
    m_asked->showVariables(query.names(), query.nodes.isEmpty() ? std::nullopt : std::optional(query.asked));
    m_clear->setEnabled(query.hasEvidence());
    const bool hasChoice =
        query.problem.isEmpty() && (!answer || query.keepsAll || answer->inference->plan.hidden.size() > 1 ||
                                    !answer->inference->plan.dropped.isEmpty());
    m_order->setVisible(hasChoice && !m_topic.isWorking());
    m_cancel->setVisible(m_topic.isWorking());
    m_rule->setVisible(query.isCounted && !m_topic.lesson().table().holdsProbabilities());
    showRuleName();
    m_rule->setText(m_estimates->summary());
    m_notices->setMessages(messagesOf(query.notices));
}

} // namespace bayesboard
