#include "model/io/copied_table.h"

#include "model/explain/handout/pieces.h"
#include "model/io/cell_block.h"

namespace bayesboard {

namespace {

QList<QStringList> cellTextsOf(const handout::Tabular &table) {
    QList<QStringList> rows;
    for (const handout::TabularRow &row : QList{handout::TabularRow{table.headings}} + table.rows) {
        QStringList &texts = rows.emplace_back();
        for (const Formula &cell : row.cells) {
            texts << handout::printable(handout::isText(cell) ? cell.text : plainText(cell));
        }
    }
    return rows;
}

} // namespace

QString copiedHtmlOf(const handout::Tabular &table) {
    QString html =
        R"(<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="4" style="border-collapse: collapse">)";
    const QList<QStringList> rows = cellTextsOf(table);
    for (const QStringList &row : rows) {
        html += "\n<tr>";
        for (const QString &text : row) {
            // The number format keeps a spreadsheet from taking 3/5 for a date, or =A for a formula.
            html += QString(R"(<%1 style="mso-number-format: '\@'" sdnum="1033;0;@">%2</%1>)")
                        .arg(&row == &rows.first() ? "th" : "td", text.toHtmlEscaped());
        }
        html += "</tr>";
    }
    return html + "\n</table>";
}

QString copiedTextOf(const handout::Tabular &table) {
    return cellBlockText(cellTextsOf(table));
}

} // namespace bayesboard
