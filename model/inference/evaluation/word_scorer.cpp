#include "model/inference/evaluation/attribute_scorer.h"

#include "model/inference/naive_bayes/evidence.h"

#include <algorithm>
#include <array>
#include <limits>

namespace bayesboard {
namespace {

/// A product in logarithms that a factor can be taken out of again, even a factor of 0.
struct RemovableProduct {
    long double log = 0;
    int zeros = 0;

    void bring(double factorLog, int times) {
        if (std::isinf(factorLog)) {
            zeros += times;
        } else {
            log += factorLog * times;
        }
    }
    double total() const {
        return zeros > 0 ? -std::numeric_limits<double>::infinity() : static_cast<double>(log);
    }
};

class WordScorer final : public AttributeScorer {
public:
    WordScorer(const Training &training, int column)
        : m_training(training), m_counts(training.counts.texts[column]),
          m_cases(training.cases.column(column)), m_model(training.settings.wordModel),
          m_rule(training.settings.smoothing), m_left(m_counts.words().size()),
          m_vocabulary(static_cast<int>(m_counts.vocabulary().size())),
          m_held(m_counts.words().size(), training.classCount()), m_heldTotals(training.classCount()),
          m_allAbsent(training.classCount()), m_tallies(training.classCount()),
          m_estimates(training.classCount()) {
        const ChunkedList<Code> &cells = training.table.column(column).codes();
        for (int row = 0; row < cells.size(); ++row) {
            if (training.counts.rowClasses[row] != unknownCode && cells[row] != unknownCode) {
                for (const Code word : m_counts.texts().wordsIn(cells[row])) {
                    m_left[word] += training.counts.rowCounts.of(row);
                }
            }
        }
    }

    void holdOut(HeldRows rows) override {
        change(rows, 1);
        m_holdsFold = !rows.isOneRow();
    }
    void putBack(HeldRows rows) override {
        change(rows, -1);
        m_holdsFold = false;
    }

    void score(int row, const QList<Code> &classes, std::vector<FloatScore> &scores) override {
        if (m_cases.codes()[row] == unknownCode || scores.empty()) {
            return;
        }
        const QList<Repeat> words = wordsAt(row);
        for (const Code classCode : classes) {
            m_tallies[classCode] = lessHeld(m_counts.emptyTally(classCode, m_model), classCode);
            setCount(classCode, 0);
        }
        int present = 0;
        for (const Repeat &repeat : words) {
            if (m_left[repeat.word] > 0) {
                scoreWord(repeat, classes, scores);
                ++present;
            }
        }
        for (size_t i = 0; m_model == WordModel::Presence && present < m_vocabulary && i < scores.size();
             ++i) {
            scoreAbsent(words, m_vocabulary - present, classes[i], scores[i]);
        }
    }

private:
    struct Repeat {
        Code word = 0;
        int times = 0;
    };

    int weightOf(int times) const { return m_model == WordModel::Counts ? times : 1; }

    /// In ascending order. A training row has them all; any other, those of the vocabulary.
    QList<Repeat> wordsAt(int row) const {
        QList<Code> codes;
        if (m_training.testsItself()) {
            codes = m_counts.wordsIn(m_cases.codes()[row]);
        } else {
            for (const QString &word : wordsOf(m_cases.text(row), m_counts.chinese())) {
                if (const std::optional<Code> code = m_counts.find(word)) {
                    codes << *code;
                }
            }
            std::ranges::sort(codes);
        }
        QList<Repeat> repeats;
        repeats.reserve(codes.size());
        for (const Code word : std::as_const(codes)) {
            if (repeats.isEmpty() || repeats.last().word != word) {
                repeats.append(Repeat{word});
            }
            ++repeats.last().times;
        }
        return repeats;
    }

    void change(HeldRows rows, int sign) {
        rows.forEach([&](int row, qint64 count) {
            if (m_cases.codes()[row] == unknownCode) {
                return;
            }
            const qint64 amount = sign * count;
            const Code classCode = m_training.counts.rowClasses[row];
            int length = 0;
            for (const auto &[word, times] : wordsAt(row)) {
                m_held.add(word, classCode, amount * weightOf(times));
                m_vocabulary -= m_left[word] > 0 ? 1 : 0;
                m_left[word] -= amount * times;
                m_vocabulary += m_left[word] > 0 ? 1 : 0;
                length += weightOf(times);
            }
            m_heldTotals[classCode] += amount * (m_model == WordModel::Presence ? 1 : length);
        });
        if (!rows.isOneRow()) {
            m_allAbsent.assign(m_allAbsent.size(), {});
        }
    }

    /// Takes the held-out rows from n and V.
    Tally lessHeld(const Tally &whole, Code classCode) const {
        return {whole.k, whole.n - m_heldTotals[classCode],
                m_model == WordModel::Presence ? whole.values : m_vocabulary};
    }

    Tally tally(Code word, Code classCode) const {
        Tally left = lessHeld(m_counts.tally(word, classCode, m_model), classCode);
        left.k -= m_held.at(word, classCode);
        return left;
    }

    void setCount(Code classCode, qint64 count) {
        m_tallies[classCode].k = count;
        m_estimates[classCode] = m_rule.of(m_tallies[classCode]);
    }

    /// Most classes lack a word, so only the others' counts are looked up.
    void scoreWord(const Repeat &repeat, const QList<Code> &classes, std::vector<FloatScore> &scores) {
        m_counts.listClassesWith(repeat.word, m_classesWithWord);
        for (const Code classCode : m_classesWithWord) {
            setCount(classCode, tally(repeat.word, classCode).k);
        }
        const int times = weightOf(repeat.times);
        const Code *classCode = classes.constData();
        if (times > 1 || !m_rule.fitsDoubles() || scores.front().listsTerms()) {
            for (FloatScore &score : scores) {
                score.multiply(m_tallies[*classCode++], times);
            }
        } else {
            for (FloatScore &score : scores) {
                score.multiplyBy(m_estimates[*classCode++]);
            }
        }
        for (const Code each : m_classesWithWord) {
            setCount(each, 0);
        }
    }

    /// A lone held-out row changes only the counts of its own words, which are taken out of the product
    /// again. So its words may keep their whole counts here, and one product serves every row of a class.
    double absenceLog(Code word, Code classCode) const {
        if (m_holdsFold && m_left[word] == 0) {
            return 0;
        }
        const Tally with = tally(word, classCode);
        const qint64 k = m_holdsFold ? with.k : with.k + m_held.at(word, classCode);
        return m_rule.logOf({std::max<qint64>(0, with.n - k), with.n, 2});
    }

    RemovableProduct allAbsent(Code classCode) {
        std::optional<RemovableProduct> &kept =
            m_allAbsent[classCode].at(m_heldTotals[classCode] > 0 ? 1 : 0);
        if (!kept) {
            RemovableProduct product;
            for (const Code word : m_counts.vocabulary()) {
                product.bring(absenceLog(word, classCode), 1);
            }
            kept = product;
        }
        return *kept;
    }

    void scoreAbsent(const QList<Repeat> &words, int absent, Code classCode, FloatScore &score) {
        if (absent > mostExactAbsentWords) {
            score.markInexact();
        }
        if (score.listsTerms()) {
            for (const Code word : m_counts.vocabulary()) {
                if (m_left[word] > 0 && !std::ranges::binary_search(words, word, {}, &Repeat::word)) {
                    const Tally with = tally(word, classCode);
                    score.multiply({with.n - with.k, with.n, 2});
                }
            }
            return;
        }
        RemovableProduct product = allAbsent(classCode);
        for (const Repeat &repeat : words) {
            product.bring(absenceLog(repeat.word, classCode), -1);
        }
        score.addLog(product.total());
    }

    Training m_training;
    const WordCounts &m_counts;
    const Column &m_cases;
    WordModel m_model;
    FloatRule m_rule;
    /// Each word's occurrences in the rows that are not held out. At 0 it is out of the vocabulary.
    std::vector<qint64> m_left;
    int m_vocabulary;
    PairCounts m_held;
    std::vector<qint64> m_heldTotals;
    bool m_holdsFold = false;
    /// By class: with none of its rows held out, and with some.
    std::vector<std::array<std::optional<RemovableProduct>, 2>> m_allAbsent;
    // For the word that is being scored. The tallies and their estimates are by class.
    std::vector<Tally> m_tallies;
    std::vector<double> m_estimates;
    std::vector<Code> m_classesWithWord;
};

} // namespace

std::unique_ptr<AttributeScorer> wordScorer(const Training &training, int column) {
    return std::make_unique<WordScorer>(training, column);
}

} // namespace bayesboard
