#pragma once

#include <QtGlobal>
#include <cstring>
#include <string_view>

namespace bayesboard {

// Most cells are a word or a number, for which a call of memcpy or memcmp costs more than the work. These
// take the first and the last few bytes instead, which may overlap.

Q_ALWAYS_INLINE void copyBytes(std::string_view text, char *to) {
    const auto copyEnds = [&](size_t bytes) {
        std::memcpy(to, text.data(), bytes);
        std::memcpy(to + text.size() - bytes, text.data() + text.size() - bytes, bytes);
    };
    if (text.size() < 4 || text.size() > 16) {
        text.copy(to, text.size());
    } else if (text.size() < 8) {
        copyEnds(4);
    } else {
        copyEnds(8);
    }
}

Q_ALWAYS_INLINE bool sameBytes(std::string_view one, std::string_view other) {
    const auto endsAgree = [&](size_t bytes) {
        return std::memcmp(one.data(), other.data(), bytes) == 0 &&
               std::memcmp(one.data() + one.size() - bytes, other.data() + one.size() - bytes, bytes) == 0;
    };
    if (one.size() != other.size() || one.size() < 4 || one.size() > 16) {
        return one == other;
    }
    return one.size() < 8 ? endsAgree(4) : endsAgree(8);
}

} // namespace bayesboard
