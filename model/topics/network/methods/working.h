#pragma once

#include "model/explain/solution/panel.h"
#include "model/explain/solution/solution.h"
#include "model/inference/network/query.h"
#include "model/topics/network/graph/highlights.h"
#include <QJsonObject>

namespace bayesboard {

/// A step, with what it shows beyond its board.
struct NetworkStep {
    LazyStep step = LazyStep();
    /// Without its answers while they are kept back.
    std::function<Highlights(bool isAnswered)> highlights;
    /// The tables or the figure that it works from, with the entries of these keys marked.
    std::function<QList<Panel>(const QStringList &lit)> pictures;
    /// Whether it cannot be followed without the graph.
    bool needsGraph = false;
};

/// What a method makes of a query.
struct Working {
    /// The last one has the answer.
    QList<NetworkStep> steps;
    /// Of the asked variables, if the method gives any.
    std::optional<handout::Chart> chart;
    Notices notices;
    /// The method's own fields of the JSON report.
    std::function<QJsonObject()> result;
    /// What a student needs beyond the network and the question.
    handout::Blocks given;
};

/// For a step that shows the same whether or not it is answered.
inline std::function<Highlights(bool)> always(const Highlights &highlights) {
    return [=](bool) { return highlights; };
}

} // namespace bayesboard
