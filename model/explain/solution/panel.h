#pragma once

#include "model/explain/handout/handout.h"

namespace bayesboard {

/// A table with its name.
struct TitledTable {
    QString title;
    handout::Tabular table = handout::Tabular();
};

using PanelForm = std::variant<TitledTable, handout::Chart, handout::Figure>;

/// What stands beside the board on a slide.
struct Panel {
    /// From the fullest to the briefest. A slide takes the one that it has room for.
    QList<PanelForm> forms;
    /// It then gets a click of its own if there is no room beside the board.
    bool isNeeded = true;
};

inline Panel ifRoom(Panel panel) {
    panel.isNeeded = false;
    return panel;
}

} // namespace bayesboard
