#include "model/bayes/word_counts.h"

#include <algorithm>
#include <vector>

namespace bayesboard {

WordCounts::WordCounts(const Column &column, const QList<Code> &rowClasses, int classCount,
                       const WordCounts &before) {
    if (column.labels() == before.m_labels) {
        *this = before;
    } else {
        split(column);
    }
    m_frequencies = QList<QHash<Code, Frequency>>(classCount);
    m_totals = QList<Frequency>(classCount);
    std::vector<bool> occurs(m_words.size());
    for (int row = 0; row < rowClasses.size(); ++row) {
        const Code cell = column.codes()[row];
        if (rowClasses[row] == unknownCode || cell == unknownCode) {
            continue;
        }
        QHash<Code, Frequency> &frequencies = m_frequencies[rowClasses[row]];
        Code previous = unknownCode;
        for (const Code word : wordsIn(cell)) {
            Frequency &frequency = frequencies[word];
            ++frequency.occurrences;
            frequency.rows += std::exchange(previous, word) == word ? 0 : 1;
            occurs[word] = true;
        }
        Frequency &total = m_totals[rowClasses[row]];
        total.occurrences += static_cast<int>(wordsIn(cell).size());
        ++total.rows;
    }
    m_vocabulary.clear();
    for (Code word = 0; word < m_words.size(); ++word) {
        if (occurs[word]) {
            m_vocabulary << word;
        }
    }
}

std::optional<Code> WordCounts::find(const QString &word) const {
    const Code code = m_codes.value(word, unknownCode);
    return std::ranges::binary_search(m_vocabulary, code) ? std::optional(code) : std::nullopt;
}

Tally WordCounts::tally(Code word, Code classCode, WordModel model) const {
    const Frequency frequency = m_frequencies[classCode].value(word);
    const Frequency &total = m_totals[classCode];
    return model == WordModel::Counts
               ? Tally{frequency.occurrences, total.occurrences, static_cast<int>(m_vocabulary.size())}
               : Tally{frequency.rows, total.rows, 2};
}

void WordCounts::split(const Column &column) {
    const QStringList texts = column.labelTexts();
    m_labels = column.labels();
    m_chinese = chineseOf(texts);
    for (const QString &text : texts) {
        QList<Code> &codes = m_cellWords.emplace_back();
        for (const QString &word : wordsOf(text, m_chinese)) {
            auto found = m_codes.constFind(word);
            if (found == m_codes.cend()) {
                found = m_codes.insert(word, static_cast<Code>(m_words.size()));
                m_words << word;
            }
            codes << *found;
        }
        std::ranges::sort(codes);
    }
}

} // namespace bayesboard
