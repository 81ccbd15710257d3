#include "model/base/input_error.h"
#include "model/topics/naive_bayes/working_handout.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "ui/widgets/paper/block_strips.h"
#include "ui/widgets/paper/boxes.h"
#include "ui/widgets/paper/pages.h"
#include "ui/widgets/paper/pictures.h"
#include "ui/widgets/paper/printing.h"
#include "ui/widgets/theme/colours.h"

#include "tests/support/solutions.h"
#include <QPrinter>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace bayesboard::handout {

class PagesTest : public QObject {
    Q_OBJECT

    static QString textOn(const Strips &strips) {
        QString text;
        for (const Strip &strip : strips) {
            for (const Strip::Writing &writing : strip.writings) {
                for (const TextRun &run : writing.box.runs) {
                    text += run.text;
                }
            }
        }
        return text;
    }

    static qsizetype pagesIn(const QByteArray &pdf) { return pdf.count("/Type /Page\n"); }

    static Blocks workingOf(const QStringList &lines) {
        LessonContent content{tableOf(lines)};
        for (int column = 0; column + 1 < content.table.columnCount(); ++column) {
            content.newCase[content.table.column(column).name] = content.table.column(column).text(0);
        }
        return workingHandout(lines.first(), content).blocks;
    }

    static Blocks chartNaming(const QString &name) { return {Chart{"Score", {{{{name, 0}, 1, "1"}}}}}; }

    static constexpr qreal textWidth = 48 * em;
    static constexpr qreal textHeight = 70 * em;

private slots:
    void neverBreaksALineInsideANumber() {
        for (int width = 6; width < 20; ++width) {
            for (const Box &line :
                 handout::wrappedLines({{" scores 1.06 × 10⁻⁷, with probability 97.1% against 2.89% for "}},
                                       Face::Upright, width * em)) {
                QVERIFY(!line.runs.value(0).text.endsWith('.'));
            }
        }
    }

    void neverBreaksALineInsideADifference() {
        for (int width = 4; width < 20; ++width) {
            const QList<Box> lines =
                handout::wrappedLines({{"The squares are divided by n − 1."}}, Face::Upright, width * em);
            QString last;
            for (const TextRun &run : lines.last().runs) {
                last += run.text;
            }
            QVERIFY2(last.endsWith("n − 1."), qPrintable(last));
        }
    }

    void nothingLeavesThePage_data() {
        QTest::addColumn<QStringList>("lines");
        QStringList wide(3);
        QStringList classes{"A,C"};
        for (int i = 0; i < 70; ++i) {
            wide = {wide[0] + QString("a%1,").arg(i), wide[1] + "x,", wide[2] + "y,"};
            classes << QString("v%1,class %2").arg(i % 3).arg(i % 25);
        }
        const QString chinese(150, u'貝');
        const QString unbroken(150, 'W');
        QTest::newRow("wide") << QStringList{wide[0] + "C", wide[1] + "p", wide[2] + "q"};
        QTest::newRow("many classes") << classes;
        QTest::newRow("long names") << QStringList{chinese + ',' + unbroken, unbroken + ',' + chinese, "y,q"};
    }

    void nothingLeavesThePage() {
        QFETCH(QStringList, lines);
        for (const Page &page : paginate(stripsOf(workingOf(lines), textWidth), textHeight)) {
            QVERIFY(heightOf(page.strips) <= textHeight);
            QVERIFY(!page.strips.last().keepsWithNext);
            for (const Strip &strip : page.strips) {
                // A space or a full stop may hang in the margin.
                QVERIFY2(strip.rightEdge() <= textWidth + em, qPrintable(textOn({strip})));
            }
        }
    }

    void aLongTableRepeatsItsHeadings() {
        const Tabular table{{maths::name("Heading")}, QList<TabularRow>(100, {{maths::name("cell")}})};
        const QList<Page> pages = paginate(stripsOf({table}, textWidth), textHeight);
        QVERIFY(pages.size() > 1);
        qsizetype cells = 0;
        for (const Page &page : pages) {
            QVERIFY(textOn(page.strips).startsWith("Heading"));
            QCOMPARE(page.ofPages, pages.size());
            cells += textOn(page.strips).count("cell");
        }
        QCOMPARE(cells, 100);
    }

    void aStepStaysOnOnePage() {
        const Blocks step{Heading{"Start", Heading::Level::Step}, Paragraph{{{"words"}}},
                          Formulas{{maths::name("line"), maths::name("End")}}};
        Blocks steps;
        for (int i = 0; i < 40; ++i) {
            steps << step;
        }
        for (const Page &page : paginate(stripsOf(steps, textWidth), textHeight)) {
            QVERIFY(textOn(page.strips).startsWith("Start") && textOn(page.strips).endsWith("End"));
        }
    }

    void roomToWorkSharesWhatIsLeft() {
        const QList<Page> pages = paginate({{.height = 40}, {.stretch = 1}, {.stretch = 2}}, 100);
        QCOMPARE(pages.first().strips[1].height, 20);
        QCOMPARE(pages.first().strips[2].height, 40);
    }

    void aFourteenRowWorksheetIsOnePageOfRealText() {
        const QStringList lines =
            QStringList{"A,B,C,D,Class"} + QStringList(9, "a,a,a,a,p") + QStringList(5, "b,b,b,b,q");
        const LessonContent lesson{.table = tableOf(lines),
                                   .settings = {Smoothing::usual(ZeroRule::Laplace)}};
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            const QByteArray pdf = pdfOf(exerciseSheets(newCaseSheets(lesson, 3)), paper);
            QCOMPARE(pagesIn(pdf), 3);
            QVERIFY(pdf.contains("/ToUnicode"));
            QVERIFY(pdf.contains(paper == Paper::A4 ? "/MediaBox [0 0 595" : "/MediaBox [0 0 612"));
        }
    }

    void theLastQuestionIsNeverAloneOnAPage() {
        for (int rows = 10; rows < 30; ++rows) {
            const LessonContent lesson{
                tableOf(QStringList{"A,B,C,D,Class", "b,b,b,b,q"} + QStringList(rows, "a,a,a,a,p"))};
            const Blocks sheet = exerciseSheets(newCaseSheets(lesson)).blocks;
            QVERIFY(
                textOn(paginate(stripsOf(sheet, textWidth), textHeight).last().strips).contains("Normalise"));
        }
    }

    void printsTheChosenPages() {
        const Handout sheets = exerciseSheets(newCaseSheets(fluContent(), 5));
        const QTemporaryDir folder;
        QFile file(folder.filePath("printed.pdf"));
        qputenv("CUPS_SERVER", folder.filePath("no-printers").toLocal8Bit());
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(file.fileName());
        printer.setFromTo(2, 3);
        print(sheets, printer);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(pagesIn(file.readAll()), 2);
        printer.setFromTo(8, 9);
        QVERIFY_THROWS_EXCEPTION(InputError, print(sheets, printer));
    }

    void picturesIgnoreTheTheme() {
        const QImage light = pictureOf(chartNaming("Flu"));
        const Look before = useLook({.theme = Theme::Dark});
        const QImage dark = pictureOf(chartNaming("Flu"));
        QCOMPARE(useLook(before).theme, Theme::Dark);
        QCOMPARE(dark, light);
        QCOMPARE(dark.pixelColor(0, 0), QColor(Qt::white));
    }

    void svgKeepsTextAsText() {
        QXmlStreamReader reader(svgOf(chartNaming("<b>R&D</b>")));
        QString shown;
        while (!reader.atEnd()) {
            reader.readNext();
            shown += reader.text();
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QVERIFY(shown.contains("<b>R&D</b>"));
    }
};

BAYESBOARD_SUITE(PagesTest)

} // namespace bayesboard::handout

#include "pages_test.moc"
