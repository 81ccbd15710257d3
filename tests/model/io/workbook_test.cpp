#include "model/io/save.h"
#include "model/io/workbook/xml_part.h"
#include "tests/model/io/file_helpers.h"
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
        QCOMPARE(opened.kind, SourceKind::Workbook);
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
        const Notices notices = openBytes(zipOf(withOneCell("<c t='e'><v>#REF!</v></c>"))).notices;
        QCOMPARE(noticeCodes(notices), QStringList{"error-cells"});
        VERIFY_MENTIONS(notices.first().message, "A7");
    }

    /// One sheet, as LibreOffice 7.4 saves it in each format.
    void readsEachKindOfWorkbookAlike() {
        for (const QString suffix : {"xlsx", "xls", "ods"}) {
            const OpenedSource opened = openSource(TEST_DATA "/sheet." + suffix);
            const Table &table = opened.content.table;
            QCOMPARE(linesOf(table),
                     (QStringList{"sky,mass,twice,size,dry,day,weekday,share,note,go,helper",
                                  "sun,1.125,2.25,small,TRUE,2024-02-25,Sunday,0.05,two  spaces,yes,h0",
                                  "sun,2.375,4.75,big,FALSE,2024-02-26,Monday,0.1,,yes,h1",
                                  "雨,-3,-6,small,TRUE,2024-02-27,Tuesday,0.15,line\nbreak,no,h0",
                                  "fog,40000,80000,big,FALSE,2024-02-28,Wednesday,0.2," +
                                      QString(5000, u'é') + QString(5000, u'字') + ",no,h1",
                                  "fog,0.07,0.14,small,TRUE,2024-02-29,Thursday,0.25,1,2,yes,h0"}));
            QCOMPARE(table.classColumn().name, "go");
            QVERIFY(!table.column(10).switchedOn);
            QVERIFY(table.rowsOn() == (ChunkedList<bool>{true, true, true, true, false}));
            QCOMPARE(noticeCodes(opened.notices),
                     (QStringList{"sheet-guessed", "hidden-rows", "class-guessed", "hidden-columns",
                                  "error-cells"}));
            QCOMPARE(linesOf(openSource(TEST_DATA "/sheet." + suffix, {.sheet = "Old"}).content.table),
                     (QStringList{"a,b", "x,y"}));
            VERIFY_MENTIONS(refusalOf(bytesOfFile(TEST_DATA "/sheet." + suffix).left(3000)), "damaged");
        }
    }

    void refusesAnOldWorkbookThatClaimsMoreSectorsThanItHas() {
        VERIFY_MENTIONS(refusalOf(bytesOfFile(TEST_DATA "/sheet.xls").replace(72, 4, "\x7F\x7F\x7F\x01")),
                        "damaged");
    }

    void readsThePartOfADateThatIsShown() {
        for (const auto &[code, text] : {std::pair{"ddd", "Thu"},
                                         {"mmmm", "February"},
                                         {"mmm\\-yy", "2024-02"},
                                         {"yyyy", "2024"},
                                         {"aaaa", "星期四"},
                                         {"[$-404]aaa;@", "週四"},
                                         {"dddd, d mmmm", "2024-02-29"}}) {
            ZipParts parts = withOneCell("<c s='3'><v>45351</v></c>");
            parts["xl/styles.xml"].replace("[Red]0.0\" days\"", code);
            QCOMPARE(linesIn(parts).last(), text + QString(",x"));
        }
    }

    void neverLocalisesNumberCells() {
        const auto row = [](const QByteArray &number, const QByteArray &text) {
            return QByteArray("<row><c><v>" + number + "</v></c><c t='str'><v>" + text +
                              "</v></c><c t='b'><v>1</v></c></row>");
        };
        const ZipParts parts =
            workbookParts({{"S", sheetRows({"m,n,C"}) + row("1.125", "1,2") + row("2.375", "3,4")}});
        QCOMPARE(linesIn(parts), (QStringList{"m,n,C", "1.125,1.2,TRUE", "2.375,3.4,TRUE"}));
    }

    void fillsMergedCellsButNotFootnotes() {
        ZipParts parts =
            workbookParts({{"S", sheetRows({"A,B,C", "x,p,y", ",q,n", "z,,y", "See the book"})}});
        parts["xl/worksheets/sheet1.xml"].replace(
            "</worksheet>", "<mergeCells><mergeCell ref='A2:A3'/><mergeCell ref='A4:B4'/><mergeCell "
                            "ref='A5:C5'/></mergeCells></worksheet>");
        QCOMPARE(linesIn(parts), (QStringList{"A,B,C", "x,p,y", "x,q,n", "z,z,y", "See the book,,"}));
    }

    void countsARowThatIsWhollyMerged() {
        ZipParts parts = workbookParts({{"S", sheetRows({"A,C", "x,y", "", "z,n"})}});
        parts["xl/worksheets/sheet1.xml"].replace(
            "</worksheet>",
            "<mergeCells><mergeCell ref='A2:A3'/><mergeCell ref='B2:B3'/></mergeCells></worksheet>");
        QCOMPARE(linesIn(parts), (QStringList{"A,C", "x,y", "x,y", "z,n"}));
    }

    void passesOverAStrayCell() {
        for (const QByteArray place : {"H7", "XFD900", "C1000000"}) {
            const QByteArray row = QByteArray(place).replace("XFD", "").replace("H", "").replace("C", "");
            const Table table =
                openBytes(zipOf(workbookParts(
                              {{"S", sheetRows({"sky,go", "sun,y", "rain,n", "sun,n"}) + "<row r='" + row +
                                         "'><c r='" + place + "' t='str'><v>check</v></c></row>"}})))
                    .content.table;
            QCOMPARE(table.classColumn().name, "go");
            QVERIFY(table.isAttribute(0) && !table.isAttribute(2));
            QCOMPARE(count(table).rowsUsed, 3);
        }
    }

    void findsTheMainPartByAnyName() {
        ZipParts parts = withOneCell("<c><v>1</v></c>");
        parts["xl/book2.xml"] = parts.take("xl/workbook.xml");
        parts["xl/_rels/book2.xml.rels"] = parts.take("xl/_rels/workbook.xml.rels");
        parts["_rels/.rels"] = "<Relationships><Relationship Id='a' Type='x/officeDocument' "
                               "Target='/xl/book2.xml'/></Relationships>";
        QCOMPARE(linesIn(parts).last(), "1,x");
    }

    void writesLabelsAsText() {
        LessonContent content{.table =
                                  tableOf({"=A1,n,C", "1/2,1.5,007", "=A1,,3", "<r>_x0041_</r>,-2,3", ",,"})};
        content.table.editColumn(1).kind = ColumnKind::Number;
        saveAs(content, scratchPath("written.xlsx"));
        QCOMPARE(linesOf(openSource(scratchPath("written.xlsx"), {.header = true}).content.table),
                 linesOf(content.table));
        Package package(scratchPath("written.xlsx"), {});
        QStringList types;
        for (XmlPart xml(package, "xl/worksheets/sheet1.xml"); xml.nextElement();) {
            QVERIFY(!xml.is("f"));
            if (xml.is("c") && xml.attribute("r").endsWith('2')) {
                types << xml.attribute("t");
            }
        }
        QCOMPARE(types, (QStringList{"inlineStr", "", "inlineStr"}));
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
