#include "model/inference/evaluation/classifier.h"
#include "model/inference/evaluation/folds.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/new_case.h"
#include "model/topics/evaluation/cases.h"
#include "model/topics/evaluation/evaluation_topic.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>

#include <random>

using namespace bayesboard;

namespace {

QString pickedFrom(std::mt19937 &engine, const QStringList &choices) {
    return choices[engine() % choices.size()];
}

/// Small and repetitive, so that ties, zeros, lone classes and constant columns are all common.
QStringList drawnTestLines(std::mt19937 &engine, int rows) {
    QStringList lines{"Colour,Shape,Size,Age,Text,Class"};
    const QStringList numbers = engine() % 2 == 0 ? QStringList{"1", "1", "2", "?", "1e12"}
                                                  : QStringList{"0.5", "3", "4.25", "-7", "11", "oops"};
    for (int row = 0; row < rows; ++row) {
        QStringList words;
        for (auto count = engine() % 4; count > 0; --count) {
            words << pickedFrom(engine, {"win", "win", "cash", "now", "w" + QString::number(engine() % 9)});
        }
        lines << QStringList{pickedFrom(engine, {"red", "red", "blue", "green", "?"}),
                             pickedFrom(engine, {"round", "flat"}),
                             pickedFrom(engine, numbers),
                             pickedFrom(engine, {"10", "30", "50", "?"}),
                             words.join(' '),
                             row < 2 ? "a" : pickedFrom(engine, {"a", "a", "b", "b", "b", "c", "?"})}
                     .join(',');
    }
    return lines;
}

LessonContent drawnTestLesson(std::mt19937 &engine) {
    LessonContent content{tableOf(drawnTestLines(engine, 2 + static_cast<int>(engine() % 14)))};
    Table &table = content.table;
    table.editColumn(2).kind = table.editColumn(3).kind = ColumnKind::Number;
    table.editColumn(3).cuts = {20, 40};
    table.editColumn(4).kind = ColumnKind::Text;
    for (int column = 0; column < 5; ++column) {
        table.editColumn(column).switchedOn = engine() % 2 == 0;
    }
    table.switchRow(table.rowCount() - 1, table.rowCount() < 3 || engine() % 3 > 0);
    Settings &settings = content.settings;
    settings.smoothing =
        Smoothing::parse(pickedFrom(engine, {"none", "epsilon", "epsilon:1/4", "epsilon:1e-400", "laplace",
                                             "laplace:1e-12", "m-estimate:2"}));
    settings.smoothPrior = engine() % 2 == 0;
    settings.variance = static_cast<Variance>(engine() % 3);
    settings.wordModel = static_cast<WordModel>(engine() % 3);
    if (engine() % 4 == 0) {
        settings.priors = {{"a", Fraction(1, 2)}, {"b", Fraction(1, 2)}, {"c", 0}};
    }
    return content;
}

/// What is wrong with the verdict, or nothing.
QString verdictFault(const Verdict &verdict, const Derivation &derivation) {
    Code predicted = unknownCode;
    for (const ClassWorking &working : derivation.classes) {
        predicted = working.predicted && derivation.outcome == Outcome::Decided ? working.code : predicted;
        const double got = verdict.logs[working.code];
        if (working.value.isZero() ? !std::isinf(got)
                                   : !(std::abs(got - working.value.log()) < 1e-9 * (1 + std::abs(got)))) {
            return QString("class %1 scores %2").arg(working.code).arg(got);
        }
    }
    return predicted == verdict.predicted ? QString() : QString("predicted %1").arg(verdict.predicted);
}

Evaluation evaluationOf(const LessonContent &content, const TestPlan &plan = {}) {
    return evaluate(content, count(content.table), plan);
}

LessonContent longLesson() {
    LessonContent content = tennisContent();
    QList<int> order;
    for (int row = 0; row < 14'000; ++row) {
        order << row % 14;
    }
    content.table.arrangeRows(Arrangement(order));
    return content;
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void heldOutRowsScoreAsDeriveDoes() {
        std::mt19937 engine(5);
        int undecided = 0;
        for (int trial = 0; trial < 1200; ++trial) {
            LessonContent content = drawnTestLesson(engine);
            if (trial % 3 == 0) {
                content.table =
                    withCounts(content.table, [&](int row) { return (row < 2 ? 1 : 0) + engine() % 4; });
            }
            const Counts counts = count(content.table);
            const TestPlan plan{trial % 2 == 0 ? TestMethod::LeaveOneOut : TestMethod::Folds,
                                2 + static_cast<int>(engine() % (counts.rowsUsed - 1)),
                                static_cast<quint32>(trial)};
            const Evaluation result = evaluate(content, counts, plan);
            QCOMPARE(result.confusion.accuracy().of, counts.rowsUsed);
            Classifier classifier({content.table, counts, content.settings, content.table});
            for (const TestedRow &tested : result.rows) {
                const Derivation slow = derivationOf(heldOutLesson(result, tested));
                const Fold fold = result.folds.value(tested.fold, {{tested.row}});
                const HeldRows rows = fold.held();
                qint64 held = 0;
                rows.forEach([&](int, qint64 each) { held += each; });
                QCOMPARE(slow.rowsUsed, counts.rowsUsed - held);
                classifier.holdOut(rows);
                const Verdict verdict = classifier.classify(tested.row);
                classifier.putBack(rows);
                const QString fault = verdictFault(verdict, slow);
                QVERIFY2(fault.isEmpty(),
                         qPrintable(QString("trial %1 row %2: %3").arg(trial).arg(tested.row).arg(fault)));
                QCOMPARE(result.classes.value(tested.predicted).text,
                         content.table.classColumn().labelTexts().value(verdict.predicted));
                undecided += slow.outcome == Outcome::Tie ? 1 : 0;
            }
        }
        QVERIFY(undecided > 100);
    }

    void otherCasesScoreAsDeriveDoes() {
        std::mt19937 engine(6);
        for (int trial = 0; trial < 400; ++trial) {
            const LessonContent content = drawnTestLesson(engine);
            const Counts counts = count(content.table);
            const Table read = tableOf(drawnTestLines(engine, 6));
            const Cases cases = alignCases(read, content.table, counts, CaseClasses::Ignored);
            Classifier classifier({content.table, counts, content.settings, cases.aligned});
            for (int row = 0; row < read.rowCount(); ++row) {
                const QString fault =
                    verdictFault(classifier.classify(row),
                                 derive(content.table, counts, caseOfRow(read, row), content.settings));
                QVERIFY2(fault.isEmpty(),
                         qPrintable(QString("trial %1 row %2: %3").arg(trial).arg(row).arg(fault)));
            }
        }
    }

    void aLargeVocabularyScoresAsDeriveDoes() {
        std::mt19937 engine(7);
        QStringList lines{"Text,Class"};
        for (int row = 0; row < 30; ++row) {
            QString text = "always";
            for (int word = 0; word < 40; ++word) {
                text += " w" + QString::number(engine() % 900);
            }
            lines << text + (row % 3 == 0 ? ",a" : ",b");
        }
        LessonContent content{tableOf(lines)};
        content.table.editColumn(0).kind = ColumnKind::Text;
        content.settings.wordModel = WordModel::Presence;
        const Counts counts = count(content.table);
        const Evaluation result = evaluationOf(content);
        Classifier classifier({content.table, counts, content.settings, content.table});
        for (int row = 0; row < 30; ++row) {
            classifier.holdOut({{&row, 1}});
            QCOMPARE(
                verdictFault(classifier.classify(row), derivationOf(heldOutLesson(result, {.row = row}))),
                "");
            classifier.putBack({{&row, 1}});
        }
    }

    /// So many pairs of a word and a class that the counts are kept as lists.
    void manyClassesOfManyWordsScoreAsDeriveDoes() {
        std::mt19937 engine(8);
        QStringList lines{"Text,Class"};
        for (int row = 0; row < 600; ++row) {
            QString text = "always always";
            for (int word = 0; word < 12; ++word) {
                text += " w" + QString::number(engine() % 9'000);
            }
            lines << text + ",c" + QString::number(row % 250);
        }
        LessonContent content{tableOf(lines)};
        content.table.editColumn(0).kind = ColumnKind::Text;
        content.settings.smoothing = Smoothing::parse("laplace");
        const Counts counts = count(content.table);
        QVERIFY(counts.texts[0].words().size() * 250 > 1 << 20);
        QCOMPARE(counts.texts[0].tally(0, 0, WordModel::Counts).k, 6);
        QCOMPARE(counts.texts[0].tally(0, 249, WordModel::Binary).k, 2);
        for (const WordModel model : {WordModel::Counts, WordModel::Binary}) {
            content.settings.wordModel = model;
            const Evaluation result = evaluationOf(content, {TestMethod::Folds, 4});
            Classifier classifier({content.table, counts, content.settings, content.table});
            for (const TestedRow &tested : {result.rows.first(), result.rows.last()}) {
                const HeldRows held = result.folds[tested.fold].held();
                classifier.holdOut(held);
                QCOMPARE(verdictFault(classifier.classify(tested.row),
                                      derivationOf(heldOutLesson(result, tested))),
                         "");
                classifier.putBack(held);
            }
        }
    }

    void fractionsSettleWhatDoublesCannot() {
        LessonContent content{tableOf({"A,Class", "x,a", "x,a", "x,b", "x,b"})};
        content.settings.priors = {{"a", Fraction(1, 2)}, {"b", Fraction(1, 2)}};
        QCOMPARE(evaluationOf(content).confusion.undecided(), 4);
        const Fraction tiny = Fraction::powerOfTen(-30);
        content.settings.priors = {{"a", 1 / (2 + tiny)}, {"b", (1 + tiny) / (2 + tiny)}};
        QCOMPARE(evaluationOf(content).confusion.predicted(1), 4);
    }

    void aHeldOutValueStaysInV() {
        LessonContent content{tableOf({"A,Class", "x,a", "y,a", "z,b", "y,b"})};
        const Derivation working = derivationOf(heldOutLesson(evaluationOf(content), {}));
        QCOMPARE(working.classes[0].factors[0].tally, (Tally{0, 1, 3}));
    }

    void foldsAreStratifiedAndFixedByTheSeed() {
        const Counts counts = count(tennisContent().table);
        // From Python's own Mersenne Twister, seeded as mt19937(1) is.
        QCOMPARE(stratifiedFolds(counts, 3, 1),
                 (QList<Fold>{{{1, 3, 7, 8, 12}}, {{0, 4, 5, 9, 11}}, {{2, 6, 10, 13}}}));
        QVERIFY(stratifiedFolds(counts, 3, 2) != stratifiedFolds(counts, 3, 1));
    }

    void measuresFollowTheirDefinitions() {
        Confusion matrix(2);
        for (const auto &[actual, predicted] : {std::pair{0, 0}, {0, 0}, {0, 0}, {0, 2}, {1, 0}, {1, 0}}) {
            matrix.add(actual, predicted);
        }
        QVERIFY(matrix.accuracy().value() == Fraction(3, 6));
        QVERIFY(matrix.precision(0).value() == Fraction(3, 5));
        QVERIFY(matrix.recall(0).value() == Fraction(3, 4));
        QVERIFY(matrix.f1(0).value() ==
                2 * Fraction(3, 5) * Fraction(3, 4) / (Fraction(3, 5) + Fraction(3, 4)));
        QVERIFY(!matrix.precision(1).value());
    }

    void theAreaIsTheShareOfPairsInOrder() {
        constexpr double certain = std::numeric_limits<double>::infinity();
        // Of the 6 pairs, 4 are in order and 1 is level.
        const Roc roc =
            rocOf({{certain, true}, {1, false}, {1, true}, {0, true}, {-certain, false}}).value_or(Roc());
        QVERIFY(roc.area == Fraction(9, 12));
        QCOMPARE(roc.corners, (QList<Roc::Corner>{{0, 0}, {0, 1}, {1, 2}, {1, 3}, {2, 3}}));
        QCOMPARE(roc.swapped().corners, (QList<Roc::Corner>{{0, 0}, {0, 1}, {1, 1}, {2, 2}, {3, 2}}));
        QVERIFY(!rocOf({{1, true}}));
    }

    void aResultNeverOutlivesAnEdit() {
        Lesson lesson(longLesson());
        EvaluationTopic topic(lesson);
        topic.setUse(Topic::Use::Showing);
        QCOMPARE(topic.state(), EvaluationTopic::State::Running);
        lesson.apply(edits::setSmoothing(Smoothing::usual(ZeroRule::Laplace)));

        QTRY_VERIFY(topic.review());
        QVERIFY(topic.review()->evaluation.content.settings == lesson.content().settings);
        lesson.apply(edits::clearCase());
        QVERIFY(topic.review());
        lesson.undoStack().setIndex(0);
        QVERIFY(!topic.review());
    }

    void aRunCanBeCancelled() {
        const LessonContent content = longLesson();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, evaluate(content, count(content.table), {}, [](double done) { return done < 0.5; }));
    }
};

BAYESBOARD_SUITE(EvaluationTest)
#include "evaluation_test.moc"
