#pragma once

#include <QString>
#include <string>
#include <string_view>

namespace bayesboard {

/// A number of up to 17 digits just as it is written, such as -12.50, in 64 bits. Nearly every cell of a
/// number column is one, and so needs no text of its own and no second reading.
class ShortDecimal {
public:
    /// Is set in the bits of every one that is not null.
    static constexpr quint64 mark = quint64{1} << 63;

    ShortDecimal() = default;
    explicit ShortDecimal(quint64 bits) : m_bits(bits) {}
    /// Null for any other text, and for those that text() would spell differently, such as "007" or ".5".
    static ShortDecimal of(std::string_view text) {
        return text.empty() || text.front() > '9' ? ShortDecimal() : read(text);
    }
    static ShortDecimal of(QStringView text) { return read(std::u16string_view(text.utf16(), text.size())); }

    /// Not std::optional, whose copying took a third of the time to read a table.
    explicit operator bool() const { return m_bits != 0; }
    quint64 bits() const { return m_bits; }
    /// The digits after the point.
    int decimals() const { return static_cast<int>(m_bits >> digitBits) & mostDecimals; }
    std::string text() const;
    /// The nearest double, as plainNumber() gives it for the text.
    double value() const;

private:
    // From the lowest bit: the digits as a whole number, the count of decimals, the sign, the mark.
    static constexpr int digitBits = 57;
    static constexpr int mostDecimals = 31;
    static constexpr int signBit = 62;

    template <typename Letter>
    static ShortDecimal read(std::basic_string_view<Letter> text);

    quint64 digits() const { return m_bits & ((quint64{1} << digitBits) - 1); }
    bool isNegative() const { return (m_bits >> signBit & 1) != 0; }

    quint64 m_bits = 0;
};

template <typename Letter>
ShortDecimal ShortDecimal::read(std::basic_string_view<Letter> text) {
    constexpr quint64 tooMany = 100'000'000'000'000'000;
    const bool negative = text.starts_with('-');
    quint64 digits = 0;
    size_t at = negative ? 1 : 0;
    const auto takeDigits = [&] {
        const size_t first = at;
        for (; at < text.size() && text[at] >= '0' && text[at] <= '9' && digits < tooMany; ++at) {
            digits = 10 * digits + (text[at] - '0');
        }
        return at - first;
    };
    const size_t wholes = takeDigits();
    if (wholes == 0 || (wholes > 1 && text[at - wholes] == '0')) {
        return {};
    }
    const bool hasPoint = at + 1 < text.size() && text[at] == '.';
    at += hasPoint ? 1 : 0;
    const quint64 decimals = takeDigits();
    if (at < text.size() || digits >= tooMany || decimals > mostDecimals) {
        return {};
    }
    return ShortDecimal(mark | quint64{negative} << signBit | decimals << digitBits | digits);
}

} // namespace bayesboard
