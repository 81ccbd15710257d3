#include "model/inference/network/query.h"
#include "model/io/save.h"
#include "tests/model/io/file_helpers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QRegularExpression>
#include <QTest>

using namespace Qt::StringLiterals;

namespace bayesboard {

class NetworkDialectsTest : public QObject {
    Q_OBJECT

    static Network networkIn(const QByteArray &bytes) {
        return openBytes(bytes).content.network.own.value_or(Network());
    }

private slots:
    void readsUnquotedNames_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("spaces") << "very low"_ba << "high"_ba;
        QTest::newRow("bnlearn's ranges") << "[0_5]"_ba << "(5_10]"_ba;
        QTest::newRow("pandas' ranges") << "(0, 5]"_ba << "(5, 10)"_ba;
    }

    void readsUnquotedNames() {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const Network network = networkIn(
            "network n {\n property note = two\n lines ;\nvariable wind (km/h) { type discrete [2] { " +
            first + ", " + second +
            " }; property \"a;\ntable\"; property at =\n (1, 2); }\nvariable B { type discrete [2] { y n }; "
            "}\nprobability ( wind (km/h) ) { table 0.3, 0.7; }\nprobability ( B | wind (km/h) ) {\n(" +
            second + ") 0.2, 0.8;\n(" + first + ") 0.9, 0.1; }\n}\n");
        QCOMPARE(network.names(), (QStringList{"wind (km/h)", "B"}));
        QCOMPARE(network.variables[0].states, (QStringList{first, second}));
        QVERIFY(network.variables[1].table == (QList<Fraction>{{9, 10}, {1, 10}, {1, 5}, {4, 5}}));
    }

    void readsXmlWithoutItsRootAndInItsOwnEncoding() {
        for (const QByteArray start : {"<?xml version='1.0' encoding='ISO-8859-1'?>", ""}) {
            const QByteArray name = start.isEmpty() ? "été" : "\xE9t\xE9";
            QCOMPARE(networkIn(start + "<NETWORK><VARIABLE><NAME>" + name +
                               "</NAME><OUTCOME>a</OUTCOME></VARIABLE><DEFINITION><FOR>" + name +
                               "</FOR><TABLE>1</TABLE></DEFINITION></NETWORK>")
                         .names(),
                     QStringList{"été"});
        }
    }

    void writesPlainIdentifiersAndReadsTheNamesBack() {
        LessonContent content{.title = "My \"variable\" net"};
        content.network.own =
            Network{{{"X-ray", {"<=30", "头痛", "table", "1", "1.5"}, {}, {{1, 2}, {1, 2}, 0, 0, 0}},
                     {"X_ray", {"a b", "a_b"}, {}, {1, 0}},
                     {"发烧", {"+", "-"}, {1}, {1, 0, 0, 1}}}};
        saveAs(content, scratchPath("plain.bif"));
        const QString text = bytesOfFile(scratchPath("plain.bif"));
        QVERIFY2(!text.contains(QRegularExpression(R"([^\w\s%{}()\[\],;|=.])")), qPrintable(text));
        QVERIFY(text.contains("{ le_30, s2, table_, 1, s1_5 }"));
        QCOMPARE(text.count("variable"), 3);
        QVERIFY(openSource(scratchPath("plain.bif")).content == content);
    }

    void saysHowFarRowsWithEpsilonWereScaled() {
        LessonContent content = fluContent();
        content.settings.smoothing.strength = Fraction(1, 100);
        // The worst rows hold one ε: 1 − 1/1.01 = 0.0099.
        const Notices notices = saveAs(content, scratchPath("epsilon.bif"));
        QCOMPARE(notices.first().code, "epsilon-rescaled");
        VERIFY_MENTIONS(notices.first().message, "0.0099");
    }

    void forgivesOnlyRounding_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<bool>("isForgiven");
        for (const char *row :
             {"0.33 0.33 0.33", "0.13 0.88", "0.17 0.17 0.17 0.17 0.17 0.17", "1 1e-7",
              "0.3333333 0.3333333 0.3333333", "0.98 0.0196 0.000123", "0.10000000149 0.89999997616"}) {
            QTest::newRow(row) << row << true;
        }
        for (const char *row : {"0.01 0.999", "0.12 0.87", "0.3 0.3 0.3", "0.5 0.49", "0.99 0", "0.2 0.795",
                                "0 0", "1/3 0.66"}) {
            QTest::newRow(row) << row << false;
        }
    }

    void forgivesOnlyRounding() {
        QFETCH(QString, row);
        QFETCH(bool, isForgiven);
        Variable variable{"A"};
        for (const QString &entry : row.split(' ')) {
            variable.states << QString::number(variable.states.size());
            variable.table << Fraction::parse(entry).value_or(0);
        }
        LessonContent content;
        content.network.own = Network{{variable}};
        const Query query = poseQuery(content.table, content.network, {}, {});
        QCOMPARE(query.problem.isEmpty(), isForgiven);
        QCOMPARE(noticeCodes(query.notices), isForgiven ? QStringList{"rows-rescaled"} : QStringList());
    }
};

BAYESBOARD_SUITE(NetworkDialectsTest)

} // namespace bayesboard

#include "network_dialects_test.moc"
