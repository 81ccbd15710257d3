#include "model/inference/naive_bayes/number_counts.h"

#include "model/inference/naive_bayes/running_moments.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace bayesboard {

double Bell::logDensity(double number) const {
    constexpr long double farthest = 1e140;
    const long double z =
        std::clamp((static_cast<long double>(number) - mean) / deviation, -farthest, farthest);
    return static_cast<double>(-z * z / 2) - std::log(deviation) - std::log(2 * std::numbers::pi) / 2;
}

double Moments::deviation(Variance variance) const {
    using Limits = std::numeric_limits<double>;
    const long double spread = std::sqrt(squares / (variance == Variance::Sample ? n - 1 : n));
    return static_cast<double>(std::clamp<long double>(spread, Limits::denorm_min(), Limits::max()));
}

double BellRule::deviationOf(const Moments &moments) const {
    constexpr double paddingShare = 1e-9;
    if (variance != Variance::Padded) {
        return moments.deviation(variance);
    }
    using Limits = std::numeric_limits<double>;
    const double own = moments.varies() ? moments.deviation(variance) : 0;
    return std::clamp(std::hypot(own, std::sqrt(paddingShare) * largestDeviation), Limits::denorm_min(),
                      Limits::max());
}

Bell BellRule::bellOf(const Moments &own, const Moments &all) const {
    return {static_cast<double>(own.n > 0 ? own.mean : all.mean), deviationOf(borrows(own) ? all : own),
            borrows(own)};
}

NumberCounts::NumberCounts(const QList<Bell> &given) : m_classes(given.size()), m_given(given) {
    for (const Bell &bell : given) {
        addNumber(m_all, std::nextafter(bell.mean - 2 * bell.deviation, -HUGE_VAL), 1);
        addNumber(m_all, bell.mean + 2 * bell.deviation, 1);
    }
}

NumberCounts::NumberCounts(const Column &column, const QList<Code> &rowClasses, const RowCounts &rowCounts,
                           int classCount, const NumberCounts &before)
    : m_labels(column.labels()), m_numbers(before.m_numbers), m_classes(classCount) {

    if (m_labels.areAllDecimals()) {
        m_numbers.clear();
    } else if (m_labels != before.m_labels) {
        const std::vector<Code> earlier = m_labels.codesIn(before.m_labels);
        m_numbers = QList<double>(m_labels.size());
        double *numbers = m_numbers.data();
        for (Code code = 0; code < m_labels.size(); ++code) {
            numbers[code] = earlier[code] == unknownCode || m_labels.decimal(code)
                                ? m_labels.number(code).value_or(std::numeric_limits<double>::quiet_NaN())
                                : before.m_numbers[earlier[code]];
        }
    }

    Moments *classes = m_classes.data();
    for (int row = 0; row < rowClasses.size(); ++row) {
        const Code cell = column.codes()[row];
        if (rowClasses[row] == unknownCode || cell == unknownCode) {
            continue;
        }
        if (const std::optional<double> number = numberOf(cell)) {
            addNumber(classes[rowClasses[row]], *number, rowCounts.of(row));
        } else {
            m_badRows << row;
        }
    }
    for (const Moments &own : std::as_const(m_classes)) {
        addMoments(m_all, own);
    }
}

} // namespace bayesboard
