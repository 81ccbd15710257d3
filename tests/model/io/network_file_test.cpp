#include "model/base/input_error.h"
#include "model/io/save.h"
#include "model/io/source.h"
#include "model/lesson/structure_edits.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include "model/lesson/story.h"
#include <QTest>

using namespace bayesboard;

class NetworkFileTest : public QObject {
    Q_OBJECT

    static QByteArray lawnBif() {
        return "network lawn {}\n"
               "variable Rain { type discrete [ 2 ] { yes, no }; }\n"
               "variable Wet { type discrete [ 3 ] { <5, 5-12, 12+ }; }\n"
               "probability ( Rain ) { table 0.2, 0.8; }\n"
               "probability ( Wet | Rain ) {\n"
               "  (yes) 0.1, 0.2, 0.7;\n"
               "  (no) 0.6, 0.3, 0.1;\n"
               "}\n";
    }

    static QByteArray lawnXml() {
        return "<?xml version=\"1.0\"?>\n<BIF VERSION=\"0.3\"><NETWORK><NAME>lawn</NAME>\n"
               "<DEFINITION><FOR>Wet</FOR><GIVEN>Rain</GIVEN><TABLE>0.1 0.2 0.7\n0.6 0.3 0.1 "
               "</TABLE></DEFINITION>\n"
               "<VARIABLE "
               "TYPE=\"nature\"><NAME>Rain</NAME><OUTCOME>yes</OUTCOME><OUTCOME>no</OUTCOME></VARIABLE>\n"
               "<VARIABLE><NAME>Wet</NAME><OUTCOME>&lt;5</OUTCOME><OUTCOME>5-12</OUTCOME><OUTCOME>12+</"
               "OUTCOME>\n"
               "<PROPERTY>position = (1, 2)</PROPERTY></VARIABLE>\n"
               "<DEFINITION><FOR>Rain</FOR><TABLE>0.2 0.8</TABLE></DEFINITION>\n</NETWORK></BIF>\n";
    }

    static QByteArray lawnHugin() {
        return "% made up\nnet\n{\n  label = \"lawn\";\n  node_size = (80 40);\n}\n"
               "node R { label = \"Rain\"; states = (\"yes\" \"no\"); position = (1 2); }\n"
               "discrete node Wet { label=\"\"; states=(\"<5\" \"5-12\" \"12+\"); }\n"
               "potential (R) { data = ( 0.2 0.8 ); }\n"
               "potential (Wet | R) { data = (( 0.1 0.2 0.7 ) % R=yes\n( 0.6 0.3 0.1 )); }\n";
    }

    static QByteArray lawnGenie() {
        return "<?xml version='1.0'?>\n<smile version='1.0' id='lawn'><nodes>\n"
               "<cpt id='R'><state id='yes'/><state id='no'/><probabilities>0.2 0.8</probabilities></cpt>\n"
               "<cpt id='Wet'><state id='&lt;5'/><state id='5-12'/><state id='12+'/><parents>R</parents>\n"
               "<probabilities>0.1 0.2 0.7 0.6 0.3 0.1</probabilities></cpt>\n</nodes>\n"
               "<extensions><genie><submodel id='S'><name>Sky</name><node id='R'><name>Rain</name></node>"
               "</submodel></genie></extensions></smile>\n";
    }

private slots:
    void aNodeThatIsNoTableIsRefusedByName() {
        for (const QByteArray kind : {"continuous node", "decision", "utility"}) {
            VERIFY_MENTIONS(refusalOf(lawnHugin().replace("discrete node", kind)),
                            "Line 8: “Wet” is a node of the kind “" + QString(kind).section(' ', 0, 0));
        }
        VERIFY_MENTIONS(refusalOf(lawnGenie().replace("cpt", "noisymax")),
                        "Line 3: “R” is a node of the kind “noisymax”");
    }

    void huginStatesNeedNoQuotes() {
        const QByteArray text = lawnHugin().replace(R"("yes" "no")", "<7.5 >=7.5");
        QCOMPARE(ownNetworkOf(openBytes(text).content).variables.first().states,
                 (QStringList{"<7.5", ">=7.5"}));
    }

    void theFirstParentChangesSlowestInGenieButNotInAgrum() {
        QByteArray text = lawnGenie().replace(
            "</nodes>", "<cpt id='C'><state id='t'/><state id='f'/><parents>R Wet</parents><probabilities>1 "
                        "0 1 0 1 0 0 1 0 1 0 1</probabilities></cpt></nodes>");
        LessonContent content = openBytes(text).content;
        content.network.asked = {"C"};
        QCOMPARE(inferenceOf(content).posterior.answers.first().value, Fraction(1, 5));
        VERIFY_MENTIONS(refusalOf(text.replace("<genie>", "<genie app='aGrUM 2.3.2'>")), "aGrUM wrote this");
    }

    void aDeterministicNodeBecomesATable() {
        const QByteArray text = lawnGenie().replace(
            "</nodes>",
            "<deterministic id='Dry'><state id='t'/><state id='f'/><parents>R</parents><resultingstates>f "
            "t</resultingstates></deterministic></nodes>");
        QCOMPARE(ownNetworkOf(openBytes(text).content).variables.last().table, (QList<Fraction>{0, 1, 1, 0}));
    }

    void everyDialectGivesTheSameNetwork_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray rows = "(yes) 0.1, 0.2, 0.7;\n  (no) 0.6, 0.3, 0.1;";
        QTest::newRow("bnlearn") << lawnBif();
        QTest::newRow("rows in another order")
            << lawnBif().replace(rows, "(no) .6 .3 .1; (yes) 1e-1 0.2 0.7;");
        QTest::newRow("one table") << lawnBif().replace(rows, "table 0.1 0.6 0.2 0.3 0.7 0.1 ;");
        QTest::newRow("default") << lawnBif().replace("(no)", "default").replace("table", "default");
        QTest::newRow("quotes and properties")
            << "// made up\n" + lawnBif()
                                    .replace("Wet | Rain", "\"Wet\" /* of */ \"Rain\"")
                                    .replace("yes, no };", "\"yes\" \"no\" };\n property \"at = (1; 2)\" ;");
        QTest::newRow("capitals and CRLF")
            << lawnBif().replace("variable", "VARIABLE").replace("(no)", "(No)").replace("\n", "\r\n");
        QTest::newRow("XMLBIF") << lawnXml();
        QTest::newRow("Hugin") << lawnHugin();
        QTest::newRow("a Hugin class")
            << lawnHugin().replace("net\n", "class lawn\n").replace("40);\n}", "40);") + "}";
        QTest::newRow("GeNIe") << lawnGenie();
    }

    void everyDialectGivesTheSameNetwork() {
        QFETCH(QByteArray, text);
        const Network lawn{
            {{"Rain", {"yes", "no"}, {}, {{1, 5}, {4, 5}}},
             {"Wet", {"<5", "5-12", "12+"}, {0}, {{1, 10}, {1, 5}, {7, 10}, {3, 5}, {3, 10}, {1, 10}}}}};
        const LessonContent content = openBytes(text, {}, "told-by-content.txt").content;
        QCOMPARE(content.title, "lawn");
        QCOMPARE(ownNetworkOf(content), lawn);
        QCOMPARE(
            ownNetworkOf(openBytes(lawnBif().replace("lawn", "\"Rain, wind\""), {}, "quoted.txt").content),
            lawn);
    }

    void errorsGiveTheLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *from, const char *to, const char *words) {
            QTest::newRow(words) << lawnBif().replace(from, to) << words;
        };
        row("0.6, 0.3", "0.6, 0.5", "Line 7: The probabilities of Wet given Rain = no add up to 1.2");
        row("(no)", "(yes)", "Line 7: Wet given Rain = yes is given twice");
        row("(no)", "(never)", "Line 7: “Rain” has no state “never”");
        row("  (no) 0.6, 0.3, 0.1;\n", "", "Line 5: The probabilities of Wet given Rain = no are missing");
        row("0.2, 0.7", "0.9", "Line 6: Wet given Rain = yes needs 3 numbers, and has 2");
        row("0.8", "-0.8", "Line 4: “-0.8” is not a probability");
        row("0.2, 0.8", "0.001e-999, 1", "Line 4: “0.001e-999” is not a probability");
        row("| Rain", "| Rein", "Line 5: There is no variable “Rein”");
        row("( Rain )", "( Rain | Wet )", "Line 5: The arc Rain → Wet would close a cycle");
        row("yes, no", "yes, no, not yet", "Line 2: “Rain” is said to have 2 states");
        row("probability ( Rain ) { table 0.2, 0.8; }", "", "Line 2: “Rain” has no table");
        row("0.1;\n}", "0.1;", "Line 7: The file ends");
        QTest::newRow("XML sum") << lawnXml().replace("0.2 0.8", "0.2 0.9")
                                 << "Line 8: The probabilities of Rain";
        QTest::newRow("XML cut short") << lawnXml().chopped(12) << "not valid XML";
    }

    void errorsGiveTheLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, words);
        VERIFY_MENTIONS(refusalOf(text, {}, "lawn.bif"), words);
    }

    void nearlyWholeRowIsDividedByItsSum() {
        LessonContent content =
            openBytes(lawnBif().replace("0.2, 0.8", "0.13, 0.88"), {}, "lawn.bif").content;
        QCOMPARE(inferenceOf(content).posterior.answers.first().value, Fraction(13, 101));
    }

    void limitsAreNamed() {
        QByteArray many;
        QByteArray names;
        for (int variable = 0; variable <= 1000; ++variable) {
            many += "variable V" + QByteArray::number(variable) + " { type discrete[2] {a, b}; }\n";
            names += variable < 40 ? " V" + QByteArray::number(variable) : "";
        }
        VERIFY_MENTIONS(refusalOf(many, {}, "many.bif").remove(','),
                        "Line 1001: A network may have at most 1000 variables");
        const QByteArray wide =
            many.left(many.indexOf("variable V40")) + "probability (" + names + ") { default 0.5 0.5; }";
        VERIFY_MENTIONS(refusalOf(wide, {}, "wide.bif"), "Line 41: A network’s tables may have at most");
    }

    void mutatedFileGivesANetworkOrALocatedError() {
        QRandomGenerator random(6);
        const QByteArray troubles = "{}()[];|,\"/*\\\n 0-9.e<>&";
        for (int round = 0; round < 1500; ++round) {
            const QString suffix = QStringList{"bif", "xmlbif", "net", "xdsl"}.at(round % 4);
            QByteArray text = QByteArrayList{lawnBif(), lawnXml(), lawnHugin(), lawnGenie()}.at(round % 4);
            for (int change = random.bounded(1, 4); change > 0; --change) {
                text.replace(random.bounded(text.size()), random.bounded(4),
                             troubles.mid(random.bounded(troubles.size()), random.bounded(2)));
            }
            try {
                const Inference inference = inferenceOf(openBytes(text, {}, "mutant." + suffix).content);
                QCOMPARE(inference.posterior.total.coefficient, Fraction(1));
            } catch (const InputError &error) {
                VERIFY_MENTIONS(error.message(), ": Line ");
            }
        }
    }

    void anyNamesReadBackFromEveryFormat() {
        const QStringList awkward{"a b",  "\"q\"", "back\\slash\\", "two\nlines", "x;y|z{}", "// no", "/* no",
                                  "頭痛", "table", "node",          "property",   "1,5",     "\\n",   "?"};
        LessonContent content{.title = "A \"title\" {"};
        for (const QString &name : awkward) {
            edits::addVariable(name, {name, "other", "x " + name, "y"}).change(content);
            if (name != awkward.first()) {
                edits::addArc({awkward[awkward.indexOf(name) - 1], name}).change(content);
            }
        }
        for (const char *name : {"awkward.bif", "awkward.xml", "awkward.net"}) {
            QVERIFY(saveAs(content, scratchPath(name)).isEmpty());
            QCOMPARE(openSource(scratchPath(name)).content, content);
        }
        content.network.keepsAll = true;
        edits::setEntries("table", 2, 1, {{"1/3"}}).change(content);
        content.network.observed["a b"] = "other";
        content.network.places["?"] = {-3, 4.5};
        saveAs(content, scratchPath("awkward.bayes"));
        QCOMPARE(openSource(scratchPath("awkward.bayes")).content, content);
        QVERIFY_THROWS_EXCEPTION(InputError, saveAs(content, scratchPath("bad-row.bif")));
        QVERIFY_THROWS_EXCEPTION(InputError, saveAs(content, scratchPath("no-table.csv")));
    }

    void tableAsBifSaysWhatItLeft() {
        QCOMPARE(noticeCodes(saveAs(weatherContent(), scratchPath("weather.bif"))),
                 (QStringList{"columns-not-kept", "epsilon-rescaled", "fractions-rounded", "network-only"}));
        QCOMPARE(firstPercent(openSource(scratchPath("weather.bif")).content, 6),
                 QString::number(500.0 / 14, 'f', 6));
    }

    void versionTwoOpensWhole() {
        const LessonContent content = openSource(TEST_DATA "/version-2.bayes").content;
        QCOMPARE(content.probability,
                 (ProbabilityChoices{{{{"Go", "yes"}}, {{"Sky", "sun"}}, {{"Wind", "calm"}, {"Sky", "sun"}}},
                                     illnessStory("0.008", "2/3", "0.096"),
                                     {},
                                     ProbabilityPanel::BayesRule}));
        const Network lawn{{{"Wet", {"yes", "no"}, {1}, {{9, 10}, {1, 10}, {1, 3}, {2, 3}}},
                            {"Rain", {"yes", "no"}, {}, {{1, 5}, {4, 5}}}}};
        QCOMPARE(content.network,
                 (NetworkChoices{
                     lawn, {{"Sky", "Wind"}}, {"Rain"}, {{"Wet", "yes"}}, {"Wet"}, {{"Rain", {10, -20}}}}));
        saveAs(content, scratchPath("again.bayes"));
        QCOMPARE(openSource(scratchPath("again.bayes")).content, content);
    }

    void versionThreeOpensWhole() {
        LessonContent person = openSource("example:person").content;
        person.settings.variance = Variance::Padded;
        QCOMPARE(openSource(TEST_DATA "/version-3.bayes").content, person);
        saveAs(person, scratchPath("again.bayes"));
        QVERIFY(bytesOfFile(scratchPath("again.bayes")).contains("\"version\": 3"));
    }

    void damagedVersionTwoIsRefused() {
        const QByteArray lesson = bytesOfFile(TEST_DATA "/version-2.bayes");
        const auto refusalWith = [&](const char *from, const char *to) {
            return refusalOf(QByteArray(lesson).replace(from, to), {}, "damaged.bayes");
        };
        VERIFY_MENTIONS(refusalWith(R"([["Sky", "Wind"]])", R"([["Sky", "Wind"], ["Wind", "Sky"]])"),
                        "cycle");
        VERIFY_MENTIONS(refusalWith(R"("parents": [])", R"("parents": ["Wet"])"), "cycle");
        VERIFY_MENTIONS(refusalWith(R"(["0.2", "0.8"])", R"(["0.2"])"), "Rain: “table”");
        VERIFY_MENTIONS(refusalWith(R"("Wet": "yes")", R"("Wet": "Yes")"), "“observed”");
        VERIFY_MENTIONS(refusalWith("0.008", "8"), "“prior”");
    }
};

BAYESBOARD_SUITE(NetworkFileTest)
#include "network_file_test.moc"
