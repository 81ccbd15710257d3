#pragma once

#include "model/explain/board/formula.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/table/row_condition.h"

namespace bayesboard {

enum class NumberStyle { Fractions, Decimals, Counts };

/// The priors and every P(value | class) as one grid: a column for each class, and a row for the priors and
/// then for each value of each attribute. A number has rows for its mean, deviation and density instead, and
/// a text for the words of the case. Its numbers are worked out when asked for.
class Likelihoods {
public:
    Likelihoods() = default;
    Likelihoods(Table table, Counts counts, Derivation derivation);

    int rowCount() const { return m_rowCount; }
    int classCount() const { return static_cast<int>(m_derivation.classes.size()); }
    const Label &classLabel(int classPlace) const { return m_derivation.classes[classPlace].label; }
    const Table &table() const { return m_table; }

    bool startsGroup(int row) const { return groupOf(row).firstRow == row; }
    /// What stands beside the row: a value, a word, or "mean".
    QString labelAt(int row) const;
    /// Whether the row brings a factor into the present product.
    bool isInCase(int row) const { return evidenceAt(row).has_value(); }
    /// What the case should say to have this row's value. Empty if the row is not a value.
    QString choiceAt(int row) const;

    RowCondition sourceAt(int row, int classPlace) const;
    std::optional<int> rowOf(const RowCondition &source) const;
    /// Whether the number was counted from rows, as a prior set by hand was not.
    bool isCounted(int row) const { return row > 0 || m_derivation.priorRule; }

    /// A smoothed fraction is spelt out, (2 + 1)/(3 + 3), or else 1/2.
    Formula formulaAt(int row, int classPlace, NumberStyle style, bool isSpelt = true) const;
    double shareAt(int row, int classPlace) const;
    /// "P(Sore = no | Flu) = 0/3 → ε"
    Formula equationAt(int row, int classPlace) const;
    /// Whether `before` has this very quantity, by name, with another number.
    bool differsFrom(const Likelihoods &before, int row, int classPlace, NumberStyle style) const;

private:
    struct Group {
        int firstRow = 0;
        int column = 0;
        int rows = 1;
        /// The column's evidence in the derivation: the first piece, and how many.
        int firstEvidence = 0;
        int pieces = 0;
    };

    enum class Part { Prior, Value, Mean, Deviation, Evidence };

    Part partAt(int row) const;
    Code valueAt(int row) const;
    std::optional<int> evidenceAt(int row) const;
    Formula measureAt(int row, int classPlace) const;
    std::optional<int> rowNamed(const QString &columnName, const QString &label, int near) const;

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
