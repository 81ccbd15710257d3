#include "ui/widgets/board/board_card.h"

#include "model/base/tr.h"
#include "model/lesson/case_edits.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/board/step_controls.h"
#include "ui/widgets/common/action_button.h"
#include "ui/widgets/common/help_page.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

namespace bayesboard {

BoardCard::BoardCard(StepPlayer &player, QWidget *parent)
    : Card({}, parent), m_player(player),
      m_title(plainLabel({}, fonts::text(18, QFont::Bold), colours().ink)),
      m_terms(new QPushButton(Tr::tr("Terms"))), m_view(new BoardView),
      m_sentence(sentenceLabel("sentence", fonts::text(15), 3)),
      m_remedy(new QPushButton(Tr::tr("Use Laplace smoothing"))), m_controls(new StepControls(player)) {
    m_title->setObjectName("stepTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_remedy->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_view);

    auto *words = new QHBoxLayout;
    words->addWidget(m_sentence, 1);
    words->addWidget(m_remedy, 0, Qt::AlignTop);

    m_terms->setFlat(true);
    m_terms->setFocusPolicy(Qt::TabFocus);
    m_terms->setToolTip(Tr::tr("What the terms of this step mean"));
    makeCompact(*m_terms);
    connect(m_terms, &QPushButton::clicked, this, [this] {
        showHelpPage(*window(), Tr::tr("Glossary"), tableOfTerms({}, termsOfStep(m_player)), 420);
    });
    auto *titleLine = new QHBoxLayout;
    titleLine->addWidget(m_title, 1);
    titleLine->addWidget(m_terms);
    body().addLayout(titleLine);
    body().addWidget(m_view, 1);
    body().addLayout(words);
    body().addStretch();
    body().addWidget(m_controls);

    connect(&player, &StepPlayer::stepped, this, &BoardCard::showStep);
    connect(&player, &StepPlayer::lessonChanged, this, &BoardCard::showChange);
    connect(&player, &StepPlayer::pointedChanged, this, &BoardCard::showPointed);
    connect(m_view, &BoardView::factorOpened, this, &BoardCard::factorOpened);
    connect(m_view, &BoardView::hovered, &player, &StepPlayer::hover);
    connect(m_view, &BoardView::traced, &player, &StepPlayer::trace);
    connect(m_view, &BoardView::focused, &player, &StepPlayer::focus);
    connect(m_view, &BoardView::stepRequested, this,
            [this](int direction) { direction > 0 ? m_player.next() : m_player.goTo(m_player.index() - 1); });
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        m_view->setFocus();
        m_player.lesson().attempt(edits::setSmoothing(Smoothing::usual(ZeroRule::Laplace)));
    });
    showStep();
}

QList<QAction *> BoardCard::stepActions() const {
    return m_controls->actions();
}

void BoardCard::showStep() {
    showWords();
    m_view->showStep(m_player.board());
}

void BoardCard::showChange(Change change) {
    if (change == Change::Replaced) {
        showStep();
    } else {
        showWords();
        m_view->showEdit(m_player.board());
    }
}

void BoardCard::showPointed() {
    const std::optional<RowCondition> pointed = m_player.pointed();
    m_view->setPointed(pointed);
    m_view->setTraced(m_player.traced());
    if (pointed && !m_view->underMouse()) {
        m_view->reveal(*pointed);
    }
}

void BoardCard::showWords() {

    const bool empty = m_player.stepCount() == 0;
    const Sentence sentence = m_player.sentence();
    m_title->setText(empty ? Tr::tr("Nothing to work out yet") : m_player.titleAt(m_player.index()));
    m_sentence->setText(richText(sentence));
    //: A step's number, the number of steps, its title and its sentence, for a screen reader
    announce(*m_view, Tr::tr("Step %1 of %2: %3. %4")
                          .arg(QString::number(m_player.index() + 1), QString::number(m_player.stepCount()),
                               m_title->text(), plainText(sentence)));
    m_view->setHidden(empty);
    m_terms->setHidden(empty);
    m_remedy->setVisible(m_player.needsSmoothing());
}

} // namespace bayesboard
