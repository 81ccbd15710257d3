#include "model/files/workbook/sheet_reader.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/files/read_errors.h"
#include "model/table/names.h"
#include "model/table/table.h"

#include <QRegularExpression>

namespace bayesboard {
namespace {

/// A workbook spells characters that XML forbids as `_x000D_`.
QString withEscapesResolved(const QString &text) {
    if (!text.contains(u"_x")) {
        return text;
    }
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString resolved;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        resolved += QStringView(text).sliced(done, match.capturedStart() - done);
        resolved += QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return resolved + text.sliced(done);
}

/// Joins the runs of a string, without its pronunciation guide.
QString richText(XmlPart &xml) {
    QString text;
    while (xml.nextChild()) {
        if (xml.is(u"t")) {
            text += withEscapesResolved(xml.text());
        } else if (xml.is(u"r")) {
            text += richText(xml);
        } else {
            xml.skip();
        }
        if (text.size() > qsizetype{2} * limits::cellCharacters) {
            throw InputError(cellLimitMessage());
        }
    }
    return text.replace("\r\n", "\n");
}

class SheetReader {
public:
    SheetReader(XmlPart &xml, const SheetContext &context, const CellRange &range)
        : m_xml(xml), m_context(context), m_range(range) {}

    Notices read(Grid &grid) {
        bool wanted = true;
        while (wanted && m_xml.nextElement()) {
            if (m_xml.is(u"row")) {
                readRow();
                Cells cells;
                std::ranges::transform(m_cells, std::back_inserter(cells), viewOf);
                wanted = grid.add(cells, m_row);
            } else if (m_xml.is(u"mergeCell")) {
                noteMergedCells(m_xml.attribute(u"ref"));
            }
        }
        return notices();
    }

private:
    void readRow() {
        const QString number = m_xml.attribute(u"r");
        const int row = number.isEmpty() ? m_row + 1 : number.toInt();
        if (row <= m_row) {
            m_xml.fail(Tr::tr("the rows after row %1 are out of order").arg(m_row));
        }
        checkTableSize(row - 1, 1);
        m_row = row;
        m_cells.clear();
        for (m_column = -1; m_xml.nextChild();) {
            if (m_xml.is(u"c") && moveToCell()) {
                if (QByteArray value = readCell(); !value.isEmpty()) {
                    m_cells.resize(std::max<qsizetype>(m_cells.size(), m_column - m_range.left + 1));
                    m_cells[m_column - m_range.left] = std::move(value);
                }
            } else {
                m_xml.skip();
            }
        }
    }

    /// Returns whether the cell is within the range.
    bool moveToCell() {
        m_column = CellReference::parse(m_xml.attribute(u"r"))
                       .value_or(CellReference())
                       .column.value_or(m_column + 1);
        checkRowLength(m_column + 1);
        return m_range.overlaps({m_column, m_row, m_column, m_row});
    }

    QByteArray readCell() {
        const QString type = m_xml.attribute(u"t");
        const int style = m_xml.attribute(u"s").toInt();
        QString stored;
        bool hasFormula = false;
        while (m_xml.nextChild()) {
            if (m_xml.is(u"v")) {
                stored = m_xml.text();
            } else if (m_xml.is(u"is")) {
                stored = richText(m_xml);
            } else {
                hasFormula = hasFormula || m_xml.is(u"f");
                m_xml.skip();
            }
        }
        if (type == u"e" || (hasFormula && stored.isEmpty() && type != u"str")) {
            note(type == u"e" ? m_errorCells : m_uncalculatedCells, cellName());
            return "?";
        }
        return stored.isEmpty() ? QByteArray() : valueOf(stored, type, style);
    }

    QByteArray valueOf(const QString &stored, const QString &type, int style) const {
        if (type == u"s") {
            bool isWhole = false;
            const int index = stored.toInt(&isWhole);
            if (!isWhole || index < 0 || index >= m_context.sharedStrings.size()) {
                m_xml.fail(Tr::tr("the text of cell %1 is missing").arg(cellName()));
            }
            return m_context.sharedStrings[index];
        }
        if (type == u"b") {
            return stored == u"1" || stored == u"true" ? "TRUE" : "FALSE";
        }
        if (type == u"d") {
            static const QRegularExpression zeros(R"((T00:00(:00)?|(?<=:\d\d):00)(\.0*)?Z?$)");
            return QString(stored).remove(zeros).replace('T', ' ').toUtf8();
        }
        if (type == u"str") {
            return withEscapesResolved(stored).toUtf8();
        }
        return (type == u"inlineStr" ? stored : m_context.formats.text(stored, style)).toUtf8();
    }

    QString cellName() const { return columnLetters(m_column) + QString::number(m_row); }

    static void note(QStringList &places, const QString &place) {
        constexpr int enoughPlaces = 20;
        if (places.size() < enoughPlaces) {
            places << place;
        }
    }

    /// A title is often merged across columns, harmlessly; a value merged down hides that rows lack it.
    void noteMergedCells(const QString &reference) {
        if (const std::optional<CellRange> merged = CellRange::parse(reference);
            merged && reference.contains(':') && merged->bottom > merged->top &&
            merged->left == merged->right && merged->overlaps(m_range)) {
            note(m_mergedCells, reference);
        }
    }

    Notices notices() const {
        Notices all;
        if (!m_errorCells.isEmpty()) {
            all.append(
                {"error-cells",
                 Tr::tr("Cells that show an error were read as unknown: %1.").arg(listed(m_errorCells))});
        }
        if (!m_uncalculatedCells.isEmpty()) {
            all.append(
                {"formulas-without-values",
                 Tr::tr("Formulas with no stored value were read as unknown: %1. Save the workbook from a "
                        "spreadsheet program to calculate them.")
                     .arg(listed(m_uncalculatedCells))});
        }
        if (!m_mergedCells.isEmpty()) {
            all.append(
                {"merged-cells",
                 Tr::tr(
                     "Merged cells give their value to their first row only, and the others are unknown: %1.")
                     .arg(listed(m_mergedCells))});
        }
        return all;
    }

    XmlPart &m_xml;
    const SheetContext &m_context;
    CellRange m_range;
    int m_row = 0;
    int m_column = -1;
    QByteArrayList m_cells;
    QStringList m_errorCells;
    QStringList m_uncalculatedCells;
    QStringList m_mergedCells;
};

} // namespace

void SheetContext::readSharedStrings(XmlPart &strings) {
    while (strings.nextElement()) {
        if (strings.is(u"si")) {
            sharedStrings << richText(strings).toUtf8();
        }
    }
}

Notices readSheet(XmlPart &sheet, const SheetContext &context, const CellRange &range, Grid &grid) {
    return SheetReader(sheet, context, range).read(grid);
}

} // namespace bayesboard
