#include "model/base/input_error.h"
#include "model/inference/naive_bayes/counts.h"
#include "model/io/save.h"
#include "model/lesson/new_case.h"
#include "model/lesson/table_edits.h"
#include "model/table/number_spelling.h"
#include "model/topics/evaluation/cases.h"
#include "tests/model/io/file_helpers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace bayesboard {

class RealFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatOtherProgramsWrite_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("lines");
        const auto add = [](const char *name, const QByteArray &bytes, const QStringList &lines) {
            QTest::newRow(name) << bytes << lines;
        };
        const QStringList days{"sky,go", "sun,yes", "rain,no", "sun,no"};
        add("Orange", "sky\tgo\nd\td\n\tclass\nsun\tyes\nrain\tno\nsun\tno\n", days);
        add("Orange, no roles", "sky\tgo\nd\tdiscrete\n\t\nsun\tyes\nrain\tno\nsun\tno\n", days);
        add("Orange, listed values", "sky,go\nsun rain,yes no\n,class\nsun,yes\nrain,no\nsun,no\n", days);
        add("Orange, one row", "D#sky,cD#go\nsun,yes\nrain,no\nsun,no\n", days);
        add("letters that are values", "a,b\nd,c\nc,c\nd,s\n", {"a,b", "d,c", "c,c", "d,s"});
        add("R's named rows",
            "\"sky\" \"go\"\n\"Mon am\" \"sun\" \"yes\"\n\"Tue\" \"rain\" \"no\"\n\"Wed\" \"sun\" \"no\"\n",
            days);
        add("R's named rows, tabs", "sky\tgo\nMon\tsun\tyes\nTue\train\tno\nWed\tsun\tno\n", days);
        add("groups above the header", "Where,What,\ntown,price,buy\na,1,y\nb,2,n\na,3,y\nb,4,y\n",
            {"town,price,buy", "a,1,y", "b,2,n", "a,3,y", "b,4,y"});
        add("unknowns", "sky,go\nNaN,y\n<NA>,n\nnan,y\nsun,n\n", {"sky,go", ",y", ",n", ",y", "sun,n"});
        add("Weka", "'the sky',go\n'rain, then sun',yes\n'it\\'s 5\\%',no\n'tis,no\n",
            {"the sky,go", "rain, then sun,yes", "it's 5%,no", "'tis,no"});
        add("quotes in unquoted tabs",
            "go\ttext\nham\t\"keep going\nspam\twin it\nham\tsee you\"\nham\t\"Hi\" she said\nspam\t\"",
            {"go,text", "ham,\"keep going", "spam,win it", "ham,see you\"", "ham,\"Hi\" she said",
             "spam,\""});
        add("a quote before the tab", "text\tgo\n\"keep going\tham\nwin it\tspam\nsee you\"\tham\n",
            {"text,go", "\"keep going,ham", "win it,spam", "see you\",ham"});
        add("a spreadsheet's tabs",
            "go\ttext\nham\t\"two\n\nlines\"\nspam\t\"say \"\"hi\"\"\"\nham\t\"a\tb\"\n",
            {"go,text", "ham,two\n\nlines", "spam,say \"hi\"", "ham,a\tb"});
    }

    void readsWhatOtherProgramsWrite() {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, lines);
        QCOMPARE(linesOf(openBytes(bytes).content.table), lines);
    }

    void followsOrangesRoles() {
        const Table table =
            openBytes(
                "go\tid\tmm\tsky\nd\ts\tc\tsun rain fog\nclass\tmeta\t\t\ny\ta\t1\tsun\nn\tb\t2\train\n")
                .content.table;
        QCOMPARE(table.classIndex(), 0);
        QVERIFY(!table.column(1).switchedOn);
        QCOMPARE(table.column(2).kind, ColumnKind::Number);
        QCOMPARE(table.column(3).labelTexts(), (QStringList{"sun", "rain", "fog"}));
    }

    void tellsOfLinesThatQuotesJoined() {
        QVERIFY(
            noticeCodes(openBytes("go,text\nham,\"keep going\nspam,win it\nham,see you\"\nspam,a\n").notices)
                .contains("joined-lines"));
    }

    void switchesOffRowsThatAreNoExamples_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<bool>("isExample");
        QTest::newRow("total") << "Total,18.25,5"_ba << false;
        QTest::newRow("total without a class") << "Grand total:,18.25,"_ba << false;
        QTest::newRow("in the second column") << ",合計,5"_ba << false;
        QTest::newRow("named at the right") << "5,18.25,Total"_ba << false;
        QTest::newRow("average") << "Average,3.65,"_ba << false;
        QTest::newRow("header") << "town,price,buy"_ba << false;
        QTest::newRow("a value called total") << "total,18.25,yes"_ba << true;
        QTest::newRow("a value called average") << "average,7,maybe"_ba << true;
    }

    void switchesOffRowsThatAreNoExamples() {
        QFETCH(QByteArray, row);
        QFETCH(bool, isExample);
        const OpenedSource opened = openBytes(
            "town,price,buy\neast,1.5,yes\nwest,2.5,yes\neast,4.5,no\nwest,6.25,no\neast,3.5,yes\n" + row);
        QCOMPARE(count(opened.content.table).rowsUsed, isExample ? 6 : 5);
        QCOMPARE(opened.notices.size(), isExample ? 0 : 1);
        QCOMPARE(opened.content.table.column(1).kind, ColumnKind::Number);
    }

    void readsAmounts_data() {
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<double>("mean");
        QTest::newRow("dollars") << "$4.50;$1,200.50;-$2;$1"_ba << 301.0;
        QTest::newRow("euros") << "4,50 €;1.200,50 €;-2 €;1 €"_ba << 301.0;
        QTest::newRow("Taiwan") << "NT$45;NT$12;NT$3;NT$20"_ba << 20.0;
        QTest::newRow("per cents") << "15%;7.5%;20 %;37.5%"_ba << 0.2;
        QTest::newRow("a stray word") << "1.5;2.5;-;4;7;5"_ba << 4.0;
    }

    void readsAmounts() {
        QFETCH(QByteArray, cells);
        QFETCH(double, mean);
        const Table table = openBytes("x\tgo\n" + cells.replace(";", "\ty\n") + "\tn\n").content.table;
        QCOMPARE(static_cast<double>(count(table).numbers[0].all().mean), mean);
    }

    void doesNotMixUnits() {
        for (const QByteArray cells : {"$4.50,y\n€3.25,n\n$2.10,y\n", "15%,y\n20,n\n7.5%,y\n"}) {
            const OpenedSource opened = openBytes("x,go\n" + cells);
            QCOMPARE(opened.content.table.column(0).kind, ColumnKind::Category);
            QCOMPARE(noticeCodes(opened.notices), QStringList{"mixed-units"});
        }
        const Column rates = openBytes("x,go\n15%,y\n7.5%,n\n").content.table.column(0);
        QCOMPARE(plainNumber(valueMeant(rates, "12%")), 0.12);
        QCOMPARE(plainNumber(valueMeant(rates, "0.12")), 0.12);
        QVERIFY_THROWS_EXCEPTION(InputError, valueMeant(rates, "12"));
    }

    void tellsOfEveryMerge() {
        const QByteArray bytes = "v,go\n1.1,high\n1.10,high.\n1.10,low\n2,high\n";
        const OpenedSource opened = openBytes(bytes, {.kinds = {{"v", ColumnKind::Category}}});
        QCOMPARE(linesOf(opened.content.table),
                 (QStringList{"v,go", "1.10,high", "1.10,high", "1.10,low", "2,high"}));
        VERIFY_MENTIONS(messagesOf(opened.notices).join(' '), "1.1 → 1.10, high. → high");
        QCOMPARE(openBytes(bytes, {.keepCase = true, .kinds = {{"v", ColumnKind::Category}}})
                     .content.table.column(0)
                     .labels()
                     .size(),
                 3);
    }

    void keepsWhatArffDeclares() {
        LessonContent content = openBytes("@attribute v {1.1,1.10,'?','',a,'a '}\n@attribute y "
                                          "{p,q}\n@data\n1.1,p\n1.10,q\n'?',p\n'',q\n?,p\n'a ',q\n")
                                    .content;
        QCOMPARE(content.table.column(0).labelTexts(),
                 (QStringList{"1.1", "1.10", "'?'", "''", "a", "'a '"}));
        QCOMPARE(linesOf(content.table),
                 (QStringList{"v,y", "1.1,p", "1.10,q", "'?',p", "'',q", ",p", "'a ',q"}));
        for (const char *typed : {"1.1", "1.10"}) {
            edits::setCell(4, 0, typed).change(content);
            QCOMPARE(content.table.column(0).text(4), typed);
        }
        for (const char *name : {"declared.arff", "declared.bayes"}) {
            saveAs(content, scratchPath(name));
            QVERIFY(openSource(scratchPath(name)).content.table == content.table);
        }
    }

    void cutsChineseAtItsListMarks() {
        const Table table = openBytes("文字,類別\n免費、獎品,垃圾\n會議、免費,正常\n",
                                      {.kinds = {{"文字", ColumnKind::Text}}})
                                .content.table;
        QCOMPARE(count(table).texts[0].words(), (QStringList{"免費", "獎品", "會議"}));
    }

    void matchesTestClassesThatEndInAFullStop() {
        const Table training = tableOf({"a,income", "x,<=50K", "y,>50K"});
        const auto casesOf = [&](const QStringList &lines) {
            return alignCases(tableOf(lines), training, count(training), CaseClasses::Needed);
        };
        const Cases cases = casesOf({"a,income", "y,>50K.", "x,<=50K."});
        QCOMPARE(linesOf(cases.aligned), (QStringList{"a,income", "y,>50K", "x,<=50K"}));
        QCOMPARE(noticeCodes(cases.notices), QStringList{"merged-spellings"});
        QVERIFY_THROWS_EXCEPTION(InputError, casesOf({"a,income", "y,1", "x,0"}));
    }

    void refusesBytesThatAreNotInTheEncoding() {
        for (const char *encoding : {"Big5", "GB18030", "Shift-JIS"}) {
            VERIFY_MENTIONS(refusalOf("a,b\nx,y\nx,\x81\x20\xFF\n", {.encoding = encoding}),
                            QString("Line 3: The text is not in ") + encoding);
        }
        VERIFY_MENTIONS(refusalOf("a,b\nx,是\ny,否\n", {.encoding = "Big5"}), "not in Big5");
    }

    void namesTheFormatsThatItDoesNotRead() {
        for (const auto &[bytes, name] :
             QList<std::pair<QByteArray, QString>>{{"net Lawn\n{\n}\n", "DSL"},
                                                   {"belief network \"n\"\nnode A {\n}\n", "DSC"},
                                                   {"// ~->[DNET-1]->~\nbnet n {\n};\n", "Netica"},

                                                   {"BAYES\n2\n2 2\n", "UAI"},
                                                   {"<rows>\n<row/>\n</rows>\n", "XML"},
                                                   {"$FL2@(#) SPSS", "SPSS"},
                                                   {"1 1:0.5 2:3\n-1 1:2 3:1\n", "LIBSVM"}}) {
            VERIFY_MENTIONS(refusalOf(bytes), name);
        }
        QCOMPARE(refusalOf("net,node\nx,y\n"), "");
    }

    void namesAMisspeltSetting() {
        for (const auto &[key, value] :
             {std::pair{"variance", "\"Sample\""}, {"words", "\"count\""}, {"logarithms", "\"no\""}}) {
            const QString lesson =
                QString(
                    R"({"format": "bayesboard lesson", "version": 1, "class": "C", "columns": [{"name": "C", "kind": "category"}], "rows": [], "settings": {"%1": %2}})")
                    .arg(key, value);
            VERIFY_MENTIONS(refusalOf(lesson.toUtf8()), key);
        }
    }
};

BAYESBOARD_SUITE(RealFilesTest)

} // namespace bayesboard

#include "real_files_test.moc"
