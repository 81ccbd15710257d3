#pragma once

#include "model/explain/solution/topic.h"

namespace bayesboard {

/// The topic of the page that has this one of pageCodes().
std::unique_ptr<Topic> makeTopic(const QString &page, Lesson &lesson);

} // namespace bayesboard
