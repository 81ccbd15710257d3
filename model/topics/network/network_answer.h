#pragma once

#include "model/lesson/lesson_content.h"

#include "model/topics/network/methods/methods.h"
#include <memory>

namespace bayesboard {

struct NetworkQuestion {
    Query query;
    /// The same without the added arcs, if there are any.
    std::optional<Query> naive;
};

struct NetworkAnswer {
    Query query;
    Working working = Working();
    /// The posterior without the added arcs.
    std::optional<handout::Chart> naive;
};

NetworkQuestion questionOf(const LessonContent &content, const Counts &counts, const Derivation &derivation,
                           JointCountCache *cache = nullptr);
/// Throws an InputError as the methods do.
NetworkAnswer answerTo(const NetworkQuestion &question, WorkBudget &budget);

} // namespace bayesboard
