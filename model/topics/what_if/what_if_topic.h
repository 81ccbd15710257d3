#pragma once

#include "model/base/background_task.h"
#include "model/explain/solution/topic.h"
#include "model/topics/what_if/comparison.h"
#include "model/topics/what_if/flips.h"
#include "model/topics/what_if/what_if_slides.h"

namespace bayesboard::what_if {

/// The topic of the What If page: the odds, and the findings, which a large lesson gets in the background.
class WhatIfTopic : public Topic {
    Q_OBJECT

public:
    explicit WhatIfTopic(Lesson &lesson) : Topic(lesson) {
        connect(this, &WhatIfTopic::findingsChanged, this, &Topic::panelsChanged, Qt::QueuedConnection);
    }

    void wait() override { m_search.wait(); }
    /// Null while they are being worked out, so that none of an earlier version is ever applied.
    const Findings *findings() const { return m_search.result().get(); }

    QList<Panel> panels() const override;
    ProblemSource problems(Variation variation) const override;
    std::optional<handout::Chart> answerChart() const override;

signals:
    void findingsChanged();

private:
    void solve(Change change) override;

    BackgroundTask<Findings> m_search;
};

} // namespace bayesboard::what_if
