#pragma once

#include "model/topics/probability/probability_topic.h"
#include "ui/shell/page/copying_page.h"

namespace bayesboard {

/// The page before naive Bayes: from counting rows to Bayes' formula.
class ProbabilityPage : public CopyingPage<ProbabilityTopic> {
public:
    using CopyingPage::CopyingPage;

    PageView *makeView(Mode mode) override;
    ExportSpec exports() override;
    Share shareOf(const LessonContent &content) const override;
};

} // namespace bayesboard
