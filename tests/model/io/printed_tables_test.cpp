#include "model/io/save.h"
#include "model/io/source.h"
#include "model/lesson/new_case.h"
#include "tests/model/io/file_helpers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include <QTest>

using namespace bayesboard;

class PrintedTablesTest : public QObject {
    Q_OBJECT

    static constexpr auto fruit =
        "Fruit,Long,Sweet,Yellow,Total\nBanana,400,350,450,500\nOrange,0,150,300,300\nOther,100,150,50,200\n";

private slots:
    void aTwoWayTableIsTheSameHoweverItIsPrinted_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("row totals") << QByteArray(
            "Smoker \\ Cancer,yes,no,Total\nyes,30,70,100\nno,10,1900,1910\n");
        QTest::newRow("all totals") << QByteArray(
            "Smoker/Cancer\tyes\tno\tAll\nyes\t30\t70\t100\nno\t10\t1,900\t1,910\nAll\t40\t1,970\t2,010\n");
        QTest::newRow("units and remarks") << QByteArray(
            "Total,yes,no,Smoker \\ "
            "Cancer,Remarks\npeople,people,people,-,\n100,30,70,yes,checked\n1910,10,1900,no,\n");
        QTest::newRow("totals first") << QByteArray(
            "Smoker \\ Cancer,yes,no,Total\nTotal,40,1970,2010\nyes,30,70,100\nno,10,1900,1910\n");
        QTest::newRow("two lines of headings")
            << QByteArray("Habit,Outcome,,\nSmoker \\ Cancer,yes,no,Total\nyes,30,70,100\nno,10,1900,1910\n");
        QTest::newRow("named headings") << QByteArray(
            "Survey of 2020\n\nSmoker;Cancer=yes;Cancer=no;合计\nyes;30;70;100\n\nno;10;1900;1910\n");
    }

    void aTwoWayTableIsTheSameHoweverItIsPrinted() {
        QFETCH(QByteArray, bytes);
        const OpenedSource opened = openBytes(bytes);
        QCOMPARE(linesOf(opened.content.table),
                 (QStringList{"Smoker,Cancer,Count", "yes,yes,30", "yes,no,70", "no,yes,10", "no,no,1900"}));
        QCOMPARE(count(opened.content.table).rowsUsed, 2010);
        QVERIFY(noticeCodes(opened.notices).contains("two-way-table"));
    }

    void withoutTotalsItIsRowsUntilTheUserSays() {
        const QByteArray bytes = ",2020,2021\nmen,30,70\nwomen,10,190\n";
        QCOMPARE(count(openBytes(bytes, {.layout = TableLayout::TwoWay}).content.table).rowsUsed, 300);
        const OpenedSource opened = openBytes("Sex,left,right\nmen,30,70\nwomen,10,190\n");
        QVERIFY(opened.isLayoutInDoubt && noticeCodes(opened.notices).contains("maybe-two-way"));
        QCOMPARE(opened.content.table.rowCount(), 2);
        QCOMPARE(openBytes(fruit, {.layout = TableLayout::Rows}).content.table.rowCount(), 3);
    }

    void aLineThatHappensToBeASumCountsIfTheUserSays() {
        const OpenedSource opened =
            openBytes("S,a,b,Total\nx,1,2,3\ny,2,2,4\nz,3,4,7\n", {.layout = TableLayout::TwoWay});
        QCOMPARE(count(opened.content.table).rowsUsed, 14);
        QVERIFY(noticeCodes(opened.notices).contains("maybe-total"));
    }

    void aTwoWayTableOfProbabilitiesIsJoint() {
        const Table table =
            openBytes("Sky,late,early,Total\nrain,0.1,1/5,0.3\nsun,20%,0.5,0.7\n").content.table;
        QVERIFY(table.holdsProbabilities());
        QCOMPARE(derivationOf({table}).classes.first().prior, Fraction(3, 10));
    }

    void aSummaryIsSmoothedLikeItsRows() {
        LessonContent content = openBytes(fruit).content;
        suggestCase(content);
        content.settings.smoothing = Smoothing::usual(ZeroRule::Laplace);
        const Real orange = Fraction(3, 10) * Fraction(1, 302) * Fraction(151, 302) * Fraction(301, 302);
        QCOMPARE(derivationOf(content).classes[1].value, orange);
        QCOMPARE(derivationOf(content).rowsUsed, 1000);
        saveAs(content, scratchPath("fruit.csv"));
        content.table = openSource(scratchPath("fruit.csv")).content.table;
        QCOMPARE(derivationOf(content).classes[1].value, orange);
    }

    void aBayesTableKeepsItsNamesAndDropsItsWorking() {
        LessonContent content =
            openBytes("Genes,Prior,P(Brown | "
                      "Genes),Posterior\nAA,1/4,1,1/3\nAa,1/2,1,2/3\naa,1/4,0,0\nTotal,1,,1\n")
                .content;
        suggestCase(content);
        QCOMPARE(content.newCase, (NewCase{{"Brown", "yes"}}));
        QCOMPARE(derivationOf(content).classes[1].posterior, Real(Fraction(2, 3)));
    }

    void headingsAreReadAsPeopleWriteThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        for (const char *bytes :
             {"Urn,P(U),P(Red|U)\na,1/4,0.6\nb,3/4,0.2\n", "Urn,Share,Red\na,25%,60%\nb,75%,20%\n",
              "Urn,Prior (%),Red (%)\na,25,60\nb,75,20\n",
              "Urn,Prior,Red,Blue\na,0.25,0.6,0.4\nb,0.75,0.2,0.8\n",
              "Urn,Prior,Not red,Red\na,1/4,0.4,0.6\nb,3/4,0.8,0.2\n",
              "Urn\\Ball,0,1\na,0.15,0.1\nb,0.15,0.6\n"}) {
            QTest::newRow(bytes) << QByteArray(bytes);
        }
    }

    void headingsAreReadAsPeopleWriteThem() {
        QFETCH(QByteArray, bytes);
        LessonContent content = openBytes(bytes).content;
        suggestCase(content);
        QCOMPARE(content.newCase.size(), 1);
        QCOMPARE(derivationOf(content).classes.first().posterior, Real(Fraction(1, 2)));
    }

    void tablesOfExamplesStayRows() {
        for (const char *bytes :
             {"Name,Prior,Age,Class\nAda,3,30,a\nBo,0,41,b\nCy,7,25,a\n",
              "Item,Price,Tax,Total\npen,1.5,0.3,1.8\nink,2.5,0.5,3.0\n", "Gene,p\na,0.01\nb,0.2\n",
              "Name,Q1,Q2,Total,Grade\nAda,3,4,7,A\nBo,1,2,3,B\n"}) {
            const Table table = openBytes(bytes).content.table;
            QVERIFY2(!table.isGiven() && !table.countColumn(), bytes);
        }
    }

    void aSlipIsNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto add = [](const QByteArray &bytes, const char *words) {
            QTest::newRow(words) << bytes << QString(words);
        };
        add("S,a,b,Total\nx,30,70,100\ny,10,190,210\n", "“y” is given as 210, but its cells add up to 200");
        add("S,a,b,Total\nx,30,70,100\ny,10,190,200\nTotal,41,260,300\n", "“a” is given as 41");
        add("S,a,b,Total\nx,30,70,100\ny,-10,190,180\n", "(y, a) takes a whole number");
        add("S,a,b,Total\nx,30,70,100\ny,10,190,200\nTotal,40,260,300\nTotal,80,520,600\n",
            "“a” is given as 80, but its cells add up to 40");
        add("S,a,b,Total\nx,30,70,100\ny,10,190,200\nBoth,40,260,300\n", "“Both” is the sum of the others");
        add("S,a,b,Total\nx,n/a,70,100\ny,10,190,200\n", "no number for (x, a)");
        add(QByteArray(fruit).replace("350", "35.5"), "n(Sweet = yes, Banana) takes a whole number");
        add(QByteArray(fruit).replace("400", "about 400"), "not “about 400”");
        add(QByteArray(fruit).replace("400", "600"), "Long for Banana add up to 600");
        add("H,Prior,E\na,0.5,0.1\nb,0.4,0.2\n", "add up to 0.9, and must");
        add("H,Prior,E\na,15,0.1\nb,85,0.2\n", "P(a) takes a number from 0 to 1");
        add("H,Prior,E\na,0.5,0.1\nb,0.5,\n", "no number for P(E = yes | b)");
        add("H,Prior,x mean\na,0.5,1\nb,0.5,2\n", "no number for σ²(x | a)");
        add("H,Prior,x mean,x sd\na,0.5,1,0\nb,0.5,2,1\n", "σ(x | a) takes a number above 0");
        add("H,Prior,E=a,E=a\na,0.5,0.1,0.1\nb,0.5,0.2,0.2\n", "Two columns are about “E”");
        add("A,B,P\nx,x,0.5\nx,y,0.2\ny,x,0.2\n", "“P” add up to 0.9");
    }

    void aSlipIsNamed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        VERIFY_MENTIONS(refusalOf(bytes), words);
    }
};

BAYESBOARD_SUITE(PrintedTablesTest)
#include "printed_tables_test.moc"
