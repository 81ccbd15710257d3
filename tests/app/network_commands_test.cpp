#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace bayesboard;

class NetworkCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void probabilityGivesCountsAndSteps() {
        const QJsonObject json = runProgram({"probability", "example:flu", "--event", "diagnosis=flu",
                                             "--given", "Cough=yes", "--format", "json"})
                                     .json();
        QCOMPARE(json["count"], 3);
        QCOMPARE(json["total"], 4);
        QCOMPARE(json["probability"], "3/4");
        QCOMPARE(json["steps"][2]["kind"], "conditional");
        QVERIFY(runProgram({"probability", "example:flu", "--event", "Sore=no"})
                    .out.endsWith("P(Sore = no) = 1/5 = 0.2\n"));
        QCOMPARE(runProgram({"probability", "example:flu"}).status, 2);
        QCOMPARE(runProgram({"probability", "example:flu", "--event", "Fever=no"}).status, 1);
    }

    void probabilityTakesOrNotAndIndependence() {
        const auto json = [](const QStringList &call) {
            return runProgram(QStringList{"probability", "example:dentist", "--format", "json"} + call)
                .json();
        };
        QCOMPARE(json({"--event", "Cavity=yes", "--given", "Toothache=yes", "--or", "Catch=yes"})
                     .value("probability"),
                 "6/13");
        QCOMPARE(json({"--event", "Cavity!=no", "--or", "Toothache=yes"}).value("probability"), "7/25");
        QCOMPARE(json({"--independent", "Toothache", "--independent", "Catch"}).value("independent"), false);
        QCOMPARE(json({"--independent", "Toothache", "--independent", "Catch", "--within", "Cavity"})
                     .value("independent"),
                 true);
        QCOMPARE(runProgram({"probability", "example:dentist", "--or", "Catch=yes"}).status, 2);
    }

    void givenNumbersAnswerOnTheCommandLine() {
        const auto json = [](const QStringList &call) {
            return runProgram(call + QStringList{"--format", "json"}).json();
        };
        for (const char *command : {"classify", "probability", "infer"}) {
            const QJsonObject answer = json({command, "example:taxis", "--given", "Witness=blue", "--given",
                                             "witness=Green", "--smoothing", "laplace"});
            QCOMPARE(answer["evidence"].toDouble(), 0.16);
            QCOMPARE(answer["classes"][0]["posterior_exact"], "3/20");
        }
        QCOMPARE(json({"classify", "example:taxis", "--loss", "green|blue=2"})
                     .value("risks")[1]["risk"]
                     .toDouble(),
                 24.0 / 29);
        QCOMPARE(json({"classify", "example:play-tennis"}).value("free_parameters"),
                 (QJsonObject{{"model", 13}, {"joint", 71}}));
        QCOMPARE(json({"infer", "example:burglary"}).value("free_parameters"),
                 (QJsonObject{{"model", 10}, {"joint", 31}}));
        QVERIFY(runProgram({"evaluate", "example:taxis"}).err.contains("needs rows"));

        const QTemporaryDir folder;
        const auto written = [&](const QString &name, const QByteArray &bytes) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 ? file.fileName() : QString();
        };
        // Halfway between the means the densities are equal, which leaves 0.2 × 0.75 against 0.8 × 0.25.
        const Run predicted = runProgram(
            {"predict", written("given.csv", "H,Prior,E,x mean,x sd\na,0.2,0.75,0,2\nb,0.8,0.25,4,2\n"),
             written("cases.csv", "E,x\nyes,2\nno,-9\n")});
        QVERIFY2(predicted.out.contains("yes,2,b,0.42857") && predicted.out.contains("no,-9,a,"),
                 qPrintable(predicted.out + predicted.err));
    }

    void inferWithoutArcsIsClassify() {
        for (const char *source : {"example:flu", "example:china"}) {
            QCOMPARE(runProgram({"infer", source, "--format", "json"}).json().value("classes"),
                     runProgram({"classify", source, "--format", "json"}).json().value("classes"));
        }
    }

    void oneArcRepairsTheSwitchesAndIsSaved() {
        const QTemporaryDir folder;
        for (const char *name : {"arc.bayes", "arc.bif"}) {
            QCOMPARE(runProgram({"convert", "example:two-switches", "--parent", "Downstairs=Upstairs",
                                 "--output", folder.filePath(name)})
                         .status,
                     0);
            const QJsonObject json =
                runProgram({"infer", folder.filePath(name), "--ask", "Light", "--given", "Upstairs=up",
                            "--given", "Downstairs=down", "--format", "json"})
                    .json();
            QCOMPARE(json["prediction"], QJsonArray{"lit"});
            QCOMPARE(json["classes"][1]["score"], "1/4");
        }
        QCOMPARE(runProgram({"infer", folder.filePath("arc.bif")}).status, 2);
    }

    void aQuestionAndItsMethodAreSaved() {
        const QTemporaryDir folder;
        const QStringList question{"example:sprinkler", "--ask", "Rain",      "--ask", "Cloudy",
                                   "--method",          "gibbs", "--samples", "300",   "--seed",
                                   "4000000000"};
        QCOMPARE(runProgram(QStringList{"convert", "--output", folder.filePath("a.bayes")} + question).status,
                 0);
        const QJsonObject saved =
            runProgram({"infer", folder.filePath("a.bayes"), "--format", "json"}).json();
        QCOMPARE(saved, runProgram(QStringList{"infer", "--format", "json"} + question).json());
        QCOMPARE(saved["asked"], "Rain, Cloudy");
        QCOMPARE(saved["samples"], 300);
        for (const QStringList &wrong : {QStringList{"--samples", "9"},
                                         {"--method", "gibbs", "--samples", "0"},
                                         {"--separated", "Rain"},
                                         {"--most-probable", "--ask", "Rain"},
                                         {"--most-probable", "--method", "gibbs"}}) {
            QCOMPARE(runProgram(QStringList{"infer", "example:sprinkler"} + wrong).status, 2);
        }
    }

    void fitsAGraphToAFile() {
        const QTemporaryDir folder;
        QFile rows(folder.filePath("days.csv"));
        QVERIFY(rows.open(QIODevice::WriteOnly) &&
                rows.write("wet;Rain;Sprinkler;Cloudy\nTRUE;true;false;true\nfalse;false;false;true\ntrue;"
                           "false;true;false\n") > 0 &&
                rows.flush());
        for (const char *name : {"fit.bayes", "fit.bif"}) {
            QCOMPARE(runProgram({"convert", "example:sprinkler", "--fit", rows.fileName(), "--smoothing",
                                 "laplace", "--output", folder.filePath(name)})
                         .status,
                     0);
            const QJsonObject json = runProgram({"infer", folder.filePath(name), "--ask", "Cloudy", "--given",
                                                 "Wet=?", "--format", "json"})
                                         .json();
            QCOMPARE(json["classes"][0]["score"], "3/5"); // (2 + 1)/(3 + 2)
        }
    }

    void evaluatesAnArcBesideTheNaiveClassifier() {
        // Each setting of the switches has a twin to learn from when it is held out.
        const QTemporaryDir folder;
        QFile rows(folder.filePath("switches.csv"));
        QVERIFY(rows.open(QIODevice::WriteOnly) &&
                rows.write("A,B,Light\n" +
                           QByteArray("up,up,dark\nup,down,lit\ndown,up,lit\ndown,down,dark\n").repeated(2)) >
                    0 &&
                rows.flush());
        const QJsonObject json =
            runProgram({"evaluate", rows.fileName(), "--parent", "B=A", "--format", "json"}).json();
        QCOMPARE(json["correct"], 0);
        QCOMPARE(json["correct_with_arcs"], 8);
    }

    void refusesWhatItCannotAnswer_data() {
        QTest::addColumn<QStringList>("call");
        QTest::newRow("no variable “Quake”") << QStringList{"infer", "example:burglary", "--ask", "Quake"};
        QTest::newRow("has no state “loud”")
            << QStringList{"infer", "example:burglary", "--given", "Alarm=loud"};
        QTest::newRow("two different values")
            << QStringList{"infer", "example:burglary", "--given", "Alarm=true", "--given", "alarm=false"};
        QTest::newRow("tables of its own")
            << QStringList{"infer", "example:burglary", "--parent", "Burglary=Earthquake"};
        QTest::newRow("cannot be asked about")
            << QStringList{"infer", "example:weather-numeric", "--ask", "humidity"};
        QTest::newRow("Use bayesboard infer") << QStringList{"classify", "example:asia"};
    }

    void refusesWhatItCannotAnswer() {
        QFETCH(QStringList, call);
        const Run run = runProgram(call);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(QTest::currentDataTag()), qPrintable(run.err));
    }

    void bothWriteEveryFormat() {
        for (const char *format : {"text", "markdown", "latex", "html"}) {
            QVERIFY2(
                runProgram({"infer", "example:sprinkler", "--format", format}).out.contains("Sum out Cloudy"),
                format);
            QVERIFY2(runProgram({"probability", "example:flu", "--event", "Sore=mild", "--given", "Cough=yes",
                                 "--format", format})
                         .out.contains("Total probability"),
                     format);
        }
        QVERIFY(runProgram({"infer", "example:asia", "--format", "pdf"}).out.startsWith("%PDF"));
    }
};

BAYESBOARD_SUITE(NetworkCommandsTest)
#include "network_commands_test.moc"
