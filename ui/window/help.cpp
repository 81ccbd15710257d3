#include "ui/window/help.h"

#include "model/core/tr.h"

#include <QMessageBox>

namespace bayesboard {
namespace {

void showPage(QWidget *parent, const QString &title, const QString &html) {
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::RichText);
    box->open();
}

} // namespace

void showKeys(QWidget *parent) {
    const QList<std::pair<QString, QString>> keys{
        {Tr::tr("Arrows, Page Up, Page Down"), Tr::tr("Back and next")},
        {Tr::tr("Home, End"), Tr::tr("Start over; show all")},
        {Tr::tr("Shift + arrows"), Tr::tr("On the board: light a factor’s rows")},
        {Tr::tr("Ctrl + arrows"), Tr::tr("On the board: scroll")},
        {Tr::tr("F6"), Tr::tr("Go to the next panel")},
        {Tr::tr("Esc"), Tr::tr("Go back to the board")},
        {Tr::tr("Any letter, F2"), Tr::tr("In the table: type over a cell; edit it")},
        {Tr::tr("Backspace"), Tr::tr("While typing: refuse the completion")},
        {Tr::tr("Enter"), Tr::tr("In the likelihoods: put the value in the case")}};
    QString html = "<table cellpadding=4>";
    for (const auto &[key, meaning] : keys) {
        html +=
            QString("<tr><td style='white-space:pre'><b>%1</b></td><td style='white-space:pre'>%2</td></tr>")
                .arg(key, meaning);
    }
    showPage(parent, Tr::tr("Keys"), html + "</table>");
}

void showAbout(QWidget *parent) {
    showPage(
        parent, Tr::tr("About bayesboard"),
        QString("<h3>bayesboard %1</h3><p>%2</p><p>%3</p>")
            .arg(QCoreApplication::applicationVersion(), Tr::tr("Naive Bayes, with the working shown."),
                 Tr::tr("This program uses Qt Charts, and so comes under the GNU General Public License, "
                        "version 3.")));
}

} // namespace bayesboard
