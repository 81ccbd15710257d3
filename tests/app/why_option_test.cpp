#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

#include <cmath>

using namespace bayesboard;

class WhyOptionTest : public QObject {
    Q_OBJECT

private slots:
    void jsonGainsAFieldOnlyOnRequest() {
        QVERIFY(!runProgram({"classify", "example:flu", "--format", "json"}).json().contains("why"));
        const QJsonObject why =
            runProgram({"classify", "example:flu", "--why", "--format", "json"}).json()["why"].toObject();
        QCOMPARE(why["between"].toArray(), (QJsonArray{"Flu", "Cold"}));
        QCOMPARE(why["log_odds"].toDouble(), std::log(8.0 / 3));
        QCOMPARE(why["weights"][0]["weight"].toDouble(), std::log(1.5));
        QCOMPARE(why["flips"][0]["prediction"].toArray(), QJsonArray{"Cold"});
        QCOMPARE(why["comparison"].toArray().size(), 7);
    }

    void everyHandoutFormatGainsTheSections() {
        for (const char *format : {"text", "markdown", "latex", "html"}) {
            const QString out = runProgram({"classify", "example:flu", "--why", "--format", format}).out;
            QVERIFY2(out.contains("Weight of evidence") && out.contains("What would change the answer") &&
                         out.contains("Under other rules"),
                     format);
        }
    }
};

BAYESBOARD_SUITE(WhyOptionTest)
#include "why_option_test.moc"
