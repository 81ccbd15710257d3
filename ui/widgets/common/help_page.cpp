#include "ui/widgets/common/help_page.h"

#include "ui/widgets/theme/look.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QSysInfo>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace bayesboard {

QString tableOfTerms(const QString &heading, QList<Definition> entries, bool isCentred) {
    // On a Mac, Qt's Ctrl is the Command key, and buttons have no Alt keys.
    if (QSysInfo::kernelType() == u"darwin") {
        entries.removeIf([](const Definition &key) { return key.term.startsWith(u"Alt+"); });
        for (Definition &key : entries) {
            key.term.replace("Ctrl", "⌘");
        }
    }
    QString html =
        QString("<table cellpadding=%1 align=%2>").arg(px(4)).arg(isCentred ? "center" : "justify");
    if (!heading.isEmpty()) {
        html += "<tr><td colspan=2><h3>" + heading.toHtmlEscaped() + "</h3></td></tr>";
    }
    for (const auto &[term, meaning] : entries) {
        html += QString("<tr><td style='white-space:pre'><b>%1</b>   </td><td>%2</td></tr>")
                    .arg(term.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    return html + "</table><br>";
}

void showHelpPage(QWidget &window, const QString &title, const QString &html, int height) {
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

} // namespace bayesboard
