#include "ui/widgets/board/step_controls.h"

#include "model/base/tr.h"
#include "ui/widgets/board/step_strip.h"
#include "ui/widgets/common/action_button.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

namespace bayesboard {

StepControls::StepControls(StepPlayer &player, QWidget *parent)
    : QWidget(parent), m_player(player), m_back(addCommand(Tr::tr("Back"), {Qt::Key_Left, Qt::Key_PageUp},
                                                           [this] { m_player.goTo(m_player.index() - 1); })),
      m_next(addCommand(Tr::tr("Next"), {Qt::Key_Right, Qt::Key_PageDown}, [this] { m_player.next(); })),
      m_play(addCommand({}, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                        [this] { m_player.setPlaying(!m_player.isPlaying()); })),
      m_showAll(
          addCommand(Tr::tr("Show all"), {Qt::Key_End}, [this] { m_player.goTo(m_player.stepCount() - 1); })),
      m_startOver(addCommand(Tr::tr("Start over"), {Qt::Key_Home}, [this] { m_player.goTo(0); })),
      m_position(plainLabel({}, fonts::text(13), colours().quiet)) {
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(px(6));
    for (QAction *action : actions()) {
        QToolButton *button = actionButton(action);
        button->setMinimumWidth(std::max(px(56), button->sizeHint().width()));
        layout->addWidget(button);

        if (action == m_next) {
            makeProminent(*button);
        }
    }
    layout->addWidget(new StepStrip(player));
    layout->addWidget(m_position);
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    connect(&player, &StepPlayer::lessonChanged, this, &StepControls::refresh);
    connect(&player, &StepPlayer::stepped, this, &StepControls::refresh);
    connect(&player, &StepPlayer::playingChanged, this, &StepControls::refresh);
    refresh();
}

QAction *StepControls::addCommand(const QString &text, const QList<QKeySequence> &keys,
                                  const std::function<void()> &run) {
    QAction *action = addAction(text);
    action->setShortcuts(keys);
    action->setToolTip(keys.first().toString(QKeySequence::NativeText));
    connect(action, &QAction::triggered, this, run);
    return action;
}

void StepControls::refresh() {
    const int count = m_player.stepCount();
    const bool started = count > 0 && m_player.index() > 0;
    const bool unfinished = count > 0 && !m_player.atEnd();
    m_back->setEnabled(started);
    m_startOver->setEnabled(started);
    m_next->setEnabled(unfinished);
    m_showAll->setEnabled(unfinished);
    m_play->setEnabled(count > 0);
    m_play->setText(m_player.isPlaying() ? Tr::tr("Pause") : Tr::tr("Play"));

    const QString pattern = Tr::tr("Step %1 of %2");
    const QString position = count == 0 ? QString() : pattern.arg(m_player.index() + 1).arg(count);
    m_position->setText(position);
    m_position->setMinimumWidth(
        std::max(m_position->sizeHint().width(),
                 m_position->fontMetrics().horizontalAdvance(pattern.arg(count).arg(count)) + 2));
}

} // namespace bayesboard
