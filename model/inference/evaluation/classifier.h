#pragma once

#include "model/inference/evaluation/attribute_scorer.h"

namespace bayesboard {

struct Verdict {
    /// unknownCode on a tie, or when every score is 0.
    Code predicted = unknownCode;
    /// The logarithm of each class's score, by class code. −∞ for 0, and for a class that takes no part.
    std::vector<double> logs;

    /// By class code, and empty when every score is 0.
    std::vector<double> posteriors() const;
    /// Of the predicted class, if there is one.
    double posterior() const;
    /// Whether every score but one is exactly 0.
    bool isCertain() const;
};

/// Decides as `derive` does, for many rows: in doubles, with exact fractions where the best scores are close.
class Classifier {
public:
    explicit Classifier(const Training &training);

    /// Until putBack() is given the same rows, they are in no count, mean or vocabulary.
    void holdOut(HeldRows rows);
    void putBack(HeldRows rows);
    /// Good until the next call. While rows are held out, `row` is one of them.
    const Verdict &classify(int row);

private:
    void change(HeldRows rows, int sign);
    void shareLargestDeviation();
    void findClasses();
    Tally shareOf(Code classCode) const;
    double logPrior(Code classCode) const;
    Fraction prior(Code classCode) const;
    Code decide(int row);
    Code decideByDerivation(int row) const;
    Code decideExactly(int row, const QList<Code> &close);

    Training m_training;
    FloatRule m_rule;
    FloatRule m_priorRule;
    std::vector<std::unique_ptr<AttributeScorer>> m_attributes;
    std::vector<qint64> m_classRows;
    qint64 m_rows;
    HeldRows m_held;
    /// Those that still have rows.
    QList<Code> m_classes;
    /// By class code, and empty while the priors are counted.
    QList<Fraction> m_handPriors;
    std::vector<double> m_handLogs;
    /// In the order of m_classes, and empty after a change of the rows.
    std::vector<double> m_logPriors;
    std::vector<FloatScore> m_scores;
    Verdict m_verdict;
    /// By the tallies that were multiplied, since a table that has one tie often has the same one many times.
    QHash<QList<qint64>, Code> m_settled;
};

} // namespace bayesboard
