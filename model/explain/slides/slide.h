#pragma once

#include "model/explain/board/board.h"
#include "model/explain/solution/panel.h"

namespace bayesboard {

/// What the room is shown at one moment. It knows no size: what does not fit a screen is folded, or goes on
/// at the next click.
struct Slide {
    /// The scene's, in small print above the title.
    QString heading;
    QString position;
    QString title;
    Sentence sentence;
    /// The sentence asks for the board's current blank, or for a guess.
    bool isQuestion = false;
    Board board = Board();
    QList<Panel> panels;
    /// A scene of text has this, and no board.
    handout::Blocks text;
};

} // namespace bayesboard
