#include "model/inference/network/potential.h"

namespace bayesboard {

Odometer::Odometer(const Query &query, const QList<int> &variables, const QList<QList<int>> &scopes)
    : m_places(scopes.size()) {
    std::vector<qsizetype> wound(scopes.size());
    for (qsizetype place = variables.size() - 1; place >= 0; --place) {
        const int variable = variables[place];
        Wheel wheel{query.nodes[variable].size()};
        for (qsizetype factor = 0; factor < scopes.size(); ++factor) {
            const qsizetype at = scopes[factor].indexOf(variable);
            const auto stride =
                at < 0 ? 0 : static_cast<qsizetype>(settingCount(query.sizesOf(scopes[factor].mid(at + 1))));
            wheel.moves.push_back(stride - wound[factor]);
            wound[factor] += stride * (wheel.size - 1);
        }
        m_wheels.push_back(std::move(wheel));
    }
}

} // namespace bayesboard
