#include "model/base/language.h"
#include "model/io/examples/examples.h"
#include "model/io/source.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/lesson.h"
#include "model/lesson/table_edits.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>
#include <QTranslator>

#include "model/lesson/given_edits.h"
#include <algorithm>
#include <cmath>

namespace bayesboard {

/// An example as the gallery opens it.
class OpenExample : public Lesson {
public:
    explicit OpenExample(const QString &name) : Lesson(openSource("example:" + name).content) {}

    ClassWorking of(const QString &label) const {
        return derivation().classes.at(
            std::ranges::find(derivation().classes, label,
                              [](const ClassWorking &each) { return each.label.text; }) -
            derivation().classes.begin());
    }
    double score(const QString &label) const { return of(label).value.toDouble(); }
    double posterior(const QString &label) const { return of(label).posterior.value_or(0).toDouble(); }
    bool says(const QString &words) const { return content().note.contains(words); }
    /// Whether the class's posterior is this percentage as written, and the note has it.
    bool conditions(const QString &label, const QString &percent) const {
        const auto decimals = static_cast<int>(percent.section('.', 1).size());
        return says(percent + '%') && QString::number(posterior(label) * 100, 'f', decimals) == percent;
    }
};

class BracketingTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override {
        return *source == 0 ? QString() : '[' + QString(source) + ']';
    }
};

class ExamplesTest : public QObject {
    Q_OBJECT

    static bool roundsTo(double value, double printed, int digits) {
        return QString::number(value, 'e', digits - 1) == QString::number(printed, 'e', digits - 1);
    }

private slots:
    void catalogueAndFilesAgree() {
        for (const ExampleEntry &entry : exampleCatalogue()) {
            const OpenedSource opened = openSource(examplePath(entry.name));
            QCOMPARE(opened.content.title, QString(entry.title));
            QCOMPARE(opened.content.note, QString(entry.note));
            QVERIFY2(opened.notices.isEmpty(), entry.name);
            QVERIFY2(entry.group != ExampleGroup::Textbooks || *entry.citation != 0, entry.name);
        }
        QStringList files;
        for (const Example &example : allExamples()) {
            files << example.name + ".bayes";
        }
        files.sort();
        QCOMPARE(files, QDir(":/examples").entryList(QDir::Files, QDir::Name));
    }

    void wordsAreTranslatedOnOpening() {
        BracketingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        const LessonContent spam = openSource("example:spam").content;
        QCOMPARE(spam.title, "[A small spam filter]");
        QVERIFY(spam.note.startsWith("[Each word"));
        QVERIFY(galleryExamples().last().teaches.startsWith('['));
        QVERIFY(openSource("example:flu").content.note.isEmpty());
    }

    void galleryHasTheEditionOfTheLanguage() {
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        for (const QString &language : languages()) {
            useLanguage(language);
            QCOMPARE(galleryExamples().first().source(), firstExample());
            QCOMPARE(galleryExamples().size(), exampleCatalogue().size());
        }
    }

    /// Where a book rounds or errs, the figure is the correction that the note gives.
    void givesTheBooksFigure_data() {
        QTest::addColumn<QString>("label");
        QTest::addColumn<double>("figure");
        QTest::addColumn<int>("digits");
        QTest::newRow("flu Flu") << "Flu" << 4e-7 / 15 << 9;
        QTest::newRow("flu Cold") << "Cold" << 0.1e-7 << 9;
        QTest::newRow("play-tennis Yes") << "Yes" << 0.0053 << 2;
        QTest::newRow("play-tennis No") << "No" << 0.0206 << 3;
        QTest::newRow("buys-computer yes") << "yes" << 0.028 << 2;
        QTest::newRow("buys-computer no") << "no" << 0.007 << 1;
        QTest::newRow("weather-numeric yes") << "yes" << 0.000036 << 2;
        QTest::newRow("weather-numeric no") << "no" << 0.000136 << 3;
        QTest::newRow("li-hang 1") << "1" << 1.0 / 45 << 9;
        QTest::newRow("li-hang -1") << "-1" << 1.0 / 15 << 9;
        QTest::newRow("watermelon good") << "是" << 0.052 << 2;
        QTest::newRow("watermelon bad") << "否" << 6.86e-5 << 3;
        QTest::newRow("loan-default No") << "No" << 0.00164 << 3;
        QTest::newRow("loan-default Yes") << "Yes" << 0.0 << 9;
        QTest::newRow("person male") << "male" << 6.1971e-9 << 5;
        QTest::newRow("person female") << "female" << 5.3779e-4 << 5;
        QTest::newRow("stolen-cars Yes") << "Yes" << 0.0385 << 3;
        QTest::newRow("stolen-cars No") << "No" << 0.069 << 2;
        QTest::newRow("china yes") << "yes" << 0.0003 << 1;
        QTest::newRow("china no") << "no" << 0.0001 << 1;
        QTest::newRow("fruit Banana") << "Banana" << 0.252 << 9;
        QTest::newRow("fruit Orange") << "Orange" << 0.0 << 9;
        QTest::newRow("fruit Other") << "Other" << 0.01875 << 9;
        QTest::newRow("film-review neg") << "neg" << 0.5 * 0.16 * 0.06 * 0.06 * 0.15 * 0.11 << 9;
        QTest::newRow("each-word-once pos") << "pos" << 2.0 / 5 * 2 / 7 * 3 / 7 * 2 / 7 << 9;
        QTest::newRow("monty-hall car") << "door 2" << 1.0 / 3 << 9;
    }

    void givesTheBooksFigure() {
        QFETCH(QString, label);
        QFETCH(double, figure);
        QFETCH(int, digits);
        const double score = OpenExample(QString(QTest::currentDataTag()).section(' ', 0, 0)).score(label);
        QVERIFY2(roundsTo(score, figure, digits), qPrintable(QString::number(score)));
    }

    void loanDefaultIsPrintedWithoutThePrior() {
        // The book multiplies by a density rounded to 0.0072.
        QVERIFY(std::abs(OpenExample("loan-default").score("No") / 0.7 - 0.0024) < 0.0001);
    }

    void aStoryEndsAsItsNoteSays_data() {
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("percent");
        QTest::addColumn<QStringList>("observed");
        const auto add = [](const char *name, const char *label, const char *percent,
                            const QStringList &observed = {}) {
            QTest::addRow("%s %s", name, percent) << label << percent << observed;
        };
        add("illness", "ill", "9.17");
        add("factories", "B", "64");
        add("factories", "B", "80.2", {"no"});
        add("taxis", "blue", "41.4");
        add("taxis", "blue", "73.8", {"blue", "blue"});
        add("two-tests", "cancer", "89.6");
        add("two-tests", "cancer", "20.9", {"positive"});
        add("two-tests", "cancer", "0.54", {"positive", "negative"});
        add("sweet-bags", "h2", "65.0");
        add("staff", "junior", "95.07");
        add("film-review", "neg", "61.9");
        add("each-word-once", "neg", "58.5");
    }

    void aStoryEndsAsItsNoteSays() {
        QFETCH(QString, label);
        QFETCH(QString, percent);
        QFETCH(QStringList, observed);
        OpenExample lesson(QString(QTest::currentDataTag()).section(' ', 0, 0));
        if (!observed.isEmpty()) {
            lesson.apply(edits::setCaseValue(1, observed.join(observationBreak)));
        }
        QVERIFY2(lesson.conditions(label, percent), qPrintable(QString::number(lesson.posterior(label))));
    }

    void storiesChangeAsTheirNotesSay() {
        OpenExample illness("illness");
        illness.apply(edits::giveNumber(0, {}, "ill", "10%"));
        QVERIFY(illness.conditions("ill", "52.6"));
        OpenExample review("each-word-once");
        review.apply(edits::setWordModel(WordModel::Counts));
        QVERIFY(review.of("pos").predicted);
    }

    void liHangSmoothed() {
        OpenExample lesson("li-hang");
        lesson.apply(edits::setSmoothing(Smoothing::usual(ZeroRule::Laplace)));
        lesson.apply(edits::smoothPrior(true));
        QCOMPARE(lesson.score("1"), 5.0 / 153);
        QCOMPARE(lesson.score("-1"), 28.0 / 459);
    }

    void chinaByPresence() {
        OpenExample lesson("china");
        QVERIFY(lesson.of("yes").predicted);
        lesson.apply(edits::setWordModel(WordModel::Presence));
        QVERIFY(roundsTo(lesson.score("yes"), 0.005, 1));
        QVERIFY(roundsTo(lesson.score("no"), 0.022, 2));
    }

    void spamFilter() {
        OpenExample lesson("spam");
        QVERIFY(lesson.of("spam").predicted);
        QCOMPARE(lesson.derivation().evidence.first().times, 2);
        QVERIFY(lesson.derivation().notices.first().message.contains("tomorrow"));
        QVERIFY(lesson.says("“Free lunch after the lecture”"));
        lesson.apply(edits::setCaseValue(0, "Free lunch after the lecture"));
        QVERIFY(lesson.of("inbox").predicted);
    }

    void zeroWipesOutTheEvidence() {
        OpenExample lesson("zero-count");
        QCOMPARE(lesson.score("banana"), 0.0);
        for (int i = 0; i < 3; ++i) {
            QVERIFY(lesson.of("banana").factors[i].tally.k > lesson.of("pear").factors[i].tally.k);
        }
        lesson.apply(edits::setSmoothing(Smoothing::usual(ZeroRule::Laplace)));
        QVERIFY(lesson.conditions("banana", "75"));
    }

    void irrelevantAttributeChangesLittle() {
        OpenExample lesson("irrelevant-attribute");
        QVERIFY(lesson.conditions("late", "85.2"));
        lesson.apply(edits::switchColumn(2, false));
        QVERIFY(lesson.conditions("late", "82.8"));
    }

    void noisyRowChangesLittle() {
        OpenExample lesson("noisy-row");
        QVERIFY(lesson.conditions("late", "82.8"));
        lesson.apply(edits::setCell(0, 2, "on time"));
        QVERIFY(lesson.conditions("late", "77.0"));
    }

    void unknownCellsAreLeftOut() {
        OpenExample lesson("unknown-cells");
        const ClassWorking before = lesson.of("late");
        lesson.apply(edits::setCell(0, 0, {}));
        const ClassWorking after = lesson.of("late");
        QVERIFY(lesson.says("from 3/4 to 2/3"));
        QCOMPARE(before.factors[0].tally, (Tally{3, 4, 2}));
        QCOMPARE(after.factors[0].tally, (Tally{2, 3, 2}));
        QCOMPARE(after.factors[1].tally, before.factors[1].tally);
        QCOMPARE(after.prior, before.prior);
    }

    void duplicateIsCountedTwice() {
        OpenExample lesson("duplicated-attribute");
        QVERIFY(lesson.conditions("late", "92.01"));
        lesson.apply(edits::switchColumn(1, false));
        QVERIFY(lesson.conditions("late", "82.8"));
    }

    void twoSwitchesAlwaysTie() {
        OpenExample lesson("two-switches");
        for (int row = 0; row < 4; ++row) {
            OpenExample other("two-switches");
            other.apply(edits::takeRowAsCase(row));
            QCOMPARE(other.derivation().outcome, Outcome::Tie);
        }
        QCOMPARE(lesson.derivation().outcome, Outcome::Tie);
        lesson.apply(edits::switchColumn(2, true));
        QVERIFY(lesson.conditions("lit", "100"));
    }

    void priorDecidesARareDisease() {
        OpenExample lesson("rare-disease");
        QVERIFY(lesson.conditions("ill", "8.33"));
        lesson.apply(edits::setPriors({{"ill", "0.5"}, {"healthy", "0.5"}}));
        QVERIFY(lesson.conditions("ill", "90"));
    }
};

BAYESBOARD_SUITE(ExamplesTest)

} // namespace bayesboard

#include "examples_test.moc"
