#pragma once

#include "model/topics/naive_bayes/naive_bayes_topic.h"
#include "ui/pages/naive_bayes/case_page_view.h"
#include "ui/widgets/common/preferences.h"

class QSplitter;

namespace bayesboard {

class LikelihoodCard;

/// The data on the left, and on the right the question, the board and the charts.
class LessonView : public CasePageView {
    Q_OBJECT

public:
    LessonView(NaiveBayesTopic &topic, Preferences &preferences);

private:
    QList<QWidget *> panels() const override;
    void arrange() override;

    Preferences &m_preferences;
    LikelihoodCard *m_likelihoods;
    QWidget *m_charts;
    QSplitter *m_data;
    QSplitter *m_working;
    QSplitter *m_columns = nullptr;
};

} // namespace bayesboard
