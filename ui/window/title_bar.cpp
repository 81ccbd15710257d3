#include "ui/window/title_bar.h"

#include "model/core/tr.h"
#include "ui/common/action_button.h"
#include "ui/common/card.h"
#include "ui/common/grid_header.h"
#include "ui/common/user_text.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

#include <QPainter>
#include <QPushButton>

namespace bayesboard {

TitleBar::TitleBar(QWidget *parent)
    : QWidget(parent), m_buttons(new QHBoxLayout), m_name(new QPushButton),
      m_modified(plainLabel(Tr::tr("edited"), fonts::text(13), colours().quiet)) {
    m_name->setObjectName("lessonName");
    m_name->setFlat(true);
    m_name->setFont(fonts::text(15, QFont::Bold));
    m_name->setFocusPolicy(Qt::TabFocus);
    m_name->setToolTip(Tr::tr("Edit the title and the note"));
    connect(m_name, &QPushButton::clicked, this, &TitleBar::nameClicked);

    m_buttons->setSpacing(px(6));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(px(10), px(2), px(10), px(7));
    layout->setSpacing(0);
    layout->addLayout(m_buttons);
    layout->addSpacing(px(16));
    layout->addWidget(m_name);
    layout->addWidget(m_modified);
    layout->addStretch();
}

void TitleBar::addButton(QAction *action) {
    action->setIconText(action->iconText().remove(u'…'));
    action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    m_buttons->addWidget(actionButton(action));
}

void TitleBar::addSymbolButton(QAction *action, const QString &symbol) {
    action->setIconText(symbol);
    QToolButton *button = actionButton(action);
    button->setFont(fonts::shapes(17));
    button->setFixedSize(px(36), px(30));
    m_buttons->addWidget(button);
}

void TitleBar::setName(const QString &name, bool modified) {
    m_name->setText(menuText(name));
    m_modified->setVisible(modified);
}

void TitleBar::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().paper);
    drawRuleUnder(painter, rect(), colours().rule);
}

} // namespace bayesboard
