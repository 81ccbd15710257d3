#include "model/lesson/lesson.h"
#include "model/lesson/table_edits.h"
#include "model/table/each_column.h"
#include "model/topics/evaluation/evaluation.h"
#include "tests/model/io/file_helpers.h"
#include "tests/support/suite.h"

#include <QTest>

#include "tests/support/tables.h"
#include <QRandomGenerator>
#include <numeric>

using namespace bayesboard;

/// Tables large enough for their columns to be shared among threads.
class LargeTableTest : public QObject {
    Q_OBJECT

    static constexpr int rows = 130'000;

    /// Row r holds r + 0.5, a colour in two spellings, a text of two kinds, and the class r mod 2.
    static QByteArray largeFile() {
        QByteArray bytes = "N,Colour,Text,C\n";
        for (int row = 0; row < rows; ++row) {
            bytes += QByteArray::number(row) + ".5," + (row % 10 == 0 ? "RED," : "red,") +
                     (row % 2 == 0 ? "a b b,even\n" : "b,odd\n");
        }
        return bytes;
    }

private slots:
    void isReadCountedAndEdited() {
        ReadOptions options;
        options.kinds["Text"] = ColumnKind::Text;
        const OpenedSource opened = openBytes(largeFile(), options);
        QCOMPARE(noticeCodes(opened.notices), QStringList{"merged-spellings"});
        Lesson lesson(opened.content);
        QCOMPARE(lesson.table().column(1).labelTexts(), QStringList{"red"});
        QCOMPARE(lesson.counts().texts[2].tally(1, 0, WordModel::Counts), (Tally{rows, rows * 3 / 2, 2}));
        const auto mean = [&] { return static_cast<double>(lesson.counts().numbers[0].all().mean); };
        QCOMPARE(mean(), rows / 2.0);

        lesson.apply(edits::setCell(0, 0, QString::number(rows + 0.5, 'f', 1)));
        QCOMPARE(mean(), rows / 2.0 + 1);
        lesson.undoStack().undo();
        QList<int> firstHalf(rows / 2);
        std::iota(firstHalf.begin(), firstHalf.end(), 0);
        lesson.apply(edits::removeRows(firstHalf));
        lesson.finishCounting();
        QCOMPARE(lesson.table().column(0).text(0), "65000.5");
        QCOMPARE(mean(), rows * 0.75);
        QCOMPARE(lesson.counts().attributes[1].tally(0, 1), (Tally{rows / 4, rows / 4, 1}));
        lesson.undoStack().undo();
        lesson.finishCounting();
        QCOMPARE(mean(), rows / 2.0);
    }

    void categoriesThatDifferInOneByteStayApart() {
        QStringList values;
        for (int length = 1; length <= 18; ++length) {
            const QString plain(length, 'a');
            values << plain << plain.chopped(1) + 'b' << QString(plain).replace(length / 2, 1, 'c');
        }
        QRandomGenerator random(4);
        QStringList cells;
        while (cells.size() < 5000) {
            cells << values.at(random.bounded(values.size()));
        }
        const Table table = openBytes(("A,Class\n" + cells.join(",p\n") + ",q").toUtf8()).content.table;
        QCOMPARE(table.rowCount(), cells.size());
        for (int row = 0; row < cells.size(); ++row) {
            QCOMPARE(table.column(0).text(row), cells[row]);
        }
    }

    void everyCellArrivesAsItWasWritten() {
        QRandomGenerator random(3);
        const auto drawn = [&] {
            const QString word = QString::number(random.bounded(50'000), 7).repeated(1 + random.bounded(4));
            return QStringList{word, word + ".50", "x" + word, "値" + word, QString()}.at(random.bounded(5));
        };
        // The last column has nothing until half way, when other rows are on their way into the columns.
        QList<QStringList> cells;
        QString text = "C,A,B,D,\n";
        for (int row = 0; row < rows; ++row) {
            cells << QStringList{row % 2 == 0 ? "p" : "q", drawn(), drawn(), drawn(),
                                 row < rows / 2 ? QString() : drawn()};
            text += cells.last().join(row % 3 == 0 ? ", " : ",") + '\n';
        }
        ReadOptions options;
        options.classColumn = "C";
        const Table table = openBytes(text.toUtf8(), options).content.table;
        QCOMPARE(table.rowCount(), rows);
        QCOMPARE(table.columnCount(), 5);
        for (int column = 0; column < 5; ++column) {
            QStringList expected;
            QStringList read;
            for (int row = 0; row < rows; ++row) {
                expected << cells[row][column];
                read << table.column(column).text(row);
            }
            QVERIFY(read == expected);
            expected.removeAll(QString());
            expected.removeDuplicates();
            QVERIFY(table.column(column).labelTexts() == expected);
        }
    }

    void aSheetIsReadAcrossThePiecesOfItsXml() {
        QStringList lines{"A,C"};
        for (int row = 0; row < 12'000; ++row) {
            lines << "値" + QString::number(row % 977) + (row % 2 == 0 ? ",p" : ",q");
        }
        const ZipParts parts = workbookParts({{"S", sheetRows(lines)}});
        QVERIFY(linesOf(openBytes(zipOf(parts)).content.table) == lines);
        VERIFY_MENTIONS(refusalOf(zipOf(workbookParts({{"S", sheetRows(lines) + "<row></cell>"}}))),
                        "mismatched tag");
    }

    void everyRowIsTestedOnceUnlessCancelled() {
        // The class can be read off the text, and the colour says nothing against it.
        const LessonContent content = openBytes(largeFile(), {.ignored = {"N"}}).content;
        const Counts counts = count(content.table);
        for (const TestPlan &plan : {TestPlan(), TestPlan{TestMethod::Folds, 3}}) {
            const Evaluation result = evaluate(content, counts, plan);
            QCOMPARE(result.confusion.at(0, 0), rows / 2);
            QCOMPARE(result.confusion.at(1, 1), rows / 2);
            QVERIFY(result.roc && result.roc->area == 1);
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     evaluate(content, counts, plan, [](double) { return false; }));
        }
    }

    void anExceptionOnAnyThreadKeepsItsType() {
        for (const int failing : {0, 1, 7}) {
            const auto work = [failing](int column) {
                if (column == failing) {
                    throw Cancelled();
                }
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, forEachColumn(8, 1'000'000, work));
        }
    }

    void aWorkbookWithTooManyRowsIsRefused() {
        const QByteArray book = zipOf(workbookParts(
            {{"S", sheetRows({"A,C", "a,P", "b,Q"}) + QByteArray("<row></row>").repeated(4'999'999)}}));
        VERIFY_MENTIONS(refusalOf(book).remove(','), "at most 5000000 rows");
    }
};

BAYESBOARD_SUITE(LargeTableTest)
#include "large_table_test.moc"
