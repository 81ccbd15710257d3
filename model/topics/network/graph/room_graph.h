#pragma once

#include "model/explain/handout/drawing.h"
#include "model/inference/network/query.h"
#include "model/topics/network/graph/highlights.h"

namespace bayesboard {

/// The graph for a slide: names and what is observed, with what the step is about marked. A click on a node
/// observes it. Nothing for a graph too large to be read from the back row.
std::optional<handout::Figure> roomGraph(const Query &query, const Highlights &highlights);

} // namespace bayesboard
