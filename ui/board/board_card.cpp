#include "ui/board/board_card.h"

#include "model/core/tr.h"
#include "model/lesson/case_edits.h"
#include "model/working/board_contents.h"
#include "model/working/narration.h"
#include "ui/board/board_view.h"
#include "ui/board/step_controls.h"
#include "ui/common/user_text.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

namespace bayesboard {

BoardCard::BoardCard(Walkthrough &walkthrough, QWidget *parent)
    : Card({}, parent), m_walkthrough(walkthrough),
      m_title(plainLabel({}, fonts::text(18, QFont::Bold), colours().ink)), m_view(new BoardView),
      m_sentence(new QLabel), m_remedy(new QPushButton(Tr::tr("Use Laplace smoothing"))),
      m_controls(new StepControls(walkthrough)) {
    m_title->setObjectName("stepTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sentence->setObjectName("sentence");
    m_sentence->setTextFormat(Qt::RichText);
    m_sentence->setWordWrap(true);
    m_sentence->setFont(fonts::text(15));
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    // Room for the usual sentence, so that the board keeps its size from step to step.
    m_sentence->setMinimumSize(1, 3 * m_sentence->fontMetrics().lineSpacing() + 2);
    m_remedy->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_view);

    auto *words = new QHBoxLayout;
    words->addWidget(m_sentence, 1);
    words->addWidget(m_remedy, 0, Qt::AlignTop);
    body().addWidget(m_title);
    body().addWidget(m_view, 1);
    body().addLayout(words);
    body().addStretch();
    body().addWidget(m_controls);

    connect(&walkthrough, &Walkthrough::stepped, this, &BoardCard::showStep);
    connect(&walkthrough, &Walkthrough::lessonChanged, this, &BoardCard::showChange);
    connect(&walkthrough, &Walkthrough::pointedChanged, this, &BoardCard::showPointed);
    connect(m_view, &BoardView::hovered, &walkthrough, &Walkthrough::hover);
    connect(m_view, &BoardView::focused, &walkthrough, &Walkthrough::focus);
    connect(m_view, &BoardView::stepRequested, this,
            [this](int direction) { m_walkthrough.goTo(m_walkthrough.index() + direction); });
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        m_view->setFocus();
        m_walkthrough.lesson().attempt(edits::setSmoothing(Smoothing::usual(ZeroRule::Laplace)));
    });
    showStep();
}

QList<QAction *> BoardCard::stepActions() const {
    return m_controls->actions();
}

void BoardCard::showStep() {
    showWords();
    m_view->showStep(currentBoard());
}

void BoardCard::showChange(Change change) {
    if (change == Change::Replaced) {
        showStep();
    } else {
        showWords();
        m_view->showEdit(currentBoard());
    }
}

void BoardCard::showPointed() {
    const std::optional<Source> pointed = m_walkthrough.pointed();
    m_view->setPointed(pointed);
    if (pointed && !m_view->underMouse()) {
        m_view->reveal(*pointed);
    }
}

void BoardCard::showWords() {
    const Lesson &lesson = m_walkthrough.lesson();
    const bool empty = m_walkthrough.stepCount() == 0;
    const Sentence sentence =
        empty ? Sentence{{emptyTableAdvice(lesson.table())}} : m_walkthrough.step().sentence;
    m_title->setText(empty ? Tr::tr("Nothing to work out yet") : m_walkthrough.step().title);
    m_sentence->setText(richText(sentence));
    m_view->setAccessibleDescription(plainText(sentence));
    m_view->setHidden(empty);
    m_remedy->setVisible(lesson.derivation().outcome == Outcome::AllZero &&
                         m_walkthrough.hasReached(StepKind::Product));
}

Board BoardCard::currentBoard() const {
    return boardAt(m_walkthrough.lesson().derivation(), m_walkthrough.index());
}

} // namespace bayesboard
