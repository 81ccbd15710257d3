#pragma once

#include "model/table/column.h"
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bayesboard {

/// Numbers distinct texts in order of arrival. They lie end to end in one block, because a hash of a
/// million strings would spend several times their size on separate allocations.
class StringPool {
public:
    Code intern(std::string_view text);
    /// As many as are best given to internAll() at a time.
    static constexpr size_t groupSize = 64;
    /// For up to groupSize texts, whose places are then fetched from memory together. An empty one is
    /// unknown.
    void internAll(std::span<const std::string_view> texts, std::span<Code> codes);
    /// unknownCode if the text was never interned.
    Code find(std::string_view text) const;

    int size() const { return static_cast<int>(m_handles.size()); }
    std::string operator[](Code code) const;
    TextHandle handle(Code code) const { return m_handles[code]; }
    /// The text without a copy, or none for a short decimal.
    std::string_view wording(Code code) const { return wordingOf(m_handles[code]); }

private:
    struct Key {
        ShortDecimal decimal;
        quint32 hash = 0;
    };

    static Key keyOf(std::string_view text);
    std::string_view wordingOf(TextHandle handle) const;
    quint32 mask() const { return static_cast<quint32>(m_slots.size() - 1); }
    Code codeIn(quint32 slot) const { return static_cast<Code>(slot & mask()) - 1; }
    quint32 slotFor(quint32 hash, Code code) const { return (hash & ~mask()) | (code + 1); }
    size_t slotOf(std::string_view text, Key key) const;
    Code add(std::string_view text, Key key, size_t slot);
    void grow();

    std::string m_bytes;
    std::vector<TextHandle> m_handles;
    /// Open addressing: a power of two in size, and at most half full. A slot is 0, or a code plus 1 under
    /// the high bits of its hash, with which a search seldom has to fetch another text from memory.
    std::vector<quint32> m_slots = std::vector<quint32>(128);
};

} // namespace bayesboard
