#include "model/base/limits.h"
#include "model/table/label_list.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace bayesboard;

class LabelListTest : public QObject {
    Q_OBJECT

    static QList<Label> unpacked(const LabelList &labels) {
        QList<Label> plain;
        for (Code code = 0; code < labels.size(); ++code) {
            plain << labels[code];
        }
        return plain;
    }

private slots:
    void holdsTextsOfEveryLength() {
        QList<Label> expected;
        LabelList labels;
        for (const int length : {0, 1, 31'999, 0, 1, 32'000, 65'536, 0, int{limits::cellCharacters}, 2}) {
            expected << Label{QString(length, QChar(u'甲' + labels.size())), labels.size(), length == 1};
            labels.append(expected.last());
        }
        QVERIFY(unpacked(labels) == expected);
    }

    void followsAPlainListAndLeavesItsCopiesAlone() {
        QRandomGenerator random(1);
        const auto anyText = [&] { return QString::number(random.generate()).repeated(random.bounded(300)); };
        QList<Label> expected{{"first"}};
        LabelList labels{{"first"}};
        QList<std::pair<LabelList, QList<Label>>> versions;
        for (int edit = 1; edit < 400; ++edit) {
            versions.emplace_back(labels, expected);
            const Code code = random.bounded(labels.size());
            if (edit % 7 == 0) {
                expected[code].text = anyText();
                labels.rename(code, expected[code].text);
            } else if (edit % 11 == 0) {
                expected[code].declared = true;
                labels.setDeclared(code, true);
            } else {
                expected << Label{anyText(), edit};
                labels.append(expected.last());
            }
        }
        QVERIFY(unpacked(labels) == expected);
        for (const auto &[version, plain] : versions) {
            QVERIFY(unpacked(version) == plain);
        }
    }

    void aNumberKeepsItsSpellingAndItsValue() {
        QStringList texts{"0",
                          "-0",
                          "-0.0",
                          "007",
                          "1.10",
                          ".5",
                          "5.",
                          "-",
                          "1.2.3",
                          "+1",
                          "1e5",
                          "9007199254740993",
                          "99999999999999999",
                          "100000000000000000",
                          "0.0000000000000000000000000000001",
                          "0.00000000000000000000000000000001",
                          "0.30000000000000004"};
        QRandomGenerator random(2);
        for (int drawn = 0; drawn < 20'000; ++drawn) {
            QString text = QString::number(random.generate64() >> random.bounded(64))
                               .rightJustified(random.bounded(26), '0');
            text.insert(random.bounded(text.size() + 1), '.');
            texts << (drawn % 2 == 0 ? '-' + text : text);
        }
        LabelList labels;
        int kept = 0;
        for (const QString &text : std::as_const(texts)) {
            const Code code = labels.size();
            labels.append({text, code});
            QCOMPARE(labels.text(code), text);
            kept += labels.decimal(code) ? 1 : 0;
            bool isNumber = false;
            const double expected = text.toDouble(&isNumber);
            QVERIFY2(isNumber ? labels.number(code) == expected : !labels.number(code), qPrintable(text));
        }
        QVERIFY(kept > 5'000);
        QCOMPARE(labels.find(u"1.10"), 4);
        QCOMPARE(labels.find(u"007"), 3);
        QCOMPARE((LabelList{{"1.10"}, {"", 1}}.find(u"1.1")), unknownCode);
    }

    void equalLabelsNeedNotBeStoredAlike() {
        LabelList edited{{"rain", 0}, {"fog", 1}, {"snow", 2}};
        edited.rename(2, "sun");
        edited.keep({2, 0});
        QVERIFY(edited == (LabelList{{"sun", 2}, {"rain", 0}}));
        QVERIFY(edited != (LabelList{{"sun", 2}, {"hail", 0}}));
        QVERIFY(edited != (LabelList{{"sun", 1}, {"rain", 0}}));
        QVERIFY(edited != (LabelList{{"sun", 2}, {"rain", 0, true}}));
        QVERIFY(edited != (LabelList{{"sun", 2}}));
    }

    void findsTheCodesBeforeAnEdit() {
        const LabelList before{{"rain", 0}, {"fog", 1}, {"sun", 2}};
        LabelList after = before;
        after.keep({2, 0});
        QCOMPARE(after.codesIn(before), (std::vector<Code>{2, 0}));
        after.rename(1, "hail");
        QCOMPARE(after.codesIn(before).back(), unknownCode);
        // The same style in another column is no reason to reuse what was read there.
        QCOMPARE((LabelList{{"wind", 0}}.codesIn(before)), std::vector<Code>{unknownCode});
        QCOMPARE(before.codesIn({}), std::vector<Code>(3, unknownCode));
    }
};

BAYESBOARD_SUITE(LabelListTest)
#include "label_list_test.moc"
