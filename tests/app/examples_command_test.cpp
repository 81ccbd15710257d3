#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace bayesboard {

class ExamplesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsSourcesThatOpen() {
        const QString text = runProgram({"examples"}).out;
        QVERIFY(text.contains("example:flu-zh_TW") && text.contains("example:rare-disease"));
        const QJsonArray examples = runProgram({"examples", "--format", "json"}).json()["examples"].toArray();
        QCOMPARE(examples.size(), text.count("example:") - text.count("example:lecture-"));
        QCOMPARE(runProgram({"examples", "--format", "json"}).json()["lectures"].toArray().size(),
                 text.count("example:lecture-"));
        for (const auto &example : examples) {
            const bool isNetwork = example.toObject().value("group") == "networks";
            QCOMPARE(
                runProgram({isNetwork ? "infer" : "classify", example.toObject().value("source").toString()})
                    .status,
                0);
        }
    }

    void refusesAWrongCall() {
        QCOMPARE(runProgram({"examples", "flu"}).status, 2);
        QCOMPARE(runProgram({"examples", "--format", "pdf"}).status, 2);
        QCOMPARE(runProgram({"examples", "--smoothing", "none"}).status, 2);
        QVERIFY(!runProgram({"examples", "--help"}).out.contains("SOURCE"));
    }
};

BAYESBOARD_SUITE(ExamplesCommandTest)

} // namespace bayesboard

#include "examples_command_test.moc"
