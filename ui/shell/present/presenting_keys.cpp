#include "ui/shell/present/presenting_keys.h"

#include "model/base/tr.h"
#include "ui/widgets/common/help_page.h"

namespace bayesboard {

QString presentingKeys(bool isCentred) {
    return tableOfTerms(Tr::tr("Presenting"),
                        {{Tr::tr("Page Down, Space, →"), Tr::tr("Next")},
                         {Tr::tr("Page Up, Backspace, ←"), Tr::tr("Back")},
                         {Tr::tr("Home, End"), Tr::tr("The scene’s first and last step")},
                         {"Ctrl+Page Down, Ctrl+Page Up", Tr::tr("The next scene; the one before")},
                         {"1 … 5", Tr::tr("Another page of this lesson")},
                         {Tr::tr("A click on a cell"), Tr::tr("Change it, in a scratch copy")},
                         {Tr::tr("A click on a number"), Tr::tr("Light its rows")},
                         {"E", Tr::tr("Any other edit, on the page itself")},
                         {"R, Ctrl+Z", Tr::tr("Put the scene back; undo one edit")},
                         {"A", Tr::tr("Ask the room first: each number waits for a click")},
                         {"O", Tr::tr("Also show the steps that are left out")},
                         {"P, H, X", Tr::tr("Pen, highlighter, erase")},
                         {"G", Tr::tr("What the terms of this step mean")},
                         {"B", Tr::tr("Blank the screen")},
                         {"S", Tr::tr("Swap two screens")},
                         {Tr::tr("Ctrl and + or −"), Tr::tr("Zoom")},
                         {Tr::tr("Esc"), Tr::tr("Stop presenting")}},
                        isCentred);
}

} // namespace bayesboard
