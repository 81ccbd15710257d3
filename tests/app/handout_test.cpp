#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace bayesboard {

class HandoutCallsTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString &path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;

private slots:
    void theExtensionTellsTheFormat_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("opening");
        QTest::newRow("pdf") << "a.PDF" << "%PDF-";
        QTest::newRow("html") << "a.html" << "<!DOCTYPE html>";
        QTest::newRow("latex") << "a.tex" << "% !TeX program = pdflatex";
        QTest::newRow("markdown") << "a.md" << "# Flu or cold?";
        QTest::newRow("json") << "a.json" << "{";
    }

    void theExtensionTellsTheFormat() {
        QFETCH(QString, name);
        QFETCH(QString, opening);
        for (const QString command : {"classify", "worksheet"}) {
            const QString path = m_folder.filePath(command + name);
            const Run run = runProgram({command, "example:flu", "--output", path});
            QCOMPARE(run.status, 0);
            QCOMPARE(run.out, "");
            QVERIFY(contentOf(path).startsWith(opening.toUtf8()));
        }
    }

    void formatPaperAndTitleCanBeChosen() {
        const Run run = runProgram(
            {"classify", "example:flu", "--format", "latex", "--paper", "Letter", "--title", "Week 3"});
        QVERIFY(run.out.contains("letterpaper"));
        QVERIFY(run.out.contains("{Week 3}"));
        QVERIFY(run.out.contains(R"(\frac{8}{11})"));
    }

    void theKeyAnswersTheSameCasesAsClassify() {
        const QStringList call{"worksheet", "example:flu", "--variants", "3",      "--seed",
                               "9",         "--format",    "json",       "--vary", "case"};
        const QJsonArray sheets = runProgram(call).json().value("worksheets").toArray();
        const QJsonArray key =
            runProgram(call + QStringList{"--answers"}).json().value("worksheets").toArray();
        QCOMPARE(sheets.size(), 3);
        for (qsizetype i = 0; i < sheets.size(); ++i) {
            QCOMPARE(sheets[i].toObject().keys(), QStringList({"case", "number", "questions"}));
            QCOMPARE(key[i]["case"], sheets[i]["case"]);
            QStringList classify{"classify", "example:flu", "--format", "json"};
            const QJsonObject given = sheets[i]["case"].toObject();
            for (const QString &column : given.keys()) {
                classify << "--given" << column + '=' + given[column].toString();
            }
            QCOMPARE(key[i]["classes"], runProgram(classify).json().value("classes"));
        }
    }

    void tooFewCasesIsAnErrorThatWritesNothing() {
        // The flu table has 3 × 3 × 2 × 2 cases.
        const QString path = m_folder.filePath("none.pdf");
        const Run run =
            runProgram({"worksheet", "example:flu", "--variants", "37", "--vary", "case", "--output", path});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("not the 37 asked for"));
        QVERIFY(!QFile::exists(path));
    }

    void wrongCalls_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("named");
        QTest::newRow("no sheets") << "--variants=0" << "--variants";
        QTest::newRow("blanks") << "--blanks=4-2" << "--blanks";
        QTest::newRow("key") << "--format=xlsx" << "--answers";
        QTest::newRow("note") << "--note" << "--answers";
        QTest::newRow("seed") << "--seed=x" << "--seed";
        QTest::newRow("format") << "--format=docx" << "docx";
        QTest::newRow("extension") << "--output=a.docx" << "--format";
        QTest::newRow("paper") << "--paper=a9" << "a9";
        QTest::newRow("case") << "--given=Cough=yes" << "--given";
    }

    void wrongCalls() {
        QFETCH(QString, option);
        QFETCH(QString, named);
        const Run run = runProgram({"worksheet", "example:flu", option});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains(named));
    }

    void theSourceIsNeverWrittenOver() {
        const QByteArray table = "A,C\nx,p\nx,p\ny,q\n";
        QFile file(m_folder.filePath("table.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(table);
        file.close();
        QCOMPARE(runProgram({"classify", file.fileName(), "--output", file.fileName()}).status, 2);
        QCOMPARE(contentOf(file.fileName()), table);
    }
};

BAYESBOARD_SUITE(HandoutCallsTest)

} // namespace bayesboard

#include "handout_test.moc"
