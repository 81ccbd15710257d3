#include "model/inference/naive_bayes/word_counts.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace bayesboard {

WordCounts::WordCounts(const Column &column, const QList<Code> &rowClasses, const RowCounts &rowCounts,
                       int classCount, const WordCounts &before)
    : m_texts(column.labels() == before.texts().labels()
                  ? before.m_texts
                  : std::make_shared<const SplitTexts>(column.labels(), before.texts())),
      m_totals(classCount) {
    constexpr int noRow = -1;
    const SplitTexts &split = texts();
    PairCounts occurrences(words().size(), classCount);
    PairCounts repeats(words().size(), classCount);
    std::vector<int> lastRow(words().size(), noRow);
    for (int row = 0; row < rowClasses.size(); ++row) {
        const Code cell = column.codes()[row];
        const Code classCode = rowClasses[row];
        if (classCode == unknownCode || cell == unknownCode) {
            continue;
        }
        for (const Code word : split.wordsIn(cell)) {
            occurrences.add(word, classCode, rowCounts.of(row));
            if (std::exchange(lastRow[word], row) == row) {
                repeats.add(word, classCode, rowCounts.of(row));
                m_totals[classCode].repeats += rowCounts.of(row);
            }
        }
        Total &total = m_totals[classCode];
        total.occurrences += rowCounts.of(row) * std::ssize(split.wordsIn(cell));
        total.rows += rowCounts.of(row);
    }
    m_occurrences = std::make_shared<const PairCounts>(std::move(occurrences));
    m_repeats = std::make_shared<const PairCounts>(std::move(repeats));
    for (Code word = 0; word < std::ssize(lastRow); ++word) {
        if (lastRow[word] != noRow) {
            m_vocabulary << word;
        }
    }
}

QList<Code> WordCounts::wordsIn(Code cell) const {
    const std::span<const Code> inOrder = texts().wordsIn(cell);
    QList<Code> sorted(inOrder.begin(), inOrder.end());
    std::ranges::sort(sorted);
    return sorted;
}

std::optional<Code> WordCounts::find(const QString &word) const {
    const Code code = texts().codeOf(word);
    return std::ranges::binary_search(m_vocabulary, code) ? std::optional(code) : std::nullopt;
}

Tally WordCounts::tally(Code word, Code classCode, WordModel model) const {
    Tally tally = emptyTally(classCode, model);
    tally.k = m_occurrences->at(word, classCode) -
              (model == WordModel::Counts ? 0 : m_repeats->at(word, classCode));
    return tally;
}

Tally WordCounts::emptyTally(Code classCode, WordModel model) const {
    const Total &total = m_totals[classCode];
    if (model == WordModel::Presence) {
        return {0, total.rows, 2};
    }
    return {0, total.occurrences - (model == WordModel::Binary ? total.repeats : 0),
            static_cast<int>(m_vocabulary.size())};
}

const SplitTexts &WordCounts::texts() const {
    static const SplitTexts none;
    return m_texts ? *m_texts : none;
}

} // namespace bayesboard
