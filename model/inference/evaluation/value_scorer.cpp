#include "model/inference/evaluation/attribute_scorer.h"
#include "model/table/ranges.h"

namespace bayesboard {
namespace {

class ValueScorer final : public AttributeScorer {
public:
    ValueScorer(const Training &training, int column)
        : m_rowClasses(training.counts.rowClasses), m_counts(training.counts.attributes[column]),
          m_codes(training.cases.column(column).codes()), m_cuts(training.table.column(column).cuts),
          m_isKnown(m_counts.values().isEmpty() ? 0 : m_counts.values().last() + 1),
          m_held(std::ssize(m_isKnown), training.classCount()), m_heldRows(training.classCount()),
          m_rule(training.settings.smoothing) {
        for (const Code value : m_counts.values()) {
            m_isKnown[value] = 1;
        }
        if (training.table.column(column).treatment() == Treatment::Ranges) {
            m_numbers.emplace(training, column);
        }
    }

    void holdOut(HeldRows rows) override {
        change(rows, 1);
        // A fold with more rows than there are values would work out the same estimates again and again.
        if (m_held.gridSize() > 0 && rows.size() > m_isKnown.size() && m_rule.fitsDoubles()) {
            for (Code value = 0; value < std::ssize(m_isKnown); ++value) {
                for (Code classCode = 0; classCode < std::ssize(m_heldRows); ++classCode) {
                    m_estimates.push_back(m_rule.of(tally(value, classCode)));
                }
            }
        }
    }

    void putBack(HeldRows rows) override {
        if (m_estimates.empty()) {
            change(rows, -1);
            return;
        }
        m_estimates.clear();
        m_held.clear();
        m_heldRows.assign(m_heldRows.size(), 0);
    }

    void score(int row, const QList<Code> &classes, std::vector<FloatScore> &scores) override {
        const Code value = valueAt(row);
        if (value == unknownCode || scores.empty()) {
            return;
        }
        if (m_estimates.empty() || scores.front().listsTerms()) {
            for (size_t i = 0; i < scores.size(); ++i) {
                scores[i].multiply(tally(value, classes[i]));
            }
            return;
        }
        const double *estimates = &m_estimates[value * m_heldRows.size()];
        const Code *classCode = classes.constData();
        for (FloatScore &score : scores) {
            score.multiplyBy(estimates[*classCode++]);
        }
    }

private:
    Tally tally(Code value, Code classCode) const {
        const Tally whole = m_counts.tally(value, classCode);
        return {whole.k - m_held.at(value, classCode), whole.n - m_heldRows[classCode], whole.values};
    }

    Q_ALWAYS_INLINE Code valueAt(int row) const {
        if (m_numbers) {
            const std::optional<double> number = m_numbers->at(row);
            return number ? rangeOf(m_cuts, *number) : unknownCode;
        }
        const Code value = m_codes[row];
        return value != unknownCode && value < std::ssize(m_isKnown) && m_isKnown[value] != 0 ? value
                                                                                              : unknownCode;
    }

    void change(HeldRows rows, int sign) {
        rows.forEach([&](int row, qint64 count) {
            if (const Code value = valueAt(row); value != unknownCode) {
                m_held.add(value, m_rowClasses[row], sign * count);
                m_heldRows[m_rowClasses[row]] += sign * count;
            }
        });
    }

    const QList<Code> &m_rowClasses;
    const AttributeCounts &m_counts;
    const ChunkedList<Code> &m_codes;
    const QList<double> &m_cuts;
    std::optional<CaseNumbers> m_numbers;
    std::vector<char> m_isKnown;
    PairCounts m_held;
    std::vector<qint64> m_heldRows;
    FloatRule m_rule;
    /// By value and class, while a large fold is held out.
    std::vector<double> m_estimates;
};

} // namespace

CaseNumbers::CaseNumbers(const Training &training, int column)
    : m_codes(training.cases.column(column).codes()),
      m_numbers(training.testsItself() ? training.counts.numbers[column]
                                       : NumberCounts(training.cases.column(column), {}, {}, 0, {})) {}

std::unique_ptr<AttributeScorer> valueScorer(const Training &training, int column) {
    return std::make_unique<ValueScorer>(training, column);
}

} // namespace bayesboard
