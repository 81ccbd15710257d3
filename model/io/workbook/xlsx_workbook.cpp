#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/workbook/number_formats.h"
#include "model/io/workbook/workbook.h"

#include "model/io/workbook/xml_part.h"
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
        if (xml.is("t")) {
            text += withEscapesResolved(xml.text());
        } else if (xml.is("r")) {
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

class XlsxWorkbook final : public Workbook {
public:
    XlsxWorkbook(Package &package, const QString &mainPart) : m_package(package) {
        const QMap<QString, Package::Relation> relations = package.relationsOf(mainPart);
        for (XmlPart xml(package, mainPart); xml.nextElement();) {
            if (xml.is("workbookPr") && xml.isTrue("date1904")) {
                m_formats.countFrom1904();
            } else if (const auto relation = relations.value(xml.attribute("id"));
                       xml.is("sheet") && relation.type == u"worksheet" && !m_parts.contains(relation.part)) {
                // Each part is listed once at most, which keeps the work within the limit on size.
                m_parts << relation.part;
                m_entries.append({cleanName(xml.attribute("name")),
                                  xml.attribute("state").contains(u"hidden", Qt::CaseInsensitive)});
            }
        }
        const auto partOfType = [&](QStringView type) {
            const auto found = std::ranges::find(relations, type, &Package::Relation::type);
            return found != relations.end() && package.contains(found->part) ? found->part : QString();
        };
        if (const QString part = partOfType(u"styles"); !part.isEmpty()) {
            readStyles(part);
        }
        if (const QString part = partOfType(u"sharedStrings"); !part.isEmpty()) {
            for (XmlPart xml(package, part); xml.nextElement();) {
                if (xml.is("si")) {
                    m_sharedStrings << richText(xml).toUtf8();
                }
            }
        }
    }

    void read(int index, SheetCells &sheet) override {
        bool wanted = true;
        for (XmlPart xml(m_package, m_parts[index]); wanted && xml.nextElement();) {
            if (xml.is("row")) {
                wanted = readRow(xml, sheet);
            } else if (xml.is("col") && xml.isTrue("hidden")) {
                sheet.hideColumns(xml.attribute("min").toUShort() - 1, xml.attribute("max").toUShort() - 1);
            } else if (xml.is("mergeCell") && xml.attribute("ref").contains(':')) {
                if (const std::optional<CellRange> merged = CellRange::parse(xml.attribute("ref"))) {
                    sheet.merge(*merged);
                }
            }
        }
    }

    void refuseIfTooLong(int index) override {
        if (constexpr qint64 withHeader = limits::rows + 1;
            XmlPart(m_package, m_parts[index]).repeatsMoreThan("</row>", withHeader)) {
            checkTableSize(withHeader, 1);
        }
    }

private:
    void readStyles(const QString &part) {
        for (XmlPart xml(m_package, part); xml.nextElement();) {
            const bool ofFormats = xml.is("numFmts");
            if (!ofFormats && !xml.is("cellXfs")) {
                continue;
            }
            for (; xml.nextChild(); xml.skip()) {
                const int id = xml.attribute("numFmtId").toInt();
                ofFormats ? m_formats.addFormat(id, xml.attribute("formatCode")) : m_formats.addStyle(id);
            }
        }
    }

    bool readRow(XmlPart &xml, SheetCells &sheet) const {
        const QString number = xml.attribute("r");
        const int row = number.isEmpty() ? sheet.row() + 1 : number.toInt();
        if (row <= sheet.row()) {
            xml.fail(Tr::tr("the rows after row %1 are out of order").arg(sheet.row()));
        }
        checkTableSize(row - 1, 1);
        sheet.startRow(row, xml.isTrue("hidden"));
        for (int column = -1; xml.nextChild();) {
            if (xml.is("c")) {
                column = CellReference::parse(xml.attribute("r"))
                             .value_or(CellReference())
                             .column.value_or(column + 1);
                checkRowLength(column + 1);
            }
            xml.is("c") && sheet.holds(column) ? readCell(xml, sheet, column) : xml.skip();
        }
        return sheet.endRow();
    }

    void readCell(XmlPart &xml, SheetCells &sheet, int column) const {
        const std::string type(xml.attributeBytes("t"));
        const std::string_view styleText = xml.attributeBytes("s");
        const int style = styleText.empty() ? 0 : QByteArrayView(styleText).toInt();
        std::string stored;
        bool hasFormula = false;
        while (xml.nextChild()) {
            if (xml.is("v")) {
                stored = xml.bytes();
            } else if (xml.is("is")) {
                stored = richText(xml).toStdString();
            } else {
                hasFormula = hasFormula || xml.is("f");
                xml.skip();
            }
        }
        bool isNumber = false;
        const double number = type.empty() || type == "n" ? QByteArrayView(stored).toDouble(&isNumber) : 0;
        if (type == "e") {
            sheet.setError(column);
        } else if (hasFormula && stored.empty() && type != "str") {
            sheet.setUncalculated(column);
        } else if (isNumber) {
            sheet.setNumber(column, m_formats.text(number, style));
        } else if (type == "s" && !stored.empty()) {
            const int index = QByteArrayView(stored).toInt(&isNumber);
            if (!isNumber || index < 0 || index >= m_sharedStrings.size()) {
                xml.fail(Tr::tr("the text of cell %1 is missing").arg(sheet.cellName(column)));
            }
            sheet.setText(column, m_sharedStrings[index]);
        } else if (!stored.empty()) {
            sheet.setText(column, textOf(fromUtf8(stored), type, style).toUtf8());
        }
    }

    QString textOf(const QString &stored, std::string_view type, int style) const {
        if (type == "b") {
            return truthText(stored == u"1" || stored == u"true");
        }
        if (type == "d") {
            return m_formats.isoText(stored, style);
        }
        return type == "str" ? withEscapesResolved(stored) : stored;
    }

    Package &m_package;
    QStringList m_parts;
    QByteArrayList m_sharedStrings;
    NumberFormats m_formats;
};

} // namespace

std::unique_ptr<Workbook> openXlsx(Package &package) {
    QString part = "xl/workbook.xml";
    for (const Package::Relation &relation : package.relationsOf({})) {
        part = relation.type == u"officeDocument" ? relation.part : part;
    }
    if (part.endsWith(u".bin") || !package.contains(part)) {
        return nullptr;
    }
    XmlPart main(package, part);
    return main.nextElement() && main.is("workbook") ? std::make_unique<XlsxWorkbook>(package, part)
                                                     : nullptr;
}

} // namespace bayesboard
