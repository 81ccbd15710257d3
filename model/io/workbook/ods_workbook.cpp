#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/io/common/read_errors.h"
#include "model/io/workbook/number_formats.h"
#include "model/io/workbook/workbook.h"

#include <QRegularExpression>

#include "model/io/workbook/xml_part.h"
#include <cmath>

namespace bayesboard {
namespace {

/// How many rows, columns or spaces an element stands for.
int repeatsOf(const XmlPart &xml, std::string_view attribute) {
    return std::clamp(xml.attribute(attribute).toInt(), 1, 2 * limits::rows);
}

bool isHiddenPart(const XmlPart &xml) {
    return xml.hasAttribute("visibility", "collapse") || xml.hasAttribute("visibility", "filter");
}

/// A cell's paragraphs, without its comment.
QString shownText(XmlPart &xml) {
    QString shown;
    for (int paragraphs = 0; xml.nextChild();) {
        if (!xml.is("p")) {
            xml.skip();
            continue;
        }
        shown += paragraphs++ == 0 ? "" : "\n";
        shown += xml.text([&] {
            return xml.is("s")     ? QString(std::min(repeatsOf(xml, "c"), 1000), ' ')
                   : xml.is("tab") ? QString('\t')
                                   : QString(xml.is("line-break") ? "\n" : "");
        });
        if (shown.size() > qsizetype{2} * limits::cellCharacters) {
            throw InputError(cellLimitMessage());
        }
    }
    return shown;
}

/// The ISO date, unless the cell shows only a part of it, such as its weekday.
QString odsDateText(const QString &stored, const QString &shown) {
    static const QRegularExpression digits(R"(\d+)");
    static const QRegularExpression monthName("[A-Za-z]{3}");
    qsizetype parts = shown.contains(monthName) ? 1 : 0;
    for (auto groups = digits.globalMatch(shown); groups.hasNext(); groups.next()) {
        ++parts;
    }
    return parts >= 3 || shown.isEmpty() ? tidyIsoText(stored) : shown;
}

QString odsTimeText(const QString &stored, const QString &shown) {
    static const QRegularExpression duration(R"(^PT(\d{1,9})H(\d\d?)M(\d\d?(\.\d*)?)S$)");
    const QRegularExpressionMatch match = duration.match(stored);
    return match.hasMatch()
               ? clockText(3600 * match.captured(1).toLongLong() + 60 * match.captured(2).toLongLong() +
                           std::llround(match.captured(3).toDouble()))
               : shown;
}

/// Reads the sheet whose element the XML is at.
class OdsSheetReader {
public:
    OdsSheetReader(XmlPart &xml, SheetCells &sheet) : m_xml(xml), m_sheet(sheet) {}

    /// Rows and columns may lie in groups. False once no more rows are wanted.
    bool readGroup() {
        while (m_xml.nextChild()) {
            if (m_xml.is("table-column")) {
                const int first = std::exchange(
                    m_columns,
                    std::min(sheetColumns + 1, m_columns + repeatsOf(m_xml, "number-columns-repeated")));
                m_sheet.hideColumns(first, isHiddenPart(m_xml) ? m_columns - 1 : -1);
                m_xml.skip();
            } else if (m_xml.is("shapes")) {
                m_xml.skip();
            } else if (!(m_xml.is("table-row") ? readRow() : readGroup())) {
                return false;
            }
        }
        return true;
    }

private:
    bool readRow() {
        const int times = repeatsOf(m_xml, "number-rows-repeated");
        m_sheet.startRow(m_rows + 1, isHiddenPart(m_xml));
        m_rows = std::min(2 * limits::rows, m_rows + times);
        for (int column = 0; m_xml.nextChild();) {
            const int first = std::exchange(
                column, std::min(sheetColumns + 1, column + repeatsOf(m_xml, "number-columns-repeated")));
            m_xml.is("table-cell") ? readCell(first, column) : m_xml.skip();
        }
        return m_sheet.endRow(times);
    }

    void readCell(int first, int end) {
        const int across = repeatsOf(m_xml, "number-columns-spanned");
        if (const int down = repeatsOf(m_xml, "number-rows-spanned"); across > 1 || down > 1) {
            m_sheet.merge({first, m_sheet.row(), first + across - 1, m_sheet.row() + down - 1});
        }
        const bool isError = m_xml.hasAttribute("value-type", "error");
        const bool hasFormula = !m_xml.attribute("formula").isEmpty();
        const QString type = m_xml.attribute("value-type");
        bool isNumber = false;
        const double number = m_xml.attribute("value").toDouble(&isNumber);
        const QString stored = m_xml.attribute(type.toStdString() + "-value");
        QString text = shownText(m_xml);
        if (type == u"boolean") {
            text = truthText(stored == u"true");
        } else if (type == u"date" || type == u"time") {
            text = type == u"date" ? odsDateText(stored, text) : odsTimeText(stored, text);
        } else if (!stored.isEmpty()) {
            text = stored;
        }
        for (int column = first; column < end && (isNumber || hasFormula || !text.isEmpty()); ++column) {
            if (isError) {
                m_sheet.setError(column);
            } else if (isNumber && type != u"string" && text != truthText(number != 0)) {
                m_sheet.setNumber(column, cellNumberText(number));
            } else if (type.isEmpty() && text.isEmpty() && hasFormula) {
                m_sheet.setUncalculated(column);
            } else {
                m_sheet.setText(column, text.toUtf8());
            }
        }
    }

    XmlPart &m_xml;
    SheetCells &m_sheet;
    int m_rows = 0;
    int m_columns = 0;
};

constexpr auto odsContent = "content.xml";

class OdsWorkbook final : public Workbook {
public:
    explicit OdsWorkbook(Package &package) : m_package(package) {
        QSet<QString> hidingStyles;
        QString style;
        bool isSpreadsheet = false;
        for (XmlPart xml(package, odsContent); xml.nextElement();) {
            isSpreadsheet = isSpreadsheet || xml.is("spreadsheet");
            if (xml.is("style")) {
                style = xml.attribute("name");
            } else if (xml.is("table-properties") && xml.hasAttribute("display", "false")) {
                hidingStyles << style;
            } else if (xml.is("table")) {
                m_entries.append(
                    {cleanName(xml.attribute("name")), hidingStyles.contains(xml.attribute("style-name"))});
                xml.skip();
            }
        }
        m_entries.resize(isSpreadsheet ? m_entries.size() : 0);
    }

    void read(int index, SheetCells &sheet) override {
        // All sheets are in one part, which is read again only to go back.
        if (!m_xml || index < m_next) {
            m_xml.emplace(m_package, odsContent);
            m_next = 0;
        }
        while (m_xml->nextElement()) {
            if (m_xml->is("table") && m_next++ == index) {
                OdsSheetReader(*m_xml, sheet).readGroup();
                return;
            }
            if (m_xml->is("table")) {
                m_xml->skip();
            }
        }
    }

private:
    Package &m_package;
    std::optional<XmlPart> m_xml;
    int m_next = 0;
};

} // namespace

std::unique_ptr<Workbook> openOds(Package &package) {
    if (!package.contains(odsContent)) {
        return nullptr;
    }
    // The manifest may have a DTD, which XmlPart does not parse.
    if (const QString manifest = "META-INF/manifest.xml";
        package.contains(manifest) && XmlPart(package, manifest).repeatsMoreThan("encryption-data", 0)) {
        throw passwordError();
    }
    auto workbook = std::make_unique<OdsWorkbook>(package);
    return workbook->entries().isEmpty() ? nullptr : std::move(workbook);
}

} // namespace bayesboard
