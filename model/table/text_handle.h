#pragma once

#include "model/table/short_decimal.h"

namespace bayesboard {

// Aligned as a 64-bit integer is, it would add a third to the size of a label.
#pragma pack(push, 4)
/// Stands for a text in a store: a short decimal is the handle itself, and any other text has a place there.
class TextHandle {
public:
    TextHandle() = default;
    explicit TextHandle(ShortDecimal decimal) : m_bits(decimal.bits()) {}
    TextHandle(quint64 start, quint64 length) : m_bits(start << lengthBits | length) {}

    bool isDecimal() const { return (m_bits & ShortDecimal::mark) != 0; }
    /// Null for a text that has a place.
    ShortDecimal decimal() const { return ShortDecimal(isDecimal() ? m_bits : 0); }
    quint64 start() const { return m_bits >> lengthBits; }
    quint64 length() const { return m_bits & ((quint64{1} << lengthBits) - 1); }

    bool operator==(const TextHandle &) const = default;

private:
    static constexpr int lengthBits = 30;

    quint64 m_bits = 0;
};
#pragma pack(pop)

} // namespace bayesboard
