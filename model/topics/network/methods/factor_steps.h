#pragma once

#include "model/inference/network/inference.h"
#include "model/topics/network/methods/factor_names.h"
#include "model/topics/network/methods/working.h"

namespace bayesboard {

/// The steps of an elimination that have numbers: its factors as tables, row by row.
class FactorSteps {
public:
    explicit FactorSteps(std::shared_ptr<const Inference> inference)
        : m_inference(std::move(inference)), m_query(m_inference->query), m_plan(m_inference->plan),
          m_names(m_query, m_plan) {}

    // Of one elimination, in a plan that is written out.
    Step product(int index) const;
    Step sum(int index) const;
    /// The product of the factors that remain.
    Step scores() const;

    // With the rows of these keys marked.
    QList<Panel> factorTables(const QList<int> &factors, const QStringList &lit) const;
    QList<Panel> productTable(int index, const QStringList &lit) const;

private:
    /// The evidence with each setting of these variables.
    QList<QList<int>> rowsOver(const QList<int> &scope) const;
    Term entry(int factor, const QList<int> &states) const;
    Panel tableOf(const Formula &function, const Potential<EpsilonMultiple> &values, const QStringList &lit,
                  const QString &title) const;
    /// The empty table of a new factor or product.
    Board tableBoard(const Formula &function, const QList<int> &scope, const QString &sign) const;
    void addRow(Board &board, const Formula &lead, const QList<int> &scope, const QList<int> &states,
                QList<Term> terms, const EpsilonMultiple &result) const;
    void addProductLine(Board &board, const Formula &lead, const QList<int> &inputs) const;
    QList<Term> entries(const QList<int> &inputs, const QList<int> &states) const;
    Blank productBlank(const Product &row, const QList<int> &inputs, const QList<int> &states,
                       const EpsilonMultiple &result) const;

    std::shared_ptr<const Inference> m_inference;
    const Query &m_query;
    const Plan &m_plan;
    FactorNames m_names;
};

} // namespace bayesboard
