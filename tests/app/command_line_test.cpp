#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <cmath>

using namespace bayesboard;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheWorkingAsText() {
        const Run run = runProgram({"classify", "example:flu"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("3/5 × 2/3 × ε × 2/3 × 3/3 = 4/15 ε"));
        QCOMPARE(run.err, "");
    }

    void printsTheDocumentedJson() {
        const QJsonObject json = runProgram({"classify", "example:flu", "--format", "json"}).json();
        const QJsonObject flu = json["classes"][0].toObject();
        QCOMPARE(json["prediction"].toArray(), QJsonArray{"Flu"});
        QCOMPARE(json["rows_used"].toInt(), 5);
        QCOMPARE(json["steps"].toArray().size(), 12);
        QCOMPARE(flu["score"].toString(), "1/37500000");
        QCOMPARE(flu["log_score"].toDouble(), -std::log(37'500'000.0));
        QCOMPARE(flu["posterior"].toDouble(), 8.0 / 11);
        QCOMPARE(flu["posterior_exact"].toString(), "8/11");
    }

    void takesNoPredictionForAResult() {
        const Run run = runProgram({"classify", "example:flu", "--smoothing", "none", "--format", "json"});
        const QJsonObject json = run.json();
        QCOMPARE(run.status, 0);
        QCOMPARE(json["prediction"].toArray(), QJsonArray());
        QVERIFY(json["classes"][0]["posterior"].isNull());
        QCOMPARE(json["notices"][0]["code"].toString(), "all-zero");
    }

    void convertsWithTheOptionsIncluded() {
        QFile table(m_folder.filePath("ages.csv"));
        QVERIFY(table.open(QIODevice::WriteOnly));
        table.write("age;buys\n<=30;no\n<=30;no\n<=30;yes\n>40;yes\n>40;yes\n");
        table.close();
        const QString lesson = m_folder.filePath("ages.bayes");
        QCOMPARE(runProgram({"convert", table.fileName(), "--given", "AGE=<=30", "--output", lesson}).status,
                 0);
        const QJsonObject json = runProgram({"classify", lesson, "--format", "json"}).json();
        QCOMPARE(json["classes"][0]["posterior_exact"].toString(), "2/3");
        QCOMPARE(runProgram({"convert", table.fileName(), "--output", table.fileName()}).status, 2);
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("mention");
        QTest::newRow("no source") << "classify" << 2 << "example:flu";
        QTest::newRow("no such option") << "classify example:flu --loud" << 2 << "loud";
        QTest::newRow("no such rule") << "classify example:flu --smoothing soft" << 2 << "soft";
        QTest::newRow("no equals sign") << "classify example:flu --given Cough" << 2 << "Cough";
        QTest::newRow("no such column") << "classify example:flu --given Fever=yes" << 1 << "Fever";
        QTest::newRow("no such file") << "classify absent.csv" << 1 << "absent.csv";
        QTest::newRow("priors") << "classify example:flu --prior Flu=0.5 --prior Cold=0.6" << 1 << "1.1";
        QTest::newRow("no such step") << "--step 13 --screenshot unused.png" << 2 << "12 steps";
        QTest::newRow("no display") << "example:flu" << 2 << "display";
    }

    void saysWhatIsWrong() {
        QFETCH(QString, call);
        QFETCH(QString, mention);
        const Run run = runProgram(call.split(' '));
        QTEST(run.status, "status");
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(mention), qPrintable(run.err));
    }

    void answersHelpAndVersion() {
        QVERIFY(runProgram({"--help"}).out.contains("bayesboard classify"));
        QVERIFY(runProgram({"classify", "--help"}).out.contains("--given"));
        QVERIFY(runProgram({"classify", "--nonsense"}).err.contains("See bayesboard classify --help."));
        QVERIFY(runProgram({"--version"}).out.startsWith("bayesboard "));
    }

    void drawsTheWindowWithoutADisplay() {
        const QString picture = m_folder.filePath("step.png");
        QCOMPARE(runProgram({"--step", "7", "--size", "1280x720", "--screenshot", picture}).status, 0);
        QCOMPARE(QImage(picture).size(), QSize(1280, 720));
    }

private:
    QTemporaryDir m_folder;
};

BAYESBOARD_SUITE(CommandLineTest)
#include "command_line_test.moc"
