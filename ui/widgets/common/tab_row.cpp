#include "ui/widgets/common/tab_row.h"

#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace bayesboard {

TabRow::TabRow(const QStringList &titles) : m_tabs(new QButtonGroup(this)) {
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, px(4));
    row->setSpacing(0);
    for (const QString &title : titles) {
        auto *tab = new QToolButton;
        tab->setText(title);
        tab->setAutoRaise(true);
        tab->setFocusPolicy(Qt::TabFocus);
        m_tabs->addButton(tab, row->count());
        row->addWidget(tab);
    }
    row->addStretch();
    connect(m_tabs, &QButtonGroup::idClicked, this, &TabRow::chosen);
    setCurrent(0);
}

void TabRow::setCurrent(int index) {
    m_current = index;
    for (QAbstractButton *tab : m_tabs->buttons()) {
        tab->setFont(fonts::text(14, m_tabs->id(tab) == index ? QFont::Bold : QFont::Normal));
    }
    update();
}

void TabRow::setTitle(int index, const QString &title) {
    m_tabs->button(index)->setText(title);
}

void TabRow::setOffered(int index, bool offered) {
    m_tabs->button(index)->setVisible(offered);
}

void TabRow::paintEvent(QPaintEvent *) {
    const QRect tab = m_tabs->button(m_current)->geometry();
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, colours().rule);
    painter.fillRect(tab.x() + px(6), height() - px(2), tab.width() - px(12), px(2), colours().ink);
}

} // namespace bayesboard
