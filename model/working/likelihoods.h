#pragma once

#include "model/bayes/derivation.h"
#include "model/steps/formula.h"
#include "model/steps/source.h"

namespace bayesboard {

enum class NumberStyle { Fractions, Decimals, Counts };

/// The priors and every P(value | class) as one grid: a column for each class, and a row for the priors and
/// then for each value of each attribute. Its numbers are worked out when asked for.
class Likelihoods {
public:
    Likelihoods() = default;
    Likelihoods(Table table, Counts counts, Derivation derivation);

    int rowCount() const { return m_rowCount; }
    int classCount() const { return static_cast<int>(m_derivation.classes.size()); }
    const Label &classLabel(int classPlace) const { return m_derivation.classes[classPlace].label; }
    const Table &table() const { return m_table; }

    bool startsGroup(int row) const { return groupOf(row).firstRow == row; }
    Source sourceAt(int row, int classPlace) const;
    std::optional<int> rowOf(const Source &source) const;
    /// Whether the number was counted from rows, as a prior set by hand was not.
    bool isCounted(int row) const { return row > 0 || m_derivation.priorRule; }

    Formula formulaAt(int row, int classPlace, NumberStyle style) const;
    double shareAt(int row, int classPlace) const;
    /// "P(Sore = no | Flu) = 0/3 → ε"
    Formula equationAt(int row, int classPlace) const;
    /// Whether `before` has this very quantity, by name, with another number.
    bool differsFrom(const Likelihoods &before, int row, int classPlace, NumberStyle style) const;

private:
    struct Group {
        int firstRow = 0;
        int column = 0;
    };

    const Group &groupOf(int row) const;
    Tally tallyAt(int row, int classPlace) const;
    EpsilonMultiple numberAt(int row, int classPlace) const;

    Table m_table;
    Counts m_counts;
    Derivation m_derivation;
    QList<Group> m_groups;
    int m_rowCount = 0;
};

} // namespace bayesboard
