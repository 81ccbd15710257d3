#include "ui/pages/evaluation/opened_row_view.h"

#include "model/base/tr.h"
#include "model/topics/evaluation/results.h"
#include "ui/pages/naive_bayes/naive_bayes_page.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/fonts.h"
#include <QKeyEvent>
#include <QPushButton>

namespace bayesboard {

OpenedRowView::OpenedRowView(const Review &review, Mode mode, Preferences &preferences)
    : PageView(review.opened->topic.player()), m_opened(review.opened),
      m_working(naiveBayesView(m_opened->topic, mode, preferences)) {
    auto *back = new QPushButton(Tr::tr("Back to the Results"));
    back->setFocusPolicy(Qt::TabFocus);
    back->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    connect(back, &QPushButton::clicked, this, &OpenedRowView::closed);
    QLabel *about = sentenceLabel("heldOut", fonts::text(15), 1);
    about->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto *problem = new NoticeStrip(NoticeStrip::Tone::Problem, this);

    auto *line = new QHBoxLayout;
    line->addWidget(back);
    line->addWidget(about, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    layout->addLayout(line);
    layout->addWidget(problem);
    layout->addWidget(m_working, 1);
    setFocusProxy(m_working);

    Lesson &lesson = m_opened->lesson;
    const auto tell = [this, about, problem,
                       heldOut = results::heldOutSentence(review.evaluation, m_opened->tested,
                                                          mode == Mode::Lesson)] {
        problem->hide();
        about->setText(richText(m_opened->lesson.content() == m_opened->content
                                    ? heldOut
                                    : say(Tr::tr("This copy has been changed, and is no longer the working "
                                                 "that was tested. The open lesson is as it was."))));
    };
    connect(&lesson, &Lesson::changed, this, tell);
    connect(&lesson, &Lesson::refused, problem,
            [problem](const QString &reason) { problem->setMessages({reason}); });
    tell();
    m_working->installEventFilter(this);
    m_working->findChild<BoardView *>()->installEventFilter(this); // which would keep Esc to itself
}

OpenedRowView::~OpenedRowView() {
    delete m_working; // before the copy that it shows
}

bool OpenedRowView::eventFilter(QObject *, QEvent *event) {
    const bool leaves =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape;
    if (leaves) {
        emit closed();
    }
    return leaves;
}

} // namespace bayesboard
