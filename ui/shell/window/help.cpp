#include "ui/shell/window/help.h"

#include "model/base/tr.h"
#include "model/explain/board/glossary.h"
#include "ui/widgets/theme/look.h"

#include "ui/shell/present/presenting_keys.h"
#include "ui/widgets/common/term_table.h"
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace bayesboard {
namespace {

void showPage(QWidget &window, const QString &title, const QString &html, int height) {
    auto *dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(QSize(px(620), px(height)).boundedTo(window.size()));
    auto *page = new QTextBrowser;
    page->setAccessibleName(title);
    page->setFrameShape(QFrame::NoFrame);
    page->setHtml(html);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->open();
}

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
    menu->addAction(Tr::tr("&Keys"), QKeySequence::HelpContents, menu, [&window] {
        showPage(window, Tr::tr("Keys"), lessonKeys() + graphKeys() + presentingKeys() + practisingKeys(),
                 560);
    });
    menu->addAction(Tr::tr("&Glossary"), menu,
                    [&window] { showPage(window, Tr::tr("Glossary"), tableOfTerms({}, glossary()), 400); });
    menu->addAction(Tr::tr("&About bayesboard"), menu,
                    [&window] {
                        showPage(window, Tr::tr("About bayesboard"),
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
