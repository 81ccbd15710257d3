#include "ui/shell/window/help.h"

#include "model/base/tr.h"
#include "model/explain/board/glossary.h"
#include "ui/widgets/theme/look.h"

#include "ui/shell/present/presenting_keys.h"
#include "ui/shell/window/manual_window.h"
#include "ui/widgets/common/help_page.h"
#include <QCoreApplication>
#include <QMenuBar>

namespace bayesboard {
namespace {

/// Those that no menu shows.
QString lessonKeys() {
    return tableOfTerms(Tr::tr("In the lesson"),
                        {{Tr::tr("Arrows, Page Up, Page Down"), Tr::tr("Back and next")},
                         {Tr::tr("Home, End"), Tr::tr("Start over; show all")},
                         {Tr::tr("Shift + arrows"), Tr::tr("On the board: light a factor’s rows")},
                         {Tr::tr("Ctrl + arrows"), Tr::tr("On the board: scroll")},
                         {"F6", Tr::tr("Go to the next panel")},
                         {Tr::tr("Esc"), Tr::tr("Go back to the board")},
                         {Tr::tr("Any letter, F2"), Tr::tr("In the table: type over a cell; edit it")},
                         {Tr::tr("Backspace"), Tr::tr("While typing: refuse the completion")},
                         {Tr::tr("Enter"), Tr::tr("In the likelihoods: put the value in the case")}});
}

QString graphKeys() {
    return tableOfTerms(Tr::tr("In a network’s graph"),
                        {{Tr::tr("Arrows"), Tr::tr("Choose a node; with Shift, move it")},
                         {"1 … 9, 0", Tr::tr("Observe that state; take the observation back")},
                         {"+, −, F", Tr::tr("Zoom in, zoom out, fit")},
                         {Tr::tr("Delete"), Tr::tr("In a node’s table: whatever the row lacks of 1")}});
}

QString practisingKeys() {
    return tableOfTerms(Tr::tr("Practising"), {{Tr::tr("Enter"), Tr::tr("Check the answer")},
                                               {"↑, ↓", Tr::tr("Go to another blank")},
                                               {"Alt+I", Tr::tr("Take a hint")},
                                               {"e", Tr::tr("Stands for ε, as in 1/4 e")}});
}

} // namespace

void addHelpMenu(QMenuBar &menus, QWidget &window) {
    QMenu *menu = menus.addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Manual"), menu, [&window] { (new ManualWindow(&window))->show(); });
    menu->addAction(Tr::tr("&Keys"), QKeySequence::HelpContents, menu, [&window] {
        showHelpPage(window, Tr::tr("Keys"), lessonKeys() + graphKeys() + presentingKeys() + practisingKeys(),
                     560);
    });
    menu->addAction(Tr::tr("&Glossary"), menu, [&window] {
        showHelpPage(window, Tr::tr("Glossary"), tableOfTerms({}, glossary()), 560);
    });
    menu->addAction(Tr::tr("&About bayesboard"), menu,
                    [&window] {
                        showHelpPage(
                            window, Tr::tr("About bayesboard"),
                            QString("<h3>bayesboard %1</h3><p>%2</p><p>%3</p>")
                                .arg(QCoreApplication::applicationVersion(),
                                     Tr::tr("Naive Bayes, with the working shown."),
                                     Tr::tr("This program uses Qt Charts, and so comes under the GNU "
                                            "General Public License, version 3.")),
                            200);
                    })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace bayesboard
