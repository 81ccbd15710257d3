#include "tests/app/program.h"
#include "tests/support/suite.h"
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace bayesboard {

class SlidesCommandTest : public QObject {
    Q_OBJECT

    QString slidesOf(const QStringList &arguments, const QString &name) const {
        const Run run = runProgram(QStringList{"slides", "--output", m_folder.filePath(name)} + arguments);
        QFile file(m_folder.filePath(name));
        return run.status == 0 && file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll())
                                                                 : run.err;
    }

    QTemporaryDir m_folder;

private slots:
    void aLessonHasAWidePageForEachClick() {
        // The twelve steps, and the likelihood tables.
        const QString pdf = slidesOf({"example:flu"}, "flu.pdf");
        QCOMPARE(pdf.count(QRegularExpression(R"(/Type /Page\b)")), 13);
        QVERIFY(pdf.contains("/MediaBox [0 0 960.000000 540.000000]"));
        const QString beamer = slidesOf({"example:flu"}, "flu.tex");
        QCOMPARE(beamer.count("\\begin{frame}"), 13);
        QVERIFY(beamer.contains("aspectratio=169"));
        // Nothing is ahead of its step.
        QVERIFY(beamer.indexOf("72.7") > beamer.indexOf("{Normalise}"));
    }

    void aLectureKeepsItsNotesToItself() {
        const QString beamer = slidesOf({QFINDTESTDATA("../data/lecture-1.bayes")}, "zeros.tex");
        QVERIFY2(beamer.contains("Count them.") && beamer.contains("Guess first") &&
                     !beamer.contains("Go slowly") && !beamer.contains("turns the question round"),
                 qPrintable(beamer));
    }

    void aLessonGetsThePageThatItIsFor() {
        QVERIFY(slidesOf({"example:burglary"}, "net.tex").contains("Sum out"));
        QVERIFY(slidesOf({"example:flu", "--page", "evaluate"}, "test.tex").contains("Confusion matrix"));
    }

    void otherCommandsTakeOneSceneOfALecture() {
        const QString lecture = QFINDTESTDATA("../data/lecture-1.bayes");
        const Run refused = runProgram({"classify", lecture});
        QVERIFY2(refused.status == 1 && refused.err.contains("--scene"), qPrintable(refused.err));
        QCOMPARE(runProgram({"classify", lecture, "--scene", "3", "--format", "json"})
                     .json()
                     .value("prediction")[0],
                 "no");
        QVERIFY(runProgram({"classify", lecture, "--scene", "1"}).err.contains("no scene 1 with a lesson"));
        QCOMPARE(runProgram({"convert", lecture, "--output", m_folder.filePath("a.csv")}).status, 1);
        QCOMPARE(
            runProgram({"convert", "example:lecture-evaluation", "--output", m_folder.filePath("own.bayes")})
                .status,
            0);
        QCOMPARE(runProgram({"evaluate", m_folder.filePath("own.bayes"), "--scene", "2", "--format", "json"})
                     .json()["rows"],
                 14);
    }

    void refusesAWrongCall() {
        QCOMPARE(runProgram({"slides", "example:flu"}).status, 2);
        QCOMPARE(runProgram({"slides", "example:flu", "--output", m_folder.filePath("a.pptx")}).status, 2);
        QCOMPARE(runProgram({"slides", "example:factories", "--page", "evaluate", "--output",
                             m_folder.filePath("a.pdf")})
                     .status,
                 1);
    }
};

BAYESBOARD_SUITE(SlidesCommandTest)

} // namespace bayesboard

#include "slides_command_test.moc"
