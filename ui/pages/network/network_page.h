#pragma once

#include "model/topics/network/network_topic.h"
#include "ui/shell/page/copying_page.h"

namespace bayesboard {

/// The page after naive Bayes: a Bayesian network, and inference in it.
class NetworkPage : public CopyingPage<NetworkTopic> {
public:
    using CopyingPage::CopyingPage;

    PageView *makeView(Mode mode) override;
    ExportSpec exports() override;
    Share shareOf(const LessonContent &content) const override;
};

} // namespace bayesboard
