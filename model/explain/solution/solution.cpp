#include "model/explain/solution/solution.h"

namespace bayesboard {

QList<StepName> namesOf(const QList<LazyStep> &steps) {
    QList<StepName> names;
    QMap<StepName, int> turns;
    for (const LazyStep &step : steps) {
        names.append({step.kind, step.subject, turns[{step.kind, step.subject}]++});
    }
    return names;
}

} // namespace bayesboard
