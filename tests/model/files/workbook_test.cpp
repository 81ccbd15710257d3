#include "tests/model/files/file_helpers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>

using namespace bayesboard;

class WorkbookTest : public QObject {
    Q_OBJECT

    static QStringList linesIn(const ZipParts &parts, const ReadOptions &options = {}) {
        return linesOf(openBytes(zipOf(parts), options).content.table);
    }

    static ZipParts withOneCell(const QByteArray &cell) {
        ZipParts parts = workbookParts(
            {{"S", sheetRows({"A,C"}) + "<row r='7'>" + cell + "<c r='B7' t='s'><v>0</v></c></row>"}});
        parts["xl/sharedStrings.xml"] =
            "<sst><si><t>x</t></si><si><r><rPr><b/></rPr><t xml:space='preserve'>very </t></r>"
            "<r><t>hot</t></r><rPh><t>guide</t></rPh></si></sst>";
        parts["xl/styles.xml"] =
            "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='yyyy\"年\"m\"月\"d\"日\"'/>"
            "<numFmt numFmtId='165' formatCode='[Red]0.0\" days\"'/></numFmts>"
            "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf "
            "numFmtId='14'><alignment/></xf>"
            "<xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='20'/><xf "
            "numFmtId='46'/></cellXfs></styleSheet>";
        return parts;
    }

private slots:
    void readsEachTypeOfCell_data() {
        QTest::addColumn<QString>("xml");
        QTest::addColumn<QString>("text");
        const auto add = [](const char *name, const QString &xml, const char *text) {
            QTest::newRow(name) << xml << text;
        };
        // 1970-01-01 is day 25569 in Excel.
        const QString day = QString::number(25569 + QDate(1970, 1, 1).daysTo(QDate(2024, 2, 29)));
        add("rich shared", "<c t='s'><v>1</v></c>", "very hot");
        add("inline", "<c t='inlineStr'><is><t>a &amp; b_x0021__x005F_x0021_</t></is></c>", "a & b!_x0021_");
        add("true", "<c t='b'><v>1</v></c>", "TRUE");
        add("false", "<c t='b'><v>0</v></c>", "FALSE");
        add("binary noise", "<c><v>0.30000000000000004</v></c>", "0.3");
        add("large", "<c><v>1234567890123</v></c>", "1234567890123");
        add("formula", "<c><f>1+1</f><v>2</v></c>", "2");
        add("text formula", "<c t='str'><f>IF(1,\"y\")</f><v>y</v></c>", "y");
        add("formula never run", "<c><f>1+1</f><v/></c>", "");
        add("error", "<c t='e'><v>#SPILL!</v></c>", "");
        add("absent", "", "");
        add("date", "<c s='1'><v>" + day + "</v></c>", "2024-02-29");
        add("custom date and time", "<c s='2'><v>" + day + ".75</v></c>", "2024-02-29 18:00");
        add("first day", "<c s='1'><v>1</v></c>", "1900-01-01");
        add("ISO date", "<c t='d'><v>2024-02-29T00:00:00Z</v></c>", "2024-02-29");
        add("unit that is no date", "<c s='3'><v>2.5</v></c>", "2.5");
        add("time", "<c s='4'><v>0.375</v></c>", "09:00");
        add("duration", "<c s='5'><v>1.5</v></c>", "36:00");
    }
    void readsEachTypeOfCell() {
        QFETCH(QString, xml);
        QFETCH(QString, text);
        QCOMPARE(linesIn(withOneCell(xml.toUtf8())), (QStringList{"A,C", text + ",x"}));
    }

    void countsDaysFrom1904WhenTold() {
        ZipParts parts = withOneCell("<c s='1'><v>31</v></c>");
        parts["xl/workbook.xml"].replace("<sheets>", "<workbookPr date1904='1'/><sheets>");
        QCOMPARE(linesIn(parts).last(), "1904-02-01,x");
    }

    void choosesASheet() {
        ZipParts parts = workbookParts({{"Old", sheetRows({"A,B", "a,b"})},
                                        {"Blank", ""},
                                        {"Cover", sheetRows({"Week 3"})},
                                        {"Data", sheetRows(linesOf(fluContent().table))}});
        parts["xl/workbook.xml"].replace("name='Old'", "name='Old' state='hidden'");
        const OpenedSource opened = openBytes(zipOf(parts));
        QVERIFY(opened.content.table == fluContent().table);
        QCOMPARE(opened.format, SourceFormat::Workbook);
        QCOMPARE(opened.sheet, "Data");
        QCOMPARE(opened.sheets, (QStringList{"Old", "Blank", "Cover", "Data"}));
        QCOMPARE(noticeCodes(opened.notices), QStringList{"sheet-guessed"});
        QCOMPARE(linesIn(parts, {.sheet = "old"}), (QStringList{"A,B", "a,b"}));
        VERIFY_MENTIONS(refusalOf(zipOf(parts), {.sheet = "New"}), "Old, Blank, Cover, Data");
        VERIFY_MENTIONS(refusalOf(zipOf(parts), {.sheet = "Blank"}), "empty");
    }

    void readsARange() {
        const ZipParts parts =
            workbookParts({{"S", sheetRows({",,,,,p,q", "x,A,B,C,,p,q", ",a,b,c,,p,q", ",d,e,f", ",sum"})}});
        const QStringList table{"A,B,C", "a,b,c", "d,e,f"};
        for (const char *range : {"B2:D4", "$b$2:$d$4", " D4 : B2 "}) {
            QCOMPARE(linesIn(parts, {.range = range}), table);
        }
        QCOMPARE(linesIn(parts, {.range = "B:D"}), table + QStringList{"sum,,"});
        QVERIFY(noticeCodes(openBytes(zipOf(parts)).notices).contains("several-tables"));
        VERIFY_MENTIONS(refusalOf(zipOf(parts), {.range = "B2-D4"}), "B5:G19");
    }

    void namesCellsWithoutValues() {
        ZipParts parts = withOneCell("<c t='e'><v>#REF!</v></c>");
        parts["xl/worksheets/sheet1.xml"].replace(
            "</worksheet>", "<mergeCells><mergeCell ref='B7:B8'/></mergeCells></worksheet>");
        const Notices notices = openBytes(zipOf(parts)).notices;
        QCOMPARE(noticeCodes(notices), (QStringList{"error-cells", "merged-cells"}));
        VERIFY_MENTIONS(notices.first().message, "A7");
    }

    void refusesDamage() {
        VERIFY_MENTIONS(refusalOf(zipOf(withOneCell("<c t='s'><v>2</v></c>"))), "cell A7");
        VERIFY_MENTIONS(refusalOf(zipOf(withOneCell("<c>"))), "sheet1.xml");
        VERIFY_MENTIONS(refusalOf(zipOf(withOneCell("")).chopped(40)), "damaged");
        ZipParts parts = withOneCell("");
        parts["xl/sharedStrings.xml"].prepend("<!DOCTYPE sst [<!ENTITY a 'aaaa'>]>");
        VERIFY_MENTIONS(refusalOf(zipOf(parts)), "damaged");
    }
};

BAYESBOARD_SUITE(WorkbookTest)
#include "workbook_test.moc"
