#include "ui/pages/present_page.h"

#include "ui/board/board_card.h"
#include "ui/case/case_card.h"
#include "ui/charts/chart_card.h"
#include "ui/table/training_card.h"
#include "ui/table/training_view.h"
#include "ui/theme/fonts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace bayesboard {

qreal presentationZoom(QSize screen) {
    constexpr qreal smallestAtFullHd = 22;

    return std::max(0.5, std::min(screen.width() / 1920.0, screen.height() / 1080.0) * smallestAtFullHd /
                             fonts::backRowSmallest);
}

PresentPage::PresentPage(Walkthrough &walkthrough, Preferences &preferences)
    : WorkingPage(walkthrough), m_preferences(preferences),
      m_charts(chartCards(walkthrough, preferences.scoreScale, Qt::Horizontal)), m_left(new QVBoxLayout),
      m_right(new QVBoxLayout) {
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    layout->addLayout(m_left);
    layout->addLayout(m_right, 1);
    m_left->addWidget(&training(), 1);
    m_right->addWidget(&newCase());
    m_right->addWidget(&board(), 1);
    m_right->addWidget(m_charts);
    connect(&newCase(), &CaseCard::valueChosen, &board(), qOverload<>(&QWidget::setFocus));
    qApp->installEventFilter(this);
}

void PresentPage::arrange() {
    const int tableWidth = std::clamp(training().fullWidth(), width() * 3 / 10, width() * 45 / 100);
    training().setFixedWidth(tableWidth);
    // A short table leaves room for the charts, and the board then has the whole height.
    int stacked = 0;
    int tallest = 0;
    for (const Card *card : m_charts->findChildren<Card *>()) {
        if (!card->isHidden()) {
            stacked += card->sizeHint().height() + px(15) + cardSpacing();
            tallest = std::max(tallest, card->sizeHint().height());
        }
    }
    const int roomAboveCharts = height() - stacked;
    const bool chartsLeft = training().fitRows(height()) <= roomAboveCharts;
    if (QBoxLayout *column = chartsLeft ? m_left : m_right; column->indexOf(m_charts) < 0) {
        (chartsLeft ? m_right : m_left)->removeWidget(m_charts);
        column->addWidget(m_charts);
        qobject_cast<QBoxLayout *>(m_charts->layout())
            ->setDirection(chartsLeft ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }
    m_charts->setMaximumWidth(chartsLeft ? tableWidth : QWIDGETSIZE_MAX);
    m_charts->setFixedHeight(chartsLeft ? stacked - cardSpacing() : tallest);
}

bool PresentPage::eventFilter(QObject *watched, QEvent *event) {
    const auto *widget = qobject_cast<QWidget *>(watched);
    const QEvent::Type type = event->type();
    if (!widget || (type != QEvent::KeyPress && type != QEvent::ShortcutOverride) ||
        QApplication::activeModalWidget()) {
        return false;
    }
    const QWidget *popup = QApplication::activePopupWidget();
    if (widget->window() != window() && !popup) {
        return false;
    }
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool pages = press->key() == Qt::Key_PageUp || press->key() == Qt::Key_PageDown;
    if (type == QEvent::ShortcutOverride) {
        // So that the key arrives below, and not at a menu's action.
        event->setAccepted(pages);
        return event->isAccepted();
    }
    return !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && (pages || !popup) &&
           takeKey(press->key());
}

bool PresentPage::takeKey(int key) {
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        while (QWidget *popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        training().view().finishEditing();
        board().setFocus();
        return takeBoardKey(key);
    }
    const QWidget *focused = window()->focusWidget();
    if (!training().isAncestorOf(focused) && !newCase().isAncestorOf(focused)) {
        return takeBoardKey(key);
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        // Later, so that a cell's editor first commits or cancels.
        QMetaObject::invokeMethod(&board(), qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    }
    return false;
}

bool PresentPage::takeBoardKey(int key) {
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        walkthrough().next();
        break;
    case Qt::Key_PageUp:
    case Qt::Key_Backspace:
        walkthrough().goTo(walkthrough().index() - 1);
        break;
    case Qt::Key_A:
        m_preferences.askFirst = !m_preferences.askFirst;
        walkthrough().setAsking(m_preferences.askFirst);
        break;
    case Qt::Key_Escape:
        emit leaveRequested();
        break;
    default:
        return false;
    }
    return true;
}

} // namespace bayesboard
