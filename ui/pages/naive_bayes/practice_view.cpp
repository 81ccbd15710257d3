#include "ui/pages/naive_bayes/practice_view.h"

#include "model/base/tr.h"
#include "ui/pages/naive_bayes/chart_card.h"
#include "ui/widgets/case/case_card.h"
#include "ui/widgets/practice/practice_card.h"
#include "ui/widgets/table/table_sheet.h"

#include "model/viewmodels/given_model.h"
#include "ui/widgets/table/entry_view.h"
#include <QBoxLayout>
#include <QEvent>

namespace bayesboard {

PracticeView::PracticeView(NaiveBayesTopic &topic, Preferences &preferences)
    : PageView(topic.player()),
      m_table(topic.lesson().table().isGiven()
                  ? static_cast<SheetView *>(new EntryView(new GivenModel(player())))
                  : new TableSheet(player())) {
    m_table->setAccessibleName(topic.lesson().table().basis() == Basis::Probabilities
                                   ? Tr::tr("Priors and likelihoods")
                                   : Tr::tr("Training table"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    connect(&player(), &StepPlayer::lessonChanged, this, &PracticeView::fitTable);
    auto *table = new Card(m_table->accessibleName());
    table->body().addWidget(m_table);

    auto *left = new QVBoxLayout;
    left->addWidget(table, 1);
    QWidget *charts = chartCards(topic, preferences.scoreScale, Qt::Vertical, false);
    left->addWidget(charts);
    const auto showCharts = [this, charts] { charts->setHidden(player().isConcealed()); };
    connect(&player(), &StepPlayer::stepped, charts, showCharts);
    charts->setParent(this);
    showCharts();
    m_table->installEventFilter(this);
    auto *right = new QVBoxLayout;
    m_panels = {m_table, new CaseCard(player()), new PracticeCard(topic)};
    right->addWidget(m_panels[1]);
    right->addWidget(m_panels[2], 1);
    setFocusProxy(m_panels.last());
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    table->setMinimumWidth(std::min(m_table->fullWidth() + px(32), px(480)));
    layout->addLayout(left, 39);
    layout->addLayout(right, 61);
}

bool PracticeView::eventFilter(QObject *, QEvent *event) {
    if (event->type() == QEvent::Resize) {
        fitTable();
    }
    return false;
}

void PracticeView::fitTable() {
    // The last row is the blank one, for adding.
    m_table->showRow(m_hiddenRow);
    m_hiddenRow = m_table->model()->rowCount() - 1;
    m_table->hideRow(m_hiddenRow);
    if (auto *rows = qobject_cast<TableSheet *>(m_table)) {
        rows->fitRows(rows->height());
    }
}

} // namespace bayesboard
