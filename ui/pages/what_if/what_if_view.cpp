#include "ui/pages/what_if/what_if_view.h"

#include "model/base/tr.h"
#include "ui/pages/what_if/answer_cards.h"
#include "ui/pages/what_if/finding_cards.h"
#include "ui/pages/what_if/sliders_card.h"
#include "ui/widgets/board/board_card.h"
#include "ui/widgets/case/case_card.h"
#include "ui/widgets/table/training_card.h"
#include "ui/widgets/theme/fonts.h"

#include <QAction>
#include <QCheckBox>
#include <QKeyEvent>

namespace bayesboard {
WhatIfView::WhatIfView(what_if::WhatIfTopic &topic, Scale scoreScale, bool &showsBoard)
    : CasePageView(topic), m_showsBoard(showsBoard), m_sliders(new SlidersCard(player())),
      m_results(stackedCards(QBoxLayout::LeftToRight,
                             {{new ResultCard(player(), Concept::Score, scoreScale), 1},
                              {new ResultCard(player(), Concept::Posterior, scoreScale), 1}})) {

    m_flips = new FlipsCard(topic);
    m_comparison = new ComparisonCard(topic);
    training().hide();

    QWidget *left = stackedCards(QBoxLayout::TopToBottom,
                                 {{new WeightsCard(player()), 1}, {m_sliders, 0}, {m_results, 0}});
    QWidget *right = stackedCards(QBoxLayout::TopToBottom, {{m_flips, 1}, {m_comparison, 0}, {&board(), 1}});
    left->setMinimumWidth(px(440));
    right->setMinimumWidth(px(400));
    auto *columns = new QHBoxLayout;
    columns->addWidget(left, 52);
    columns->addWidget(right, 48);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    layout->addWidget(&newCase());
    layout->addLayout(columns, 1);

    auto *boardSwitch = new QCheckBox(Tr::tr("Show the odds"));
    boardSwitch->setObjectName("showBoard");
    boardSwitch->setFont(fonts::text(13));
    boardSwitch->setFocusPolicy(Qt::TabFocus);
    boardSwitch->setChecked(showsBoard);
    m_sliders->addToTitleLine(boardSwitch);
    connect(boardSwitch, &QCheckBox::toggled, this, &WhatIfView::showBoard);
    // A step taken from the menu or a clicker would otherwise go unseen.
    connect(&player(), &StepPlayer::stepped, boardSwitch, [=] { boardSwitch->setChecked(true); });
    setFocusProxy(nullptr);
    showBoard(showsBoard);
}

QList<QWidget *> WhatIfView::panels() const {
    QList<QWidget *> shown{&newCase(), m_sliders, m_flips, m_comparison, &board()};
    shown.removeIf([](const QWidget *panel) { return panel->isHidden(); });
    return shown;
}

void WhatIfView::arrange() {
    showBoard(m_showsBoard);
    m_results->setMaximumHeight(std::max(px(110), height() * 22 / 100));
}

void WhatIfView::showBoard(bool shown) {
    m_showsBoard = shown;
    m_flips->setHidden(shown);
    m_comparison->setHidden(shown || player().lesson().table().holdsProbabilities());
    board().setHidden(!shown);
}

} // namespace bayesboard
