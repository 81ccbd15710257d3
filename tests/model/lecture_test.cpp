#include "model/base/language.h"
#include "model/explain/slides/before_after.h"
#include "model/explain/slides/typed_text.h"
#include "model/io/course/course.h"
#include "model/io/save.h"
#include "model/io/source.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/open_lecture.h"
#include "model/lesson/table_edits.h"
#include "model/topics/lecture/show.h"
#include "tests/model/io/file_helpers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include <QRandomGenerator>
#include <QTest>

using namespace bayesboard;

class LectureTest : public QObject {
    Q_OBJECT

    static Lecture reopened(const Lecture &lecture) {
        saveLecture(lecture, scratchPath("lecture.bayes"));
        return openSource(scratchPath("lecture.bayes")).lecture();
    }

    static QStringList titlesOf(const Lecture &lecture) {
        Show show(lecture, {});
        QStringList titles;
        do {
            show.wait();
            titles << show.slide().title;
        } while (show.next());
        return titles;
    }

    /// The titles and sentences of an example's steps on a page, with the choices that bring in further
    /// terms.
    static QString toldOn(const QString &page, const Example &example) {
        LessonContent content = openSource(example.source()).content;
        content.settings.logarithms = example.name == u"china";
        if (example.name == u"smokers") {
            content.probability.events.a << Condition{"Smoker", "no", false, true};
        }
        const PresentedLesson inFolds({.lesson = content, .page = page, .options = {{"folds", "2"}}});
        const PresentedLesson plain({.lesson = content, .page = page});
        QList<LazyStep> steps = inFolds.topic().player().solution().steps;
        if (page == u"evaluate") {
            steps << plain.topic().player().solution().steps;
        }
        QString told;
        for (const LazyStep &step : std::as_const(steps)) {
            told += step.title + ' ' + plainText(step.make().sentence) + ' ';
        }
        return told;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void anyLectureComesBackFromItsFile() {
        QRandomGenerator random(7);
        const QString awkward = "\"lesson\": {\"draft\": [ \\ \n 流感 }";
        for (int round = 0; round < 20; ++round) {
            Lecture lecture{.draft = awkwardLesson(random), .title = awkward};
            while (lecture.scenes.size() < 1 + round % 4) {
                Scene scene{.title = awkward, .text = awkward, .notes = awkward};
                if (random.bounded(3) > 0) {
                    scene.lesson = awkwardLesson(random);
                    scene.page = pageCodes().at(random.bounded(5));
                    scene.options = {{"folds", "3"}};
                    scene.steps[{"factor", awkward, round}] = {round % 2 == 0, true, awkward};
                    scene.steps[{"prior"}].asksFirst = scene.showsBefore = scene.startsWithGuess = true;
                }
                lecture.scenes << scene;
            }
            QVERIFY(reopened(lecture) == lecture);
        }
    }

    void withoutScenesItIsALessonFile() {
        QVERIFY(reopened({fluContent()}) == Lecture{fluContent()});
        QVERIFY(bytesOfFile(scratchPath("lecture.bayes"))
                    .contains("\"format\": \"bayesboard lesson\",\n  \"version\": 1"));
    }

    void aFileOfTheFirstFormatOpensWhole() {
        const Lecture lecture = openSource(QFINDTESTDATA("../data/lecture-1.bayes")).lecture();
        QCOMPARE(lecture.title, "Zeros");
        QCOMPARE(lecture.scenes.size(), 3);
        QCOMPARE(lecture.scenes[0].text, "What if a count is 0?\n$P(x | C) = k/n");
        QCOMPARE(linesOf(lecture.scenes[1].lesson.value_or(LessonContent()).table),
                 (QStringList{"Sky,Go", "sun,yes", "rain,no"}));
        QCOMPARE(lecture.scenes[1].notes, "Go slowly.");
        QVERIFY(lecture.scenes[1].steps.value({"factor", "Sky"}) ==
                (StepChoice{std::nullopt, true, "Count them."}));
        QVERIFY(lecture.scenes[1].steps.value({"bayes-rule"}).isShown == false);
        QVERIFY(lecture.scenes[2].showsBefore && lecture.scenes[2].startsWithGuess);
        QCOMPARE(lecture.scenes[2].page, "what-if");
    }

    void damageIsNamedWithItsPlace() {
        const QByteArray file = bytesOfFile(QFINDTESTDATA("../data/lecture-1.bayes"));
        const auto refusal = [&](const char *from, const char *to) {
            return refusalOf(QByteArray(file).replace(from, to), {}, "damaged.bayes");
        };
        VERIFY_MENTIONS(refusal("what-if", "whatever"), "Scene 3: “page”");
        VERIFY_MENTIONS(refusal("\"notes\"", "\"note\""), "Scene 2: “note” is not part");
        VERIFY_MENTIONS(refusal("\"version\": 1, \"title\": \"Zeros\"", "\"version\": 2"),
                        "newer bayesboard");
        VERIFY_MENTIONS(
            refusal("[\"rain\", \"no\"]", "[\"snow\", \"no\"]"),
            QString("Line %1: “snow”").arg(file.left(file.indexOf("[\"rain\", \"no\"]")).count('\n') + 1));
        for (qsizetype length = 40; length < file.size() - 2; length += 7) {
            QVERIFY(!refusalOf(file.left(length), {}, "cut.bayes").isEmpty());
        }
    }

    void undoWalksBackThroughScenesAndEditsAlike() {
        QRandomGenerator random(3);
        Lesson lesson(fluContent());
        OpenLecture open(lesson);
        QList<Lecture> versions{open.latest()};
        for (int round = 0; round < 200; ++round) {
            const auto scenes = static_cast<int>(open.latest().scenes.size());
            open.select(random.bounded(scenes + 1) - 1);
            const int kind = random.bounded(scenes == 0 ? 4 : 6);
            if (kind == 0) {
                open.add(random.bounded(4) == 0 ? Scene{.text = "x"} : Scene{.lesson = lesson.latest()});
            } else if (kind == 1) {
                open.replaceDraft(round % 2 == 0 ? tennisContent() : fluContent());
            } else if (kind < 4) {
                lesson.apply(kind == 2 ? edits::setCell(0, 0, QString::number(round))
                                       : edits::insertRows(0, 1));
            } else if (kind == 4) {
                open.move(random.bounded(scenes), random.bounded(scenes));
            } else {
                open.remove(random.bounded(scenes));
            }
            if (lesson.undoStack().count() == versions.size()) {
                versions << open.latest();
            }
        }
        for (const int direction : {-1, 1}) {
            for (qsizetype step = 1; step < versions.size(); ++step) {
                open.select(random.bounded(static_cast<int>(open.latest().scenes.size()) + 1) - 1);
                lesson.undoStack().setIndex(lesson.undoStack().index() + direction);
                QVERIFY(open.latest() == versions[lesson.undoStack().index()]);
            }
        }
    }

    void nextRunsThroughTheChosenStepsOfEveryScene() {
        Scene second{"Again", fluContent(), "evaluate"};
        for (const StepName &name : {StepName{"test"}, StepName{"baseline"}, StepName{"roc"},
                                     StepName{"measures", "Flu"}, StepName{"measures", "Cold"}}) {
            second.steps[name].isShown = false;
        }
        second.steps[{"accuracy"}].asksFirst = true;
        const Lecture lecture{.scenes = {Scene{.title = "Welcome"}, second,
                                         Scene{.title = "Empty", .lesson = LessonContent()},
                                         Scene{.title = "Goodbye"}}};
        QCOMPARE(titlesOf(lecture), (QStringList{"Welcome", "Confusion matrix", "Accuracy", "Accuracy",
                                                 "Nothing to work out yet", "Goodbye"}));
        Show show(lecture, {3});
        QStringList back;
        while (show.back()) {
            back << show.slide().title;
        }
        QCOMPARE(back, (QStringList{"Nothing to work out yet", "Accuracy", "Confusion matrix", "Welcome"}));
    }

    void aClickDoesNotPassASceneThatIsStillBeingSolved() {
        LessonContent large = fluContent();
        QList<int> order;
        while (order.size() < 100'000) {
            order << static_cast<int>(order.size() % 5);
        }
        large.table.arrangeRows(Arrangement(order));
        Show show({.scenes = {Scene{.lesson = large, .page = "evaluate"}, Scene{.title = "The end"}}}, {});
        QVERIFY(show.topic().isSolving());
        QVERIFY(show.next());
        QCOMPARE(show.place().scene, 0);
    }

    void aCaptionTakesTheSentencesPlaceButNotTheQuestions() {
        Scene scene{.lesson = fluContent()};
        scene.steps[{"decision"}] = {true, true, "Flu, %1 <b>"};
        Show show({.scenes = {scene}}, {.step = StepName{"decision"}});
        QCOMPARE(plainText(show.slide().sentence), "Which Diagnosis do we predict?");
        show.next();
        QCOMPARE(plainText(show.slide().sentence), "Flu, %1 <b>");
    }

    void aPreparedChangeOpensWithAGuessAndKeepsTheOldNumbers() {
        LessonContent smoothed = tennisContent();
        smoothed.settings.smoothing = Smoothing::usual(ZeroRule::Laplace);
        Show show({.scenes = {Scene{.lesson = tennisContent()}, Scene{.title = "Between"},
                              Scene{.lesson = smoothed, .showsBefore = true, .startsWithGuess = true}}},
                  {2});
        const auto firstBar = [&] {
            return std::get<handout::Chart>(show.slide().panels.first().forms.first()).bars.bars.first();
        };
        QVERIFY(show.slide().isQuestion);
        QCOMPARE(firstBar().text + firstBar().textBefore, "?was 79.5%");
        show.goToEnd();
        // 5/14 × 4/8 × 2/8 × 5/7 × 4/7 against 9/14 × 3/12 × 4/12 × 4/11 × 4/11
        QCOMPARE(firstBar().text + firstBar().textBefore, "72.0%was 79.5%");
        QVERIFY(plainText(asShown(show.slide().board)).contains("(was 0.0206)"));
    }

    void scratchEditsOutlastAVisitToAnotherScene() {
        const Lecture lecture{.scenes = {Scene{.lesson = fluContent()}, Scene{.lesson = tennisContent()}}};
        Show show(lecture, {});
        show.lesson().apply(edits::clearCase());
        show.goTo({1});
        QVERIFY(show.hasEdits() && !show.isSceneEdited());
        show.goTo({0});
        QVERIFY(show.lesson().content().newCase.isEmpty());
        show.putSceneBack();
        QVERIFY(!show.hasEdits());
    }

    void aStepHasOneFormForANumber() {
        const auto decided = [](const QString &source, const QString &kind) {
            const Slide slide =
                Show({.scenes = {Scene{.lesson = openSource(source).content}}}, {.step = StepName{kind}})
                    .slide();
            return plainText(slide.sentence) + plainText(asShown(slide.board));
        };
        const QString tennis = decided("example:play-tennis", "product");
        QVERIFY2(tennis.count("0.0206") == 2 && !tennis.contains("18/875"), qPrintable(tennis));
        // 0.252 and 0.01875, of their sum.
        const QString fruit = decided("example:fruit", "decision");
        QVERIFY2(fruit.contains("93.07% against 6.93%"), qPrintable(fruit));
        // 64/275 and 2/99.
        VERIFY_MENTIONS(decided("example:duplicated-attribute", "normalise"), "0.233 + 0.0202");
    }

    void everyChoiceOfTheCourseNamesAStep() {
        for (const QString &language : languages()) {
            useLanguage(language);
            for (const Example &lecture : courseLectures()) {
                for (const Scene &scene : openSource(lecture.source()).scenes) {
                    QVERIFY(!scene.notes.isEmpty());
                    const PresentedLesson presented(scene);
                    presented.topic().wait();
                    const QList<StepName> names = namesOf(presented.topic().player().solution().steps);
                    for (const StepName &name : scene.steps.keys()) {
                        QVERIFY2(names.contains(name),
                                 qPrintable(scene.title + ": " + name.kind + ' ' + name.subject));
                    }
                }
            }
        }
    }

    void everyTermOfTheGlossaryIsFoundInSomeStep() {
        for (const QString &language : languages()) {
            useLanguage(language);
            QString told;
            for (const Example &example : galleryExamples()) {
                for (const QString &page : pageCodes()) {
                    told += toldOn(page, example);
                }
            }
            for (const Scene &scene : openSource("example:lecture-networks").scenes) {
                told += scene.title + scene.text;
            }
            QStringList unused;
            const QList<Definition> used = termsIn(told);
            for (const Definition &each : glossary()) {
                unused << (std::ranges::count(used, each.term, &Definition::term) == 0
                               ? QStringList{each.term}
                               : QStringList());
            }
            QVERIFY2(unused.isEmpty(), qPrintable(unused.join(", ")));
            QCOMPARE(glossary().first().term.contains("(Prior)"), language != u"en");
        }
    }

    void anOldNumberTakesTheFormOfTheNewOne() {
        const auto slideOf = [](const QString &first, const QString &second) {
            return Slide{.panels = {Panel{{handout::Chart{
                             "Score", Bars{.bars = {{{"a"}, 0, first}, {{"b"}, 0, second}}}}}}}};
        };
        Slide now = slideOf("0.0857", "3/14");
        addBefore(now, slideOf("2/21", "2/7"));
        const QList<Bar> bars = std::get<handout::Chart>(now.panels[0].forms[0]).bars.bars;
        QCOMPARE(bars[0].textBefore, "was 0.0952");
        QCOMPARE(bars[1].textBefore, "was 2/7");
    }

    void aTypedFormulaIsTypeset_data() {
        QTest::addColumn<QString>("plain");
        for (const auto &[typed, plain] : {std::pair("P(A|B) = P(A, B) / P(B)", "P(A | B) = (P(A, B))/P(B)"),
                                           {R"(\frac{k + 1}{n + V} \approx x_1^2)", "(k + 1)/(n + V) ≈ x₁²"},
                                           {"x_{i} <= 2^{-n}", "x_i ≤ 2^-n"},
                                           {"((a", "((a))"},
                                           {R"(\unknown }&%)", R"(\unknown }&%)"}}) {
            QTest::newRow(typed) << plain;
        }
    }

    void aTypedFormulaIsTypeset() { QTEST(plainText(typedFormula(QTest::currentDataTag())), "plain"); }

    void noTypedFormulaIsTooDeep() {
        for (const char *piece : {"{", "(", "a/", "x^", R"(\frac)", R"(\sqrt)"}) {
            QVERIFY(!plainText(typedFormula(QString(piece).repeated(100'000) + "z")).isEmpty());
        }
    }
};

BAYESBOARD_SUITE(LectureTest)
#include "lecture_test.moc"
