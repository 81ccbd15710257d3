#include "ui/widgets/common/term_table.h"

#include "ui/widgets/theme/look.h"
#include <QSysInfo>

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

} // namespace bayesboard
