#pragma once

#include "model/inference/evaluation/classifier.h"
#include "model/inference/network/joint_counts.h"

namespace bayesboard {

/// Decides as the table's network does, for many rows. It stands in for a Classifier: the attributes that no
/// arc touches are left to one, and the others are counted for each setting of their parents.
class ArcClassifier {
public:
    /// The arcs are those of usedArcs().
    ArcClassifier(const Training &training, const QList<Arc> &arcs);
    Q_DISABLE_COPY_MOVE(ArcClassifier)
    ~ArcClassifier() = default;

    void holdOut(HeldRows rows);
    void putBack(HeldRows rows);
    /// Scores within rounding of one another are a tie.
    const Verdict &classify(int row);

private:
    /// Of a node's table, less the rows that are held out.
    struct Counted {
        int column = 0;
        std::vector<qint64> rows;
        std::vector<qint64> totals;
    };

    void addNode(int column);
    Tally tallyOf(int node, qint64 row, int state) const;
    /// Of each node in a row, but the class.
    QList<int> statesIn(const Table &table, int row) const;
    void change(HeldRows rows, int sign);
    std::vector<double> logScores(QList<int> states);

    Training m_training;
    FloatRule m_rule;
    /// The lesson's table, with the attributes that have arcs switched off.
    Table m_rest;
    Classifier m_naive;
    /// The class, whose table is all ones, and the attributes that have arcs.
    Query m_query;
    std::vector<Counted> m_counted;
    Verdict m_verdict;
};

/// Those that join two attributes of the table's network.
QList<Arc> usedArcs(const Table &table, const Counts &counts, const NetworkChoices &choices);

} // namespace bayesboard
