#include "model/table/short_decimal.h"

#include "model/table/number_spelling.h"
#include <array>
#include <charconv>

namespace bayesboard {

namespace {

double readAsText(quint64 digits, int decimals) {
    std::array<char, 24> text{};
    char *end = std::to_chars(text.data(), text.data() + 20, digits).ptr;
    *end++ = 'e';
    end = std::to_chars(end, text.data() + text.size(), -decimals).ptr;
    return asciiNumber({text.data(), end}).value_or(0);
}

} // namespace

std::string ShortDecimal::text() const {
    std::string written = std::to_string(digits());
    if (const size_t after = decimals(); after > 0) {
        written.insert(0, after + 1 - std::min(after + 1, written.size()), '0');
        written.insert(written.size() - after, 1, '.');
    }
    return isNegative() ? '-' + written : written;
}

double ShortDecimal::value() const {
    static constexpr std::array powers{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                       1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    // Where a double holds both exactly, their quotient is rounded correctly (Clinger, 1990).
    const bool isExact = digits() >> 53 == 0 && decimals() < std::ssize(powers);
    const double size = isExact ? static_cast<double>(static_cast<qint64>(digits())) / powers[decimals()]
                                : readAsText(digits(), decimals());
    return isNegative() ? -size : size;
}

} // namespace bayesboard
