#pragma once

#include "model/network/inference.h"

#include <memory>

namespace bayesboard {

struct NetworkQuestion {
    Query query;
    /// The same without the added arcs, if there are any.
    std::optional<Query> naive;
};

struct NetworkAnswer {
    std::shared_ptr<const Inference> inference;
    std::optional<Standings> naive;
};

NetworkQuestion questionOf(LessonContent content, const Counts &counts, const Derivation &derivation,
                           JointCountCache *cache = nullptr);
/// Throws an InputError as infer does.
NetworkAnswer answerTo(const NetworkQuestion &question, Effort &effort);

} // namespace bayesboard
