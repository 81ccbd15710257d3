#pragma once

#include "model/explain/board/board.h"

namespace bayesboard {

/// The factors of a product, after its prior, that a board writes out. Thousands would be neither readable
/// nor live, so of a longer product it has only the stretch that the step is in.
struct Stretch {
    static constexpr int longest = 200;

    int first = 0;
    int end = 0;
    int factors = 0;

    static Stretch whole(int count) { return {0, count, count}; }
    /// That which holds the factors from `from` up to `to`.
    static Stretch around(int from, int to, int count);

    /// For a board that has the priors and the stretch: adds a column for the factors before it, and one for
    /// those after it.
    void markGaps(Board &board) const;
};

} // namespace bayesboard
