#include "ui/shell/window/title_bar.h"

#include "model/base/tr.h"
#include "ui/widgets/common/action_button.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/grid_header.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include "model/base/names.h"
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <ranges>

namespace bayesboard {
namespace {

/// A menu's text without its access key, which in Chinese is a letter in brackets.
QString buttonText(QString menuText) {
    static const QRegularExpression marks(R"(\(&\w\)|[&…])");
    return menuText.remove(marks);
}

/// In a narrow window the lesson's name gives way, and loses its end rather than both ends.
class LessonNameButton : public QPushButton {
protected:
    void paintEvent(QPaintEvent *) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text = fontMetrics().elidedText(text(), Qt::ElideRight, width() - px(6), Qt::TextShowMnemonic);
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

} // namespace

TitleBar::TitleBar(QWidget *parent)
    : QWidget(parent), m_buttons(new QHBoxLayout), m_tabs(new QHBoxLayout), m_rightButtons(new QHBoxLayout),
      m_name(new LessonNameButton), m_state(plainLabel({}, fonts::text(13), colours().quiet)) {
    m_name->setObjectName("lessonName");
    m_name->setFlat(true);
    m_name->setFont(fonts::text(15, QFont::Bold));
    m_name->setFocusPolicy(Qt::TabFocus);
    m_name->setToolTip(Tr::tr("Edit the title and the note"));
    connect(m_name, &QPushButton::clicked, this, &TitleBar::nameClicked);

    m_buttons->setSpacing(px(6));
    m_rightButtons->setSpacing(px(6));
    m_name->setMinimumWidth(1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(px(10), px(2), px(10), px(7));
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(m_buttons);
    layout->addSpacing(px(16));
    layout->addWidget(m_name);
    layout->addWidget(m_state);
    m_state->setObjectName("fileState");
    layout->addStretch();
    layout->addSpacing(px(10));
    layout->addLayout(m_tabs);
    layout->addSpacing(px(28));
    layout->addLayout(m_rightButtons);
}

void TitleBar::addButton(QAction *action, Side side) {
    action->setIconText(buttonText(action->text()));
    action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    (side == Side::Left ? m_buttons : m_rightButtons)->addWidget(actionButton(action));
}

void TitleBar::addMenuButton(QMenu &menu, Side side) {
    QPushButton *button = menuButton(&menu);
    button->setText(buttonText(menu.title()));
    (side == Side::Left ? m_buttons : m_rightButtons)->addWidget(button);
}

void TitleBar::addTab(QAction *action, bool current) {
    action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    QToolButton *tab = actionButton(action);
    tab->setAutoRaise(true);
    tab->setFont(fonts::text(14, current ? QFont::Bold : QFont::Normal));
    m_tabs->addWidget(tab);
    m_currentTab = current ? tab : m_currentTab;
}

void TitleBar::addSymbolButton(QAction *action, const QString &symbol) {
    action->setIconText(symbol);
    QToolButton *button = actionButton(action);
    button->setAccessibleName(buttonText(action->text()));
    button->setFont(fonts::shapes(17));
    button->setFixedSize(px(36), px(30));
    m_buttons->addWidget(button);
}

void TitleBar::setName(const QString &name, const QString &file, bool modified) {
    m_name->setText(menuText(name));
    const QString state =
        QString(shortened(file, 24) + "  " + (modified ? Tr::tr("edited") : QString())).trimmed();
    if (state != m_state->text()) {
        m_state->setText(state);
        fit();
    }
}

QSize TitleBar::minimumSizeHint() const {
    return {0, sizeHint().height()};
}

void TitleBar::resizeEvent(QResizeEvent *) {
    fit();
}

void TitleBar::fit() {
    QList<QWidget *> buttons;
    for (const QHBoxLayout *row : {m_buttons, m_rightButtons}) {
        for (int place = 0; place < row->count(); ++place) {
            buttons << row->itemAt(place)->widget();
        }
    }
    // Every button has a menu entry too, so in a narrow or zoomed window the buttons make room: first the
    // file's name, which the window's title has too, then Undo and Redo, then those that open something. Save
    // and those at the right go last.
    constexpr int opening = 3;
    const QList<QWidget *> order = QList<QWidget *>{m_state} + buttons.mid(opening + 1, 2) +
                                   buttons.first(opening) + buttons.mid(opening + 3, 1) +
                                   buttons.mid(opening, 1) + buttons.mid(opening + 4);
    int needed = px(160); // the margins, and the start of the name
    for (int place = 0; place < m_tabs->count(); ++place) {
        needed += m_tabs->itemAt(place)->widget()->sizeHint().width();
    }
    for (QWidget *widget : order | std::views::reverse) {
        needed += std::min(widget->sizeHint().width(), widget->maximumWidth()) + px(6);
        widget->setHidden(needed > width());
    }
}

void TitleBar::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().paper);
    drawRuleUnder(painter, rect(), colours().rule);
    if (m_currentTab) {
        painter.fillRect(m_currentTab->x() + px(6), height() - px(3), m_currentTab->width() - px(12), px(3),
                         colours().ink);
    }
}

} // namespace bayesboard
