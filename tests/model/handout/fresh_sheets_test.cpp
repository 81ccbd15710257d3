#include "model/io/handouts/writers.h"
#include "model/io/source.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/variation/friendly_numbers.h"
#include "model/topics/lecture/sheet_questions.h"
#include "tests/model/io/file_helpers.h"
#include "tests/model/network/random_networks.h"
#include "tests/support/solutions.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include <numeric>

#include "model/explain/marking/marking.h"
#include <QTest>

using namespace bayesboard;

class FreshSheetsTest : public QObject {
    Q_OBJECT

    static LessonContent lessonOf(const QString &name) { return openSource("example:" + name).content; }

    /// The rows of a class, and those of them with this value.
    static std::pair<int, int> countByEye(const Table &table, const QString &className, const QString &column,
                                          const QString &value) {
        std::pair<int, int> counts;
        for (int row = 0; row < table.rowCount(); ++row) {
            const bool isOfClass = table.classColumn().text(row) == className;
            counts.first += isOfClass ? 1 : 0;
            counts.second += isOfClass && table.column(table.columnNamed(column)).text(row) == value ? 1 : 0;
        }
        return counts;
    }

private slots:
    void fluSheetsDifferButEachHasOneZeroForEachClass() {
        QSet<QString> keys;
        int flus = 0;
        for (const Worksheet &sheet : sheetsOf(lessonOf("flu"), {12, 7}).sheets) {
            const LessonContent &lesson = sheet.exercises.first().problem.lesson;
            QCOMPARE(lesson.table.rowCount(), 5);
            QVERIFY(!isAmongRows(lesson.newCase, lesson.table));
            QList<double> scores;
            for (const char *name : {"Flu", "Cold"}) {
                int zeros = 0;
                scores << countByEye(lesson.table, name, "Cough", {}).first / 5.0;
                for (const auto &[column, value] : lesson.newCase.asKeyValueRange()) {
                    const auto [n, k] = countByEye(lesson.table, name, column, value);
                    zeros += k == 0 ? 1 : 0;
                    scores.last() *= k == 0 ? 1e-7 : static_cast<double>(k) / n;
                }
                QCOMPARE(zeros, 1);
            }
            const QList<Task> tasks = sheet.tasks();
            QCOMPARE(tasks.size(), 15);
            QCOMPARE(static_cast<double>(tasks[12].key.value), scores[0] / (scores[0] + scores[1]));
            QCOMPARE(tasks[14].answerText(), scores[0] > scores[1] ? "Flu" : "Cold");
            flus += scores[0] > scores[1] ? 1 : 0;
            keys << linesOf(lesson.table).join(' ');
        }
        QCOMPARE(keys.size(), 12);
        QCOMPARE(flus, 6);
    }

    void moreSheetsKeepTheEarlierOnes() {
        const QString few = handout::textOf(exerciseSheets(sheetsOf(tennisContent(), {2, 3})));
        QVERIFY(handout::textOf(exerciseSheets(sheetsOf(tennisContent(), {3, 3}))).startsWith(few.trimmed()));
    }

    void aCopiedColumnStaysACopyAndMessagesStayWhole() {
        for (const Worksheet &sheet : sheetsOf(lessonOf("duplicated-attribute"), {3}).sheets) {
            const Table &table = sheet.exercises.first().problem.lesson.table;
            QSet<QString> pairs;
            for (int row = 0; row < table.rowCount(); ++row) {
                pairs << table.column(0).text(row) + table.column(1).text(row);
            }
            QCOMPARE(pairs.size(), 2);
        }
        const LessonContent spam = lessonOf("spam");
        for (const Worksheet &sheet : sheetsOf(spam, {3}).sheets) {
            QVERIFY((spam.table.column(0).labelTexts() + spam.newCase.values())
                        .contains(sheet.exercises.first().problem.lesson.newCase.first()));
        }
    }

    void networkSheetsAgreeWithTheJoint() {
        for (const Worksheet &sheet : sheetsOf(lessonOf("burglary"), {4}, "network").sheets) {
            const LessonContent &lesson = sheet.exercises.first().problem.lesson;
            const Network network = ownNetworkOf(lesson);
            const Fraction exact = bruteForce(network, evidenceWithout(lesson) + Held{{"Burglary", "true"}}) /
                                   bruteForce(network, evidenceWithout(lesson));
            const QList<Task> tasks = sheet.tasks();
            QCOMPARE(static_cast<double>(tasks[tasks.size() - 2].key.value), exact.toDouble());
            QVERIFY(exact.toDouble() > 0.029 && exact.toDouble() < 0.971);
        }
    }

    void everyMethodAndEveryLectureGivesSheets() {
        for (int method = 0; method < methodCodes().size(); ++method) {
            QCOMPARE(sheetsOf(byMethod(lessonOf("sprinkler"), static_cast<Method>(method)), {2}, "network")
                         .sheets.size(),
                     2);
        }
        for (const char *name : {"probability", "networks"}) {
            const Worksheets sheets = drawWorksheets(
                {}, sheetQuestionsOf(openSource(QString("example:lecture-") + name).scenes), {});
            QVERIFY(sheets.sheets.first().exercises.size() >= 5);
            QVERIFY(!handout::textOf(exerciseSheets(sheets)).contains("The answer"));
        }
    }

    void aQuestionWithFewVariantsRepeatsOnlyAmongOthers() {
        const LessonContent blanket = byMethod(lessonOf("sprinkler"), Method::Blanket);
        QVERIFY_THROWS_EXCEPTION(InputError, sheetsOf(blanket, {9}, "network"));
        const Worksheets sheets =
            drawWorksheets({}, sheetQuestionsOf(openSource("example:lecture-networks").scenes), {9});
        QCOMPARE(sheets.sheets.last().exercises.size(), sheets.sheets.first().exercises.size());
        QVERIFY(std::ranges::count(sheets.notices, "question-repeats", &Notice::code) > 0);
    }

    /// A student rounds each blank to three digits, and goes on with that.
    void carriedRoundingStaysWithinTheTolerance() {
        for (const auto &[name, page] : Held{{"play-tennis", "naive-bayes"},
                                             {"person", "naive-bayes"},
                                             {"spam", "naive-bayes"},
                                             {"two-tests", "probability"},
                                             {"play-tennis", "what-if"},
                                             {"play-tennis", "evaluate"}}) {
            for (const Worksheet &sheet : sheetsOf(lessonOf(name), {4}, page).sheets) {
                OwnAnswers own;
                for (const Task &task : sheet.tasks()) {
                    Numbers numbers;
                    for (const Operand &operand : task.key.operands) {
                        numbers << own.value(operand.blank, roundedTo(operand.exact, 3));
                    }
                    const long double answer = own[task.blank.name] = roundedTo(
                        task.key.ways.isEmpty() ? task.key.value : task.key.ways.first()(numbers), 3);
                    QVERIFY2(task.isChoice() || std::abs(answer - task.key.value) <= task.tolerance,
                             qPrintable(name + ' ' + plainText(task.blank.prompt)));
                }
            }
        }
    }

    void friendlySharesKeepTheirSumAndTheirZeros() {
        Dice dice(1);
        for (int round = 0; round < 300; ++round) {
            QList<Fraction> old;
            QList<double> weights(dice.between(2, 12));
            std::ranges::generate(weights, [&] { return dice.chance(0.2) ? 0 : std::pow(dice.share(), 3); });
            weights.first() += 0.01;
            for (const qint64 part : apportioned(weights, 1000)) {
                old << Fraction(part, 1000);
            }
            const QList<Fraction> shares = friendlyShares(old, dice, round % 2 == 0);
            QCOMPARE(std::accumulate(shares.begin(), shares.end(), Fraction()), 1);
            QVERIFY(std::ranges::equal(old, shares, {}, &Fraction::isZero, &Fraction::isZero));
        }
    }

    void theTeacherChoosesBlanksAndPoints() {
        const QString sheet = handout::textOf(
            exerciseSheets(sheetsOf(tennisContent(), {.points = {{13, 3}, {15, 1}}, .usualPoints = 0})));
        VERIFY_MENTIONS(sheet, "(1)  P(No | x) = __________ [3]");
        VERIFY_MENTIONS(sheet, "In all: 4.");
        QVERIFY(!sheet.contains("(3)"));
        QVERIFY_THROWS_EXCEPTION(InputError, sheetsOf(tennisContent(), {.points = {{16, 1}}}));
    }

    void aRareVerdictIsLookedFor() {
        QMap<QString, int> wins;
        for (const Worksheet &sheet : sheetsOf(lessonOf("factories"), {8, 1}).sheets) {
            ++wins[sheet.exercises.first().problem.winner];
        }
        QCOMPARE(wins.values(), (QList{4, 4}));
    }

    void aClassListReadsAsItIsTyped() {
        for (const char *text :
             {"Student A\t007\nB, C\t008",
              "Group 2\n\nName;Student ID\r\n\"Student A\";007\r\n\r\n\"B, C\";008\r\n",
              "007 Student A\n008 B, C\n", "1,007,Student A,a@example.org\n2,008,B,C",
              "Student A 007\nB,C 008", "Name,Number\n-,-\nStudent A,007\n\"B, C\",008\nTotal,2\n```"}) {
            QStringList read;
            for (const Student &student : readClassList(text)) {
                read << student.name + '|' + student.number;
            }
            QCOMPARE(read, (QStringList{"Student A|007", "B, C|008"}));
        }
        for (const QString number : {"1,001", "1 001", "１００１"}) {
            QCOMPARE(readClassList("Student A,\"" + number + '"').first().number, number);
        }
        QCOMPARE(readClassList("Student A;1 001").first().number, "1 001");
    }
};

BAYESBOARD_SUITE(FreshSheetsTest)
#include "fresh_sheets_test.moc"
