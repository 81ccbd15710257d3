#pragma once

#include "model/inference/naive_bayes/settings.h"
#include "model/table/column.h"

#include "model/table/row_counts.h"
#include <cmath>

namespace bayesboard {

/// A normal distribution.
struct Bell {
    double mean = 0;
    double deviation = 0;
    /// The class had fewer than two different numbers, so the deviation is the whole column's.
    bool borrowed = false;

    /// The logarithm of the density, which stays finite however far out the number is.
    double logDensity(double number) const;
};

struct Moments {
    qint64 n = 0;
    long double mean = 0;
    /// The sum of the squared distances from the mean.
    long double squares = 0;
    double least = 0;
    double greatest = 0;

    bool varies() const { return least < greatest; }
    double deviation(Variance variance) const;
};

/// How a class's numbers give its bell curve.
struct BellRule {
    Variance variance = Variance::Sample;
    /// Of all the columns that have bell curves, each taken whole and by n.
    double largestDeviation = 0;

    /// Whether the class takes the deviation of the whole column.
    bool borrows(const Moments &own) const {
        return variance == Variance::Padded ? own.n == 0 : !own.varies();
    }
    double deviationOf(const Moments &moments) const;
    /// Only for a column whose numbers vary.
    Bell bellOf(const Moments &own, const Moments &all) const;
};

/// The numbers of one column, class by class.
class NumberCounts {
public:
    NumberCounts() = default;
    /// `rowClasses` is as for AttributeCounts. The labels are not read again if `before` has read them.
    NumberCounts(const Column &column, const QList<Code> &rowClasses, const RowCounts &rowCounts,
                 int classCount, const NumberCounts &before);

    /// For bell curves that are given, by class. all() then spans them.
    explicit NumberCounts(const QList<Bell> &given);

    const QList<Bell> &given() const { return m_given; }
    /// Nothing for an unknown cell, or one that is not a finite number.
    Q_ALWAYS_INLINE std::optional<double> numberOf(Code cell) const {
        if (cell == unknownCode) {
            return std::nullopt;
        }
        const ShortDecimal decimal = m_labels.decimal(cell);
        const double number = decimal ? decimal.value() : m_numbers[cell];
        return std::isnan(number) ? std::nullopt : std::optional(number);
    }
    const Moments &all() const { return m_all; }
    const Moments &ofClass(Code classCode) const { return m_classes[classCode]; }

    /// The counted rows whose cell is not a number.
    const QList<int> &badRows() const { return m_badRows; }

private:
    LabelList m_labels;
    /// By label, and NaN for one that is not a number. Empty while all are short decimals, which need no
    /// reading.
    QList<double> m_numbers;
    QList<Moments> m_classes;
    Moments m_all;
    QList<int> m_badRows;
    QList<Bell> m_given;
};

} // namespace bayesboard
