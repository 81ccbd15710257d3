#include "ui/widgets/practice/practice_card.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/action_button.h"
#include "ui/widgets/common/keys.h"
#include "ui/widgets/common/spoken.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace bayesboard {

PracticeCard::PracticeCard(Topic &topic, QWidget *parent)
    : Card(Tr::tr("Fill in the blanks"), parent), m_practice(topic.practice()), m_board(new BoardView),
      m_prompt(sentenceLabel("prompt", fonts::text(16), 1)), m_answering(new QWidget),
      m_quantity(plainLabel({}, fonts::maths(17), colours().ink)), m_number(new QLineEdit),
      m_choice(new QComboBox), m_hint(new QPushButton),
      m_again(new QPushButton(topic.canVary() ? Tr::tr("&Another Case") : Tr::tr("Start over"))),
      m_feedback(sentenceLabel("feedback", fonts::text(15), 3)) {
    m_board->setFocusPolicy(Qt::TabFocus);
    addToTitleLine(m_again);
    m_answering->setLayout(answerLine());
    body().addWidget(m_board, 1);
    body().addWidget(m_prompt);
    body().addWidget(m_answering);
    body().addWidget(m_feedback);

    connect(&m_practice, &PracticeSession::changed, this, &PracticeCard::refresh);
    connect(&topic.player(), &StepPlayer::lessonChanged, m_number, &QLineEdit::clear);
    connect(m_board, &BoardView::blankClicked, this, [this](const QString &key) {
        m_practice.select(key);
        focusAnswer();
    });
    connect(m_board, &BoardView::stepRequested, &m_practice, &PracticeSession::skip);
    connect(m_board, &BoardView::hovered, &topic.player(), &StepPlayer::hover);
    connect(m_hint, &QPushButton::clicked, this, [this] {
        m_practice.takeHint();
        focusAnswer();
    });
    connect(m_again, &QPushButton::clicked, this, [this, &topic] {
        topic.canVary() ? topic.vary() : m_practice.restart();
        focusAnswer();
    });
    refresh();
}

QLayout *PracticeCard::answerLine() {
    m_number->setObjectName("answer");
    m_number->setAccessibleName(Tr::tr("Your answer"));
    m_number->setPlaceholderText(Tr::tr("A number or a calculation"));
    m_number->setFont(fonts::cell());
    m_number->setMinimumWidth(px(120));
    m_number->setMaximumWidth(px(320));
    m_choice->setObjectName("decision");
    m_choice->setAccessibleName(Tr::tr("Your answer"));
    m_choice->setPlaceholderText(Tr::tr("Choose…"));
    m_choice->setMinimumWidth(px(170));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_choice->setMaximumWidth(px(420));
    m_quantity->setMinimumWidth(1);
    auto *checking = new QPushButton(Tr::tr("Check"));
    checking->setFocusPolicy(Qt::TabFocus);
    makeProminent(*checking);
    connect(checking, &QPushButton::clicked, this, &PracticeCard::check);

    auto *line = new QHBoxLayout;
    line->setContentsMargins(0, px(2), 0, px(2));
    line->setSpacing(px(6));
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_quantity, m_number, m_choice, checking, m_hint}) {
        line->addWidget(widget, widget == m_number ? 1 : 0);
    }
    line->addStretch();
    return line;
}

void PracticeCard::focusAnswer() {
    focusProxy()->setFocus(focusProxy() == m_number ? Qt::OtherFocusReason : Qt::TabFocusReason);
    m_number->selectAll();
}

void PracticeCard::keyPressEvent(QKeyEvent *event) {
    const int key = event->key();
    if (isEnterKey(key)) {
        check();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_practice.skip(key == Qt::Key_Up ? -1 : 1);
        focusAnswer();
    } else {
        Card::keyPressEvent(event);
    }
}

void PracticeCard::check() {
    if (m_choice->isVisible()) {
        m_practice.choose(m_choice->currentIndex());
    } else {
        m_practice.answer(m_number->text());
    }
    focusAnswer();
}

void PracticeCard::refresh() {
    const Blank *blank = m_practice.blank();
    const bool hadFocus = isAncestorOf(window()->focusWidget()) && !m_board->hasFocus();
    setSubtitle(m_practice.blankCount() == 0
                    ? QString()
                    : Tr::tr("%1 of %2 done").arg(m_practice.filledCount()).arg(m_practice.blankCount()));
    setTitle(blank ? m_practice.title() : Tr::tr("Fill in the blanks"));
    m_board->showStep(m_practice.board());
    m_prompt->setText("<b>" + richText(m_practice.prompt()) + "</b>");
    m_answering->setVisible(blank != nullptr);
    m_again->setEnabled(m_practice.blankCount() > 0);
    if (blank) {
        showBlank(*blank);
    } else {
        setFocusProxy(m_again->isEnabled() ? static_cast<QWidget *>(m_again) : m_board);
    }
    showFeedback();

    const std::pair asked(blank ? blank->name : QString(), m_practice.filledCount());
    if (std::exchange(m_asked, asked) != asked) {
        m_number->clear();
        if (hadFocus) {
            focusAnswer();
        }
    }
}

void PracticeCard::showBlank(const Blank &blank) {
    const QStringList choices = m_practice.choices();
    m_quantity->setText(shortened(plainText(blank.quantity), 50) + " =");
    m_quantity->setHidden(plainText(blank.quantity).isEmpty());
    m_number->setVisible(choices.isEmpty());
    m_choice->setHidden(choices.isEmpty());
    m_choice->clear();
    m_choice->addItems(choices);
    setFocusProxy(choices.isEmpty() ? static_cast<QWidget *>(m_number) : m_choice);
    const QStringList hints{Tr::tr("H&int"), Tr::tr("L&ight the Rows"), Tr::tr("Another H&int"),
                            Tr::tr("G&ive the Answer")};
    m_hint->setText(hints.at(static_cast<int>(m_practice.nextHint())));
}

void PracticeCard::showFeedback() {
    using enum Marking::Result;
    const Marking &marking = m_practice.feedback();
    QString mark;
    if (const bool right = marking.result == Right; right || marking.result == Wrong) {
        mark = QString("<b style='color:%1'>%2</b> ")
                   .arg((right ? colours().success : colours().problem).name(), right ? "✓" : "✗");
    }
    m_feedback->setText(mark + richText(marking.remark));
    // A screen reader also hears what is asked next.
    announce(*m_feedback, plainText(marking.remark) + ' ' + plainText(m_practice.prompt()));
}

} // namespace bayesboard
