#include "model/io/save.h"
#include "model/topics/evaluation/evaluation.h"
#include "tests/model/io/file_helpers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include <QTemporaryDir>
#include <QTest>

using namespace bayesboard;

class CountFilesTest : public QObject {
    Q_OBJECT

private slots:
    void recognisesOnlyPlainCounts_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<qint64>("rows");
        QTest::addColumn<QString>("notice");
        const auto add = [](const char *name, const char *file, qint64 rows, const char *notice) {
            QTest::newRow(name) << QByteArray(file) << rows << notice;
        };
        add("last", "A,C,Count\nx,p,30\ny,p,70\nx,q,0\ny,q,5\n", 105, "count-column");
        add("first, in Chinese", "人数;A;C\n30;x;p\n70;y;q\n", 100, "count-column");
        add("thousands and a total",
            "A,C,Freq\nx,p,\"1,200\"\ny,p,\"12,000,000\"\ny,q,800\nTotal,,\"12,002,000\"\n", 12'002'000,
            "count-column");

        add("rows alike", "A,count,C\nx,3,p\nx,5,p\ny,8,q\n", 3, "maybe-counts");
        add("beside a measurement", "W,count,C\n61.5,3,p\n80.25,5,p\n55.5,8,q\n", 3, "maybe-counts");
        add("weights",
            "@relation r\n@attribute A {x,y}\n@attribute C {p,q}\n@data\nx,p\nx,q,{30}\n{0 y},{7}\ny,q\n", 39,
            "count-column");
    }

    void recognisesOnlyPlainCounts() {
        QFETCH(QByteArray, file);
        QFETCH(QString, notice);
        const OpenedSource opened = openBytes(file);
        QCOMPARE(opened.content.table.classColumn().name, "C");
        QTEST(count(opened.content.table).rowsUsed, "rows");
        QVERIFY2(noticeCodes(opened.notices).contains(notice),
                 qPrintable(noticeCodes(opened.notices).join(' ')));
    }

    void aBadCountIsRefusedByItsCell() {
        VERIFY_MENTIONS(refusalOf("A,C,count\nx,p,3\ny,q,-1\n"), "“-1” in row 2 of “count”");
        VERIFY_MENTIONS(refusalOf("A,C,Count\nx,p,about 30\ny,q,70\nx,q,10\n"), "“about 30” in row 1");
        VERIFY_MENTIONS(refusalOf("A,C,Count\nx,p,3\ny,q,inf\n"), "“inf” in row 2");
        VERIFY_MENTIONS(refusalOf("A,C,n\nx,p,3\ny,p,\ny,q,8\nx,q,1\n"), "Row 2 has no number under “n”");
        VERIFY_MENTIONS(refusalOf("A,C,Count\nx,p,3\ny,p,NaN\n"), "Row 2 has no number");
        VERIFY_MENTIONS(refusalOf("A,C,count\nx,p,2.5\ny,q,1\n"), "“2.5” in row 1");
        VERIFY_MENTIONS(refusalOf("A,C,count\nx,p,12.000\ny,q,500\n"), "“12.000” in row 1");
        VERIFY_MENTIONS(refusalOf("A,C,count\nx,p,900000000000\ny,q,200000000000\n"), "at most");
        QCOMPARE(count(openBytes("A,count,C\nx,2.5,p\ny,1,q\n", {.kinds = {{"count", ColumnKind::Number}}})
                           .content.table)
                     .rowsUsed,
                 2);
    }

    void countsOutlastEveryFormatOrTheirLossIsTold() {
        const LessonContent content = openSource(TEST_DATA "/version-4.bayes").content;
        QCOMPARE(derivationOf(content).classes[0].posterior.value_or(0), Real(Fraction(3, 10)));
        const QTemporaryDir folder;
        for (const QString name : {"a.bayes", "a.arff"}) {
            saveAs(content, folder.filePath(name));
            QCOMPARE(count(openSource(folder.filePath(name)).content.table).classRows,
                     (QList<qint64>{40, 260}));
        }
        QCOMPARE(bytesOfFile(folder.filePath("a.bayes")), bytesOfFile(TEST_DATA "/version-4.bayes"));
        QVERIFY(noticeCodes(saveAs(content, folder.filePath("a.csv"))).contains("counts-not-kept"));
    }

    void aTestFileHasItsOwnCountsOrNone() {
        const LessonContent content = openSource(TEST_DATA "/version-4.bayes").content;
        const auto tested = [&](const QString &text) {
            const QTemporaryDir folder;
            saveAs({tableOf(text.split(' '))}, folder.filePath("test.csv"));
            return evaluate(content, count(content.table),
                            {.method = TestMethod::TestFile, .file = Origin{folder.filePath("test.csv")}})
                .confusion.accuracy()
                .of;
        };
        QCOMPARE(tested("Smoker,Ill yes,yes no,no"), 2);
        QCOMPARE(tested("Smoker,People,Ill yes,5,yes no,9,no"), 14);
        QCOMPARE(tested("Smoker,count,Ill yes,5,yes no,8,no"), 13);
    }
};

BAYESBOARD_SUITE(CountFilesTest)
#include "count_files_test.moc"
