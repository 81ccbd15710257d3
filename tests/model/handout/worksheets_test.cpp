#include "model/base/input_error.h"
#include "model/io/handouts/writers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include "model/topics/naive_bayes/drawn_cases.h"
#include "tests/support/solutions.h"
#include <QTest>

namespace bayesboard::handout {

class WorksheetsTest : public QObject {
    Q_OBJECT

    static DrawnCases drawn(const LessonContent &content, const WorksheetOrder &order) {
        return drawCases(workableTable(content, count(content.table)), content.settings, order.variants,
                         order.seed);
    }

    static QStringList casesOf(const LessonContent &content, const WorksheetOrder &order) {
        QStringList cases;
        for (const Derivation &exercise : drawn(content, order).derivations) {
            QStringList values;
            for (const Evidence &evidence : exercise.evidence) {
                values << evidence.valueText;
            }
            cases << values.join(' ');
        }
        return cases;
    }

    static QString refusal(const LessonContent &content, int variants) {
        try {
            newCaseSheets(content, variants);
            return {};
        } catch (const InputError &error) {
            return error.message();
        }
    }

    static LessonContent lessonWith(const QStringList &lines, ZeroRule rule) {
        return {.table = tableOf(lines), .settings = {Smoothing::usual(rule)}};
    }

    static QString sheetText(const LessonContent &content, int variants = 1) {
        return textOf(exerciseSheets(newCaseSheets(content, variants))).simplified();
    }

private slots:
    void theSeedFixesTheCasesOnEveryMachine() {
        // MT19937's reference output for the seed 5489 begins 3499211612, 581869302, 3890346734, 3586334585,
        // 545404204, 4161255391, 3922919429, 949333985. Modulo 3, 3, 2 and 2 that is 2 0 0 1 and 1 1 1 1.
        LessonContent flu = fluContent();
        flu.settings.smoothing = Smoothing::usual(ZeroRule::Laplace);
        QCOMPARE(casesOf(flu, {2, 5489}), QStringList({"mild mild high no", "no severe normal no"}));
    }

    void casesDifferAndMoreKeepTheEarlierOnes() {
        QStringList thirty = casesOf(fluContent(), {30, 7});
        QCOMPARE(thirty.size(), 30);
        QCOMPARE(thirty.first(4), casesOf(fluContent(), {4, 7}));
        QCOMPARE(thirty.first(20), casesOf(fluContent(), {20, 7}));
        QVERIFY(thirty != casesOf(fluContent(), {30, 8}));
        QCOMPARE(thirty.removeDuplicates(), 0);
    }

    void numbersInOneRangeAreOneCase() {
        LessonContent content = lessonWith({"N,C", "1,p", "3,q", "4,q", "6,p", "7,p"}, ZeroRule::Laplace);
        content.table.editColumn(0).kind = ColumnKind::Number;
        content.table.editColumn(0).cuts = {2, 5};
        QStringList cases = casesOf(content, {3});
        QCOMPARE(cases.removeDuplicates(), 0);
        QVERIFY(refusal(content, 4).contains("only 3 different"));
    }

    void avoidsTies() {
        // Both classes have "tied" once in two rows.
        const LessonContent lesson = lessonWith({"A,C", "tied,p", "x,p", "tied,q", "y,q"}, ZeroRule::None);
        QStringList cases = casesOf(lesson, {2});
        cases.sort();
        QCOMPARE(cases, QStringList({"x", "y"}));
        QVERIFY(refusal(lesson, 3).contains("only 2 different case"));
    }

    void avoidsAllZeroCases() {
        const LessonContent lesson = lessonWith({"A,B,C", "a,a,p", "b,b,q"}, ZeroRule::None);
        QStringList cases = casesOf(lesson, {2});
        cases.sort();
        QCOMPARE(cases, QStringList({"a a", "b b"}));
        QVERIFY(refusal(lesson, 4).contains("not the 4 asked for"));
    }

    void casesThatAZeroDecidesComeLast() {
        const LessonContent lesson =
            lessonWith({"A,C", "x,p", "both,p", "both,p", "both,q", "y,q"}, ZeroRule::Epsilon);
        for (int seed = 0; seed < 10; ++seed) {
            QCOMPARE(casesOf(lesson, {3, seed}).first(), "both");
        }
    }

    void saysWhyALessonGivesNoExercise() {
        QVERIFY(refusal({}, 1).contains("no rows"));
        QVERIFY(
            refusal(lessonWith({"A,C", "?,p", "?,q"}, ZeroRule::None), 1).contains("needs a column besides"));
        QVERIFY(refusal(lessonWith({"A,C", "x,p", "x,q"}, ZeroRule::None), 1).contains("tie"));
        QStringList lines{"A,C"};
        for (int i = 0; i < 31; ++i) {
            lines << QString("v%1,c%1").arg(i);
        }
        QVERIFY(refusal(lessonWith(lines, ZeroRule::None), 1).contains("31 classes"));
    }

    void usesNoMoreAttributesThanCanBeDoneByHand() {
        const DrawnCases sheets =
            drawn(lessonWith({"a,b,c,d,e,f,g,h,i,C", "x,x,x,x,x,x,x,x,x,p", "x,x,x,x,x,x,x,x,y,q"},
                             ZeroRule::Laplace),
                  {});
        QCOMPARE(sheets.derivations.first().evidence.size(), 8);
        // Only the last column tells the classes apart, and without it every case would be a tie.
        QCOMPARE(sheets.derivations.first().evidence.last().columnName, "i");
        QCOMPARE(sheets.notices.last().code, "attributes-cut");
    }

    void theSheetHasBlanksAndTheKeyHasTheAnswers() {
        // The only case is A = x: p scores 2/3 × 2/2 and q scores 1/3 × 1/1.
        const Worksheets sheets = newCaseSheets(lessonWith({"A,C", "x,p", "x,p", "x,q"}, ZeroRule::None));
        const QString sheet = textOf(exerciseSheets(sheets));
        QVERIFY(sheet.contains("P(p) P(x | p) = ___"));
        QVERIFY(!sheet.contains('/') && !sheet.contains('%'));
        const QString key = textOf(answerKey(sheets));
        QVERIFY(key.contains("P(p | x) ∝ 2/3 × 2/2 = 2/3"));
        QVERIFY(key.contains("P(q | x) = (1/3)/(2/3 + 1/3) = 1/3 ≈ 33.3%"));
        QVERIFY(key.contains("The answer: p."));
    }

    void eachSheetStartsAPage() {
        QCOMPARE(textOf(exerciseSheets(newCaseSheets(fluContent(), 5))).count('\f'), 4);
    }

    void aLongTableIsGivenAsCounts() {
        const QStringList lines = QStringList{"A,C"} + QStringList(20, "x,p") + QStringList(7, "y,p") +
                                  QStringList(3, "x,q") + QStringList(11, "y,q");
        const QString sheet = sheetText(lessonWith(lines, ZeroRule::None));
        for (const char *expected : {"All rows 27 14", "x 20 3", "y 7 11"}) {
            QVERIFY2(sheet.contains(expected), expected);
        }
    }

    void theSheetGivesWhatTheTableDoesNotShow() {
        LessonContent lesson = lessonWith({"A,C", "x,p", "y,p", "?,q"}, ZeroRule::Laplace);
        lesson.table.editColumn(0).declare({"z"});
        lesson.settings.priors = {{"p", {9, 10}}, {"q", {1, 10}}};
        const QString sheet = sheetText(lesson);
        for (const char *expected : {"For A, V = 3", "its likelihood is 1/3", "P(p) = 0.9", "is unknown"}) {
            QVERIFY2(sheet.contains(expected), expected);
        }
    }
};

BAYESBOARD_SUITE(WorksheetsTest)

} // namespace bayesboard::handout

#include "worksheets_test.moc"
