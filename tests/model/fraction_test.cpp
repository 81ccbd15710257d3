#include "model/base/fraction.h"
#include "model/explain/board/numbers.h"
#include "tests/support/suite.h"

#include <QTest>

#include "model/base/real.h"
#include <cmath>

using namespace bayesboard;

// A double would be cut to a whole number, and half of anything would be 0.
static_assert(!std::is_invocable_v<std::multiplies<>, Fraction, double>);
static_assert(!std::is_invocable_v<std::multiplies<>, Real, double>);

class FractionTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryDigitOfALargeCount() {
        QCOMPARE(Fraction(9'007'199'254'740'993).toString(), "9007199254740993"); // 2^53 + 1
        QCOMPARE(Fraction(2, 9'223'372'036'854'775'806).toString(), "1/4611686018427387903");
        QCOMPARE(Fraction(6'442'450'944, 3).toString(), "2147483648");
        QCOMPARE(Fraction(0, 5'000'000'000).toString(), "0");
    }

    void typedFormIsShortAndReadsBack() {
        for (const char *text : {"0.3333333", "1/3", "1/1024", "1e-7", "2.3456789e-12", "0.25", "0"}) {
            QCOMPARE(typedForm(Fraction::parse(text).value_or(7)), text);
        }
    }

    void readsWhatPeopleType_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("value");
        const QList<std::pair<const char *, const char *>> cases{{"3", "3"},
                                                                 {" 6 / 8 ", "3/4"},
                                                                 {"0.25", "1/4"},
                                                                 {"0,25", "1/4"},
                                                                 {".5", "1/2"},
                                                                 {"010", "10"},
                                                                 {"1e-7", "1/10000000"},
                                                                 {"2.5E2", "250"},
                                                                 {"25%", "1/4"},
                                                                 {"1/0", ""},
                                                                 {"-1", ""},
                                                                 {"", ""},
                                                                 {".", ""},
                                                                 {"nan", ""},
                                                                 {"1/2/3", ""},
                                                                 {"1e99999", ""},
                                                                 {"1.2.3", ""}};
        for (const auto &[typed, value] : cases) {
            QTest::addRow("'%s'", typed) << typed << value;
        }
    }
    void readsWhatPeopleType() {
        QFETCH(QString, typed);
        QFETCH(QString, value);
        const std::optional<Fraction> read = Fraction::parse(typed);
        QCOMPARE(read ? read->toString() : QString(), value);
    }

    void roundsHalfUp() {
        QCOMPARE(Fraction(4, 15).rounded(3).digits, "267");
        QCOMPARE(Fraction(4, 15).rounded(3).exponent, -1);
        QCOMPARE(Fraction(1, 8).rounded(2).digits, "13");
        QCOMPARE(Fraction(9996, 10000).rounded(3).digits, "100");
        QCOMPARE(Fraction(9996, 10000).rounded(3).exponent, 0);
        QVERIFY(Fraction(1, 1000).rounded(3).exact);
        QCOMPARE(Fraction(1, 1000).rounded(3).exponent, -3);
    }

    void convertsToTheNearestDouble() {
        for (int top = 0; top < 40; ++top) {
            for (int bottom = 1; bottom < 40; ++bottom) {
                QVERIFY(Fraction(top, bottom).toDouble() == static_cast<double>(top) / bottom);
            }
        }
    }

    void takesLogarithmsBelowTheSmallestDouble() {
        QCOMPARE(Fraction::powerOfTen(-400).log(), -400 * std::log(10.0));
    }

    void refusesDivisionByZero() {
        QVERIFY_THROWS_EXCEPTION(std::domain_error, Fraction(1) / Fraction(0));
        QVERIFY_THROWS_EXCEPTION(std::domain_error, Fraction(1, 0));
    }
};

BAYESBOARD_SUITE(FractionTest)
#include "fraction_test.moc"
