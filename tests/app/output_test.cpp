#include "model/io/source.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace bayesboard {

class OutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString written(const QString &name, const QByteArray &bytes) {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName()
                                                                                    : QString();
    }

private slots:
    void writesIntoAPipe() {
#ifdef Q_OS_UNIX
        for (const QString command : {"classify", "convert"}) {
            const QString pipe = m_folder.filePath(command + (command == u"convert" ? ".csv" : ".txt"));
            QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
            QProcess reader;
            reader.start("cat", {pipe});
            QCOMPARE(runProgram({command, "example:flu", "--output", pipe}).status, 0);
            QVERIFY(reader.waitForFinished());
            QVERIFY(reader.readAll().contains("Headache"));
            QVERIFY(!QFileInfo(pipe).isFile());
        }
#endif
    }

    void saysWhyAFileCouldNotBeWritten() {
#ifdef Q_OS_UNIX
        const QString table = written("long.csv", "A,C\n" + QByteArray("a,P\nb,Q\n").repeated(20'000));
        const QString old = written("old.bayes", "old");
        QProcess process;
        process.start("sh", {"-c", "trap '' XFSZ; ulimit -f 8; LC_ALL=C exec \"$@\"", "sh", PROGRAM,
                             "convert", table, "--output", old});
        QVERIFY(process.waitForFinished());
        QVERIFY(process.readAllStandardError().contains("(File too large)"));
        QCOMPARE(QFileInfo(old).size(), 3);
#endif
    }

    void leavesTheNoteOutUnlessAsked() {
        const QString lesson = m_folder.filePath("noted.bayes");
        runProgram({"convert", "example:flu", "--output", lesson});
        QFile file(lesson);
        QVERIFY(file.open(QIODevice::ReadOnly));
        written("noted.bayes", QString(file.readAll())
                                   .replace(QRegularExpression(R"("note": ".*")"), R"("note": "SECRET")")
                                   .toUtf8());
        for (const QString command : {"classify", "infer", "evaluate"}) {
            for (const QString format : {"text", "html"}) {
                QVERIFY(!runProgram({command, lesson, "--format", format}).out.contains("SECRET"));
                QVERIFY(runProgram({command, lesson, "--format", format, "--note"}).out.contains("SECRET"));
            }
        }
        for (const QString format : {"text", "json", "practice", "moodle"}) {
            const Run run = runProgram({"worksheet", lesson, "--format", format, "--variants", "1"});
            QVERIFY(run.status == 0 && !run.out.contains("SECRET"));
        }
        QVERIFY(runProgram({"worksheet", lesson, "--answers", "--note"}).out.contains("SECRET"));
    }

    void predictsIntoTheFormatThatTheNameTells() {
        const QString cases = written("cases.csv", "Headache,Sore,Temperature,Cough\nsevere,no,normal,yes\n");
        const QString book = m_folder.filePath("out.xlsx");
        QCOMPARE(runProgram({"predict", "example:flu", cases, "--output", book}).status, 0);
        const OpenedSource opened = openSource(book, {.withoutClass = true});
        QCOMPARE(opened.kind, SourceKind::Workbook);
        QCOMPARE(opened.content.table.column(4).text(0), "Flu");
        QCOMPARE(opened.content.table.column(5).text(0).toDouble(), 8.0 / 11);
        QCOMPARE(
            runProgram({"predict", "example:flu", cases, "--output", m_folder.filePath("out.ods")}).status,
            2);
    }

    void refusesAnOptionGivenTwice() {
        for (const QStringList &twice :
             {QStringList{"--class", "Cough", "--class", "Sore"},
              {"--smoothing", "none", "--smoothing=laplace"},
              {"--prior", "Flu=0.1", "--prior", "Flu=0.5", "--prior", "Cold=0.5"}}) {
            const Run run = runProgram(QStringList{"classify", "example:flu"} + twice);
            QCOMPARE(run.status, 2);
            QVERIFY(run.err.contains(twice.first()));
        }
    }

    void findsAColumnWhoseNameHoldsASignAndSaysWhichIsTheClass() {
        const QString table = written("age.csv", "age<=30,buys\nyes,no\nno,yes\n");
        const Run run = runProgram({"classify", table, "--given", "age<=30=yes", "--format", "json"});
        QCOMPARE(run.json()["prediction"].toArray(), QJsonArray{"no"});
        QVERIFY(run.err.contains("“buys”, was taken as the class"));
        QCOMPARE(runProgram({"probability", table, "--event", "age<=30=yes"}).status, 0);
    }
};

BAYESBOARD_SUITE(OutputTest)

} // namespace bayesboard

#include "output_test.moc"
