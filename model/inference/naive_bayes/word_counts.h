#pragma once

#include "model/inference/naive_bayes/pair_counts.h"
#include "model/inference/naive_bayes/settings.h"
#include "model/inference/naive_bayes/split_texts.h"
#include "model/inference/naive_bayes/tally.h"

#include "model/table/row_counts.h"
#include <memory>

namespace bayesboard {

/// The words of one text column, class by class. A word's code is its place in words().
class WordCounts {
public:
    WordCounts() = default;
    /// `rowClasses` is as for AttributeCounts. The labels are not split again if `before` has split them.
    WordCounts(const Column &column, const QList<Code> &rowClasses, const RowCounts &rowCounts,
               int classCount, const WordCounts &before);

    const SplitTexts &texts() const;
    Chinese chinese() const { return texts().chinese(); }
    /// Of every row, counted or not, in order of first appearance.
    const QStringList &words() const { return texts().words(); }
    /// A cell's words in ascending order, with their repeats.
    QList<Code> wordsIn(Code cell) const;
    /// The words that a counted row has, in ascending order.
    const QList<Code> &vocabulary() const { return m_vocabulary; }
    /// Nothing for a word outside the vocabulary.
    std::optional<Code> find(const QString &word) const;

    /// With counts: the word's occurrences, out of all the class's words. With presence: the class's rows
    /// that have it, out of those that have a text. Binary: those rows, out of the sum of that over all
    /// words.
    Tally tally(Code word, Code classCode, WordModel model) const;
    /// That of any word that the class lacks.
    Tally emptyTally(Code classCode, WordModel model) const;
    void listClassesWith(Code word, std::vector<Code> &classes) const {
        m_occurrences->listClassesWith(word, classes);
    }

private:
    struct Total {
        qint64 occurrences = 0;
        qint64 repeats = 0;
        qint64 rows = 0;
    };

    // Shared, since counts are copied at every edit.
    std::shared_ptr<const SplitTexts> m_texts;
    std::shared_ptr<const PairCounts> m_occurrences;
    /// The occurrences after the first in their row.
    std::shared_ptr<const PairCounts> m_repeats;
    QList<Code> m_vocabulary;
    QList<Total> m_totals;
};

} // namespace bayesboard
