#include "model/explain/board/stretch.h"

#include "model/base/tr.h"
#include <algorithm>

namespace bayesboard {

Stretch Stretch::around(int from, int to, int count) {
    // They start at round places, so that the columns stand still from step to step.
    const int start = std::max(0, std::min(from, count - 1)) / longest * longest;
    return {start, std::min(count, std::max(to, start + longest)), count};
}

void Stretch::markGaps(Board &board) const {
    for (const auto &[place, leftOut] : {std::pair(1 + end - first, factors - end), std::pair(1, first)}) {
        if (leftOut == 0) {
            continue;
        }
        board.headings.insert(place, {Tr::tr("%Ln factor(s)", nullptr, leftOut)});
        for (Product &product : board.products) {
            product.factors.insert(place, {maths::upright("⋯")});
        }
    }
}

} // namespace bayesboard
