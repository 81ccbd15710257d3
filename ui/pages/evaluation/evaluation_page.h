#pragma once

#include "model/topics/evaluation/evaluation_topic.h"
#include "ui/shell/page/page.h"

namespace bayesboard {

/// The page that tests the classifier. It shows the results, or the working of one tested row.
class EvaluationPage : public Page {
public:
    EvaluationPage(Lesson &lesson, Preferences &preferences);

    Topic &topic(Mode mode) override;
    PageView *makeView(Mode mode) override;
    ExportSpec exports() override;
    void setShown(std::optional<Mode> mode) override;

    QString shownAs() const override { return openedRow() ? "naive-bayes" : QString(); }

private:
    /// Null while the results show.
    OpenedRow *openedRow() const;
    void setOpenedRow(const std::optional<TestedRow> &row);

    EvaluationTopic m_topic;
    /// Whether the last view that was made is of a row.
    bool m_showsRow = false;
};

} // namespace bayesboard
