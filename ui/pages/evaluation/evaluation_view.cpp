#include "ui/pages/evaluation/evaluation_view.h"

#include "model/base/tr.h"
#include "ui/pages/evaluation/plan_card.h"
#include "ui/pages/evaluation/results_panel.h"
#include "ui/widgets/case/estimates_menu.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include <QKeyEvent>
#include <QProgressBar>
#include <QPushButton>

namespace bayesboard {

EvaluationView::EvaluationView(EvaluationTopic &topic, Mode mode)
    : PageView(topic.player()), m_topic(topic), m_mode(mode), m_plan(new PlanCard(topic)),
      m_notices(new NoticeStrip(NoticeStrip::Tone::Notice, this)) {
    m_notices->setObjectName("evaluationNotices");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(cardSpacing());
    column->addWidget(m_plan);
    column->addWidget(m_notices);
    connect(&player(), &StepPlayer::lessonChanged, this, &EvaluationView::refresh);
    refresh();
}

QList<QWidget *> EvaluationView::panels() const {
    return QList<QWidget *>{m_plan} + (m_results ? m_results->panels() : QList{m_content});
}

void EvaluationView::fillMenus(const PageMenus &menus) {
    menus.lesson.addMenu(&m_plan->estimatesMenu());
}

void EvaluationView::startInRows() {
    if (m_results) {
        m_results->startInRows();
    }
}

void EvaluationView::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Escape) {
        m_topic.cancel();
    }
    PageView::keyPressEvent(event);
}

void EvaluationView::refresh() {
    const bool hadFocus = m_content && m_content->isAncestorOf(window()->focusWidget());
    const Review *review = m_topic.review().get();
    m_notices->setMessages(messagesOf(review ? review->evaluation.notices : Notices()));
    m_plan->setHidden(player().lesson().table().isGiven() || player().lesson().table().holdsProbabilities());
    m_results = review ? new ResultsPanel(m_topic, m_mode) : nullptr;
    if (m_results) {
        connect(m_results, &ResultsPanel::rowPicked, this, &EvaluationView::rowPicked);
    }
    setFocusProxy(nullptr);
    if (QWidget *old = std::exchange(m_content, m_results ? m_results : statusCard())) {
        // It may be in the middle of the click that led here.
        old->hide();
        old->deleteLater();
    }
    static_cast<QVBoxLayout *>(layout())->addWidget(m_content, 1);
    m_content->show();
    setFocusProxy(m_content);
    if (hadFocus) {
        setFocus();
    }
}

QWidget *EvaluationView::statusCard() {
    using enum EvaluationTopic::State;
    const EvaluationTopic::State state = m_topic.state();
    auto *card = new Card;
    auto *column = &card->body();
    QLabel *status = plainLabel(plainText(player().sentence()), fonts::text(16), colours().ink);
    status->setObjectName("status");
    status->setWordWrap(true);
    status->setAlignment(Qt::AlignCenter);
    column->setSpacing(px(12));
    column->addStretch(2);
    column->addWidget(status);
    if (state == Running) {
        auto *bar = new QProgressBar;
        bar->setAccessibleName(status->text());
        bar->setTextVisible(false);
        bar->setFixedSize(px(320), px(10));
        connect(&m_topic, &EvaluationTopic::progressed, bar, &QProgressBar::setValue);
        column->addWidget(bar, 0, Qt::AlignHCenter);
    }
    if (state != Due && !m_plan->isHidden()) {
        auto *button = new QPushButton(state == Running ? Tr::tr("Cancel") : Tr::tr("Test Again"));
        connect(button, &QPushButton::clicked, this,
                [this, state] { state == Running ? m_topic.cancel() : m_topic.setPlan(m_topic.plan()); });
        column->addWidget(button, 0, Qt::AlignHCenter);
        card->setFocusProxy(button);
    }
    column->addStretch(3);
    return card;
}

} // namespace bayesboard
