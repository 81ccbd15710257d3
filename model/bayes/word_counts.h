#pragma once

#include "model/bayes/settings.h"
#include "model/bayes/tally.h"
#include "model/table/column.h"
#include "model/table/words.h"

#include <QHash>

namespace bayesboard {

/// The words of one text column, class by class. A word's code is its place in words().
class WordCounts {
public:
    WordCounts() = default;
    /// `rowClasses` is as for AttributeCounts. The labels are not split again if `before` has split them.
    WordCounts(const Column &column, const QList<Code> &rowClasses, int classCount, const WordCounts &before);

    Chinese chinese() const { return m_chinese; }
    /// Of every row, counted or not, in order of first appearance.
    const QStringList &words() const { return m_words; }
    /// A cell's words in ascending order, with their repeats.
    const QList<Code> &wordsIn(Code cell) const { return m_cellWords[cell]; }
    /// The words that a counted row has, in ascending order.
    const QList<Code> &vocabulary() const { return m_vocabulary; }
    /// Nothing for a word outside the vocabulary.
    std::optional<Code> find(const QString &word) const;

    /// With counts: the word's occurrences, out of all the class's words. With presence: the class's rows
    /// that have it, out of those that have a text.
    Tally tally(Code word, Code classCode, WordModel model) const;

private:
    struct Frequency {
        int occurrences = 0;
        int rows = 0;
    };

    void split(const Column &column);

    ChunkedList<Label> m_labels;
    Chinese m_chinese = Chinese::ByCharacter;
    QStringList m_words;
    QHash<QString, Code> m_codes;
    QList<QList<Code>> m_cellWords;
    QList<Code> m_vocabulary;
    /// By class. Sparse, since there may be a thousand classes and a million words.
    QList<QHash<Code, Frequency>> m_frequencies;
    QList<Frequency> m_totals;
};

} // namespace bayesboard
