#include "model/explain/handout/curve_drawing.h"
#include "model/io/handouts/writers.h"
#include "model/io/source.h"
#include "model/lesson/table_edits.h"
#include "model/topics/naive_bayes/working_handout.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>
#include <QXmlStreamReader>

#include "tests/support/solutions.h"
#include <algorithm>

namespace bayesboard::handout {

class CurvesAndWordsTest : public QObject {
    Q_OBJECT

    static LessonContent example(const QString &name) { return openSource("example:" + name).content; }

    static Handout workingOf(const LessonContent &content) { return workingHandout("Title", content); }

    static QString sheetText(const LessonContent &content) {
        return textOf(exerciseSheets(newCaseSheets(content, 1))).simplified();
    }

private slots:
    void eachDensityHasItsCurvesInEveryFormat() {
        LessonContent weather = example("weather-numeric");
        const Handout working = workingOf(weather);
        QCOMPARE(htmlOf(working, {}).count("<svg"), 2);
        QCOMPARE(latexOf(working, {}).count(R"(\begin{picture})"), 2);
        QVERIFY(latexOf(working, {}).startsWith("% !TeX program = pdflatex"));
        for (const QString &text : {textOf(working), markdownOf(working)}) {
            QVERIFY(text.contains("↓ 66"));
            QVERIFY(text.contains("no: mean 74.6, deviation 7.89"));
        }
        edits::cutColumn(1, {70, 80}).change(weather);
        QCOMPARE(htmlOf(workingOf(weather), {}).count("<svg"), 1);
    }

    void drawingPutsPeakAndMarkerWhereTheyBelong() {
        const Drawing drawing =
            figureOf({}, {.curves = {{.points = {{0, 0}, {0.25, 1}, {1, 0}}}}, .marker = Tick{0.25, "7"}})
                .drawing;
        const QList<QPointF> curve = drawing.lines.first().points;
        QCOMPARE(curve[1].x(), curve[0].x() + (curve[2].x() - curve[0].x()) / 4);
        QVERIFY(curve[1].y() < curve[0].y());
        QCOMPARE(drawing.lines.last().points.first(), QPointF(curve[1].x(), curve[0].y()));
    }

    void namesStayTextInCurves() {
        LessonContent content{tableOf({"<b>\"n,c", "1,<i>&%1", "2,<i>&%1", "4,\\x{", "7,\\x{"}),
                              {{"<b>\"n", "3"}}};
        edits::setColumnKind(0, ColumnKind::Number).change(content);
        const Handout chart{"Title", bellChartBlocks(content, count(content.table), 0)};
        QXmlStreamReader xml(htmlOf(chart, {}));
        QString shown;
        while (!xml.atEnd()) {
            shown += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(shown.contains("<i>&%1: mean 1.5"));
        QVERIFY(!latexOf(chart, {}).contains("\\x{"));
    }

    void workingGivesTheWholeMessage() {
        QVERIFY(textOf(workingOf(example("china"))).contains("“Chinese Chinese Chinese Tokyo Japan”"));
    }

    void markdownTypesetsARepeatedWord() {
        QVERIFY(markdownOf(workingOf(example("china"))).contains(R"(\left(\frac{5 + 1}{8 + 6}\right)^{3}$)"));
        QVERIFY(latexOf(workingOf(example("china")), {}).startsWith("% !TeX program = pdflatex"));
    }

    void sheetHasTheDensityAndKeyHasTheMeans() {
        const LessonContent weather = example("weather-numeric");
        QVERIFY(sheetText(weather).contains("exp("));
        QCOMPARE(sheetText(weather).count("μ("), 4);
        QVERIFY(textOf(answerKey(newCaseSheets(weather, 1))).simplified().contains("= 74.6"));
    }

    void sheetInLogarithmsAsksForSums() {
        LessonContent tennis = example("play-tennis");
        tennis.settings.logarithms = true;
        QVERIFY(sheetText(tennis).contains("ln P(No) P(x | No)"));
        QVERIFY(!sheetText(tennis).contains(u'×'));
    }

    void theAbsentWordsAreMultipliedForTheStudent() {
        LessonContent content = example("spam");
        content.settings.wordModel = WordModel::Presence;
        QVERIFY(sheetText(content).contains(QRegularExpression(R"(absent word\S* \| spam\) ≈ 0\.\d)")));
    }

    void textsTooLongToPrintAreCountedForTheStudent() {
        LessonContent spam = example("spam");
        edits::setCell(0, 0, QString("win cash ").repeated(20)).change(spam);
        QVERIFY(sheetText(spam).contains("All rows 4 5"));
    }
};

BAYESBOARD_SUITE(CurvesAndWordsTest)

} // namespace bayesboard::handout

#include "curves_and_words_test.moc"
