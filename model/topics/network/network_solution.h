#pragma once

#include "model/explain/handout/handout.h"
#include "model/topics/network/graph/beliefs.h"
#include "model/topics/network/graph/diagram.h"
#include "model/topics/network/network_answer.h"

#include "model/explain/solution/solution.h"
#include "model/lesson/lesson.h"

namespace bayesboard {

/// The graph with its posteriors, made smaller to fit a page if need be.
handout::Figure graphFigure(const Query &query, const Diagram &diagram, const Beliefs &beliefs);

/// The steps of the lesson's method. Its handout has the graph, the tables and the answer too; what is too
/// large for paper is cut, with a remark.
Solution networkSolution(const Lesson &lesson, const NetworkAnswer &answer);

} // namespace bayesboard
