#include "ui/pages/working_page.h"

#include "ui/board/board_card.h"
#include "ui/case/case_card.h"
#include "ui/likelihood/vocabulary_dialog.h"
#include "ui/table/training_card.h"

#include <QApplication>
#include <QKeyEvent>

namespace bayesboard {

WorkingPage::WorkingPage(Walkthrough &walkthrough)
    : m_walkthrough(walkthrough), m_training(new TrainingCard(walkthrough, this)),
      m_case(new CaseCard(walkthrough, this)), m_board(new BoardCard(walkthrough, this)) {
    setFocusProxy(m_board);
    connect(m_board, &BoardCard::factorOpened, this, [this](const Source &source) {
        if (source.value == unknownCode && textColumns(m_walkthrough.lesson()).contains(source.column)) {
            VocabularyDialog::openOver(*this, m_walkthrough, source);
        }
    });
    connect(&walkthrough, &Walkthrough::lessonChanged, this, &WorkingPage::followChange);
}

void WorkingPage::focusNextPanel(int direction) {
    const QList<QWidget *> all = panels();
    const auto holder = std::ranges::find_if(
        all, [](const QWidget *panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype current = std::min(holder - all.begin(), all.size() - 1);
    all[(current + direction + all.size()) % all.size()]->setFocus(Qt::TabFocusReason);
}

QList<QWidget *> WorkingPage::panels() const {
    return {m_training, m_case, m_board};
}

void WorkingPage::resizeEvent(QResizeEvent *) {
    arrange();
}

void WorkingPage::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Escape) {
        m_board->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void WorkingPage::followChange(Change change) {
    // Once every card has followed the change too.
    QMetaObject::invokeMethod(this, &WorkingPage::arrange, Qt::QueuedConnection);
    if (change == Change::Replaced) {
        (m_walkthrough.stepCount() == 0 ? static_cast<QWidget *>(m_training) : m_board)->setFocus();
    }
}

} // namespace bayesboard
