#include "ui/window/naive_bayes_page.h"

#include "ui/board/board_card.h"
#include "ui/case/case_card.h"
#include "ui/charts/chart_card.h"
#include "ui/likelihood/likelihood_card.h"
#include "ui/table/training_card.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace bayesboard {
namespace {

constexpr int cardSpacing = 10;

QSplitter *splitterOf(Qt::Orientation orientation, QWidget *first, QWidget *second) {
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

} // namespace

NaiveBayesPage::NaiveBayesPage(Walkthrough &walkthrough, QWidget *parent)
    : QWidget(parent), m_walkthrough(walkthrough), m_training(new TrainingCard(walkthrough)),
      m_likelihoods(new LikelihoodCard(walkthrough)), m_case(new CaseCard(walkthrough)),
      m_board(new BoardCard(walkthrough)), m_charts(new QWidget),
      m_data(splitterOf(Qt::Vertical, m_training, m_likelihoods)),
      m_working(splitterOf(Qt::Vertical, m_board, m_charts)) {
    QSplitter *columns = splitterOf(Qt::Horizontal, m_data, assembleWorking());
    columns->setSizes({3900, 6100});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columns);
    setFocusProxy(m_board);

    connect(m_data, &QSplitter::splitterMoved, this, [this] { m_dataDragged = true; });
    connect(m_working, &QSplitter::splitterMoved, this, [this] { m_workingDragged = true; });
    connect(&walkthrough, &Walkthrough::lessonChanged, this, &NaiveBayesPage::followChange);
    followChange(Change::Replaced);
}

QWidget *NaiveBayesPage::assembleWorking() {
    auto *charts = new QHBoxLayout(m_charts);
    charts->setContentsMargins({});
    charts->setSpacing(cardSpacing);
    charts->addWidget(new ChartCard(m_walkthrough, ChartCard::Quantity::Score), 1);
    charts->addWidget(new ChartCard(m_walkthrough, ChartCard::Quantity::Posterior), 1);
    m_working->setStretchFactor(0, 1);

    auto *working = new QWidget;
    auto *layout = new QVBoxLayout(working);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing);
    layout->addWidget(m_case);
    layout->addWidget(m_working, 1);
    return working;
}

void NaiveBayesPage::focusNextPanel(int direction) {
    const QList<QWidget *> panels{m_training, m_likelihoods, m_case, m_board};
    const auto holder = std::ranges::find_if(
        panels, [](const QWidget *panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype current = std::min(holder - panels.begin(), panels.size() - 1);
    panels[(current + direction + panels.size()) % panels.size()]->setFocus(Qt::TabFocusReason);
}

void NaiveBayesPage::resizeEvent(QResizeEvent *) {
    shareHeight();
}

void NaiveBayesPage::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Escape) {
        m_board->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void NaiveBayesPage::followChange(Change change) {
    shareHeight();
    if (change == Change::Replaced) {
        (m_walkthrough.stepCount() == 0 ? static_cast<QWidget *>(m_training) : m_board)->setFocus();
    }
}

void NaiveBayesPage::shareHeight() {
    if (!m_dataDragged) {
        const int most = height() * 63 / 100;
        const int table = std::clamp(m_training->fitRows(most), height() * 3 / 10, most);
        m_data->setSizes({table, height() - cardSpacing - table});
    }
    if (!m_workingDragged) {
        m_charts->layout()->invalidate();
        const int charts = std::max(m_charts->sizeHint().height(), height() * 18 / 100);
        m_working->setSizes({height() - m_case->sizeHint().height() - 2 * cardSpacing - charts, charts});
    }
}

} // namespace bayesboard
