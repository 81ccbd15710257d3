#pragma once

#include "model/explain/board/board.h"
#include "model/explain/handout/handout.h"

namespace bayesboard {

// Less of a board at a time, for a room.

/// Only what is showing, without small print: brief results, and 4/15 with a slash inside a fraction.
Board forRoom(Board board);
/// With the factors that are done, and those to come, each gathered into one. Nothing if there are none to
/// gather.
std::optional<Board> folded(Board board);
/// In two halves, by lines, rows, columns or terms. Nothing for a single term.
std::optional<std::pair<Board, Board>> halved(const Board &board, bool byColumns);
/// By blocks, lines or words. Nothing for what is too short.
std::optional<std::pair<handout::Blocks, handout::Blocks>> halved(const handout::Blocks &text);
/// With each term that is too wide in pieces that a line can break between.
Board brokenUp(Board board, const std::function<bool(const Formula &)> &isTooWide);
bool isEmpty(const Board &board);

} // namespace bayesboard
