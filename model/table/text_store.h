#pragma once

#include "model/table/text_handle.h"
#include <QStringList>

namespace bayesboard {

/// Texts end to end in shared blocks: a million strings of their own would take several times their size.
/// Nothing is ever removed, so a handle stays good in every later copy.
class TextStore {
public:
    TextHandle add(QStringView text) {
        if (const ShortDecimal decimal = ShortDecimal::of(text)) {
            return TextHandle(decimal);
        }
        if (m_blocks.isEmpty() || m_blocks.constLast().size() + text.size() >= blockLetters) {
            const bool isFirst = m_blocks.isEmpty();
            m_blocks.emplace_back().reserve(isFirst ? 0 : blockLetters);
        }
        QString &block = m_blocks.last();
        const TextHandle handle((m_blocks.size() - 1) * blockLetters + block.size(), text.size());
        block += text;
        return handle;
    }

    QString operator[](TextHandle handle) const {
        const ShortDecimal decimal = handle.decimal();
        return decimal ? QString::fromStdString(decimal.text()) : wording(handle).toString();
    }
    /// The text without a copy, or none for a short decimal. Valid until the next add().
    QStringView wording(TextHandle handle) const {
        if (handle.isDecimal()) {
            return {};
        }
        const auto start = static_cast<qsizetype>(handle.start());
        return {m_blocks.at(start / blockLetters).constData() + start % blockLetters,
                static_cast<qsizetype>(handle.length())};
    }

    bool operator==(const TextStore &) const = default;

private:
    /// A longer text has a block to itself.
    static constexpr qsizetype blockLetters = 32'000;

    QStringList m_blocks;
};

} // namespace bayesboard
