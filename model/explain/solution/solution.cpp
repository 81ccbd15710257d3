#include "model/explain/solution/solution.h"
#include <QHash>

namespace bayesboard {

QList<StepName> namesOf(const QList<LazyStep> &steps) {
    QList<StepName> names;
    QHash<std::pair<QString, QString>, int> turns;
    for (const LazyStep &step : steps) {
        names.append({step.kind, step.subject, turns[{step.kind, step.subject}]++});
    }
    return names;
}

} // namespace bayesboard
