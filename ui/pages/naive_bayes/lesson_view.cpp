#include "ui/pages/naive_bayes/lesson_view.h"

#include "ui/pages/naive_bayes/chart_card.h"
#include "ui/widgets/board/board_card.h"
#include "ui/widgets/case/case_card.h"
#include "ui/widgets/common/dividers.h"
#include "ui/widgets/likelihood/likelihood_card.h"
#include "ui/widgets/likelihood/vocabulary_dialog.h"
#include "ui/widgets/table/training_card.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace bayesboard {

LessonView::LessonView(NaiveBayesTopic &topic, Preferences &preferences)
    : CasePageView(topic), m_preferences(preferences),
      m_likelihoods(new LikelihoodCard(player(), preferences.numberStyle)),
      m_charts(chartCards(topic, preferences.scoreScale, Qt::Horizontal)),
      m_data(divided(preferences, "data", Qt::Vertical, &training(), m_likelihoods)),
      m_working(divided(preferences, "working", Qt::Vertical, &board(), m_charts)) {
    connect(m_likelihoods, &LikelihoodCard::vocabularyRequested, this,
            [this] { VocabularyDialog::openOver(*this, player()); });
    m_working->setStretchFactor(0, 1);
    // Given probabilities are the likelihood tables themselves.
    m_likelihoods->setHidden(topic.lesson().table().basis() == Basis::Probabilities);
    auto *right = new QWidget;
    auto *column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(cardSpacing());
    column->addWidget(&newCase());
    column->addWidget(m_working, 1);

    m_columns = divided(preferences, "columns", Qt::Horizontal, m_data, right);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_columns);
}

QList<QWidget *> LessonView::panels() const {
    return m_likelihoods->isHidden() ? CasePageView::panels()
                                     : QList<QWidget *>{&training(), m_likelihoods, &newCase(), &board()};
}

void LessonView::arrange() {
    // A table that nearly fits gets the room that shows its last column and its last row.
    const int wanted = training().fullWidth();
    const int left = wanted <= width() / 2 ? std::max(wanted, width() * 39 / 100) : width() * 39 / 100;
    suggestSizes(m_preferences, *m_columns, {left, width() - cardSpacing() - left});
    const int usual = height() * 63 / 100;
    const int utmost = height() * 69 / 100;
    const int most =
        training().fitRows(usual) > usual && training().fitRows(utmost) <= utmost ? utmost : usual;
    const int table = std::clamp(training().fitRows(most), height() * 3 / 10, most);
    suggestSizes(m_preferences, *m_data, {table, height() - cardSpacing() - table});
    m_charts->layout()->invalidate();
    const int charts = std::max(m_charts->sizeHint().height(), height() * 18 / 100);
    suggestSizes(m_preferences, *m_working,
                 {height() - newCase().sizeHint().height() - 2 * cardSpacing() - charts, charts});
}

} // namespace bayesboard
