#pragma once

#include <QStringList>

namespace bayesboard {

/// Texts end to end in shared blocks: a million strings of their own would take several times their size.
/// Nothing is ever removed, so a place stays good in every later copy.
class TextStore {
public:
    struct Place {
        quint64 block : 24 = 0;
        quint64 start : 16 = 0;
        quint64 length : 24 = 0;

        bool operator==(const Place &) const = default;
    };

    Place add(QStringView text) {
        if (m_blocks.isEmpty() || m_blocks.constLast().size() + text.size() > blockLetters) {
            const bool isFirst = m_blocks.isEmpty();
            m_blocks.emplace_back().reserve(isFirst ? 0 : blockLetters);
        }
        QString &block = m_blocks.last();
        const Place place{static_cast<quint64>(m_blocks.size() - 1), static_cast<quint64>(block.size()),
                          static_cast<quint64>(text.size())};
        block += text;
        return place;
    }

    /// Valid until the next add().
    QStringView operator[](Place place) const {
        return {m_blocks.at(place.block).constData() + place.start, static_cast<qsizetype>(place.length)};
    }

    bool operator==(const TextStore &) const = default;

private:
    /// A longer text has a block to itself.
    static constexpr qsizetype blockLetters = 32'000;

    QStringList m_blocks;
};

} // namespace bayesboard
