#include "model/core/input_error.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/table_edits.h"
#include "model/lesson/walkthrough.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>

using namespace bayesboard;

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void makesEachChangeOneNamedStepAndNoChangeNone() {
        Lesson lesson(fluContent());
        lesson.apply(edits::setCell(0, 0, " severe "));
        QCOMPARE(lesson.undoStack().count(), 0);
        lesson.apply(edits::removeRows({0, 2}));
        QCOMPARE(lesson.undoStack().count(), 1);
        QCOMPARE(lesson.undoStack().undoText(), "Remove 2 rows");
    }

    void growsToFitAPaste() {
        Lesson lesson({.table = tableOf({"A,C", "a,P"})});
        lesson.apply(edits::paste({1, 0, 1, 1}, {{"Q", "x"}, {"R", "y"}}));
        QCOMPARE(linesOf(lesson.table()), (QStringList{"A,C,Attribute 2", "a,Q,x", ",R,y"}));
    }

    void forgetsALabelThatNoRowUsesAndKeepsTheOthersColours() {
        Lesson lesson({.table = tableOf({"A,C", "a,P", "a,Q", "a,R"})});
        lesson.apply(edits::removeRows({0}));
        QCOMPARE(lesson.table().classColumn().labelTexts(), (QStringList{"Q", "R"}));
        QCOMPARE(lesson.derivation().classes[1].label.style, 2);
    }

    void renamesAValueInTheCaseAndThePriorsToo() {
        Lesson lesson(fluContent());
        lesson.apply(edits::setPriors({{"flu", "25%"}, {"Cold", "3/4"}}));
        lesson.apply(edits::renameValue(0, 0, "bad"));
        lesson.apply(edits::renameValue(4, 0, "Grippe"));
        QCOMPARE(linesOf(lesson.table()).last(), "bad,severe,normal,yes,Grippe");
        QCOMPARE(lesson.content().newCase["Headache"], "bad");
        QCOMPARE(lesson.derivation().classes[0].prior, Fraction(1, 4));
    }

    void groupsRowsByClassInTheirOrder() {
        Lesson lesson({.table = tableOf({"A,C", "a,P", "b,", "c,Q", "d,P"})});
        lesson.apply(edits::groupByClass());
        QCOMPARE(linesOf(lesson.table()), (QStringList{"A,C", "a,P", "d,P", "c,Q", "b,"}));
    }

    void leavesTheLessonAloneWhenAnEditIsRefused() {
        Lesson lesson(fluContent());
        for (const Edit &edit :
             {edits::renameColumn(0, "Sore"), edits::renameColumn(0, " "),
              edits::removeColumns({0, 1, 2, 3, 4}), edits::setPriors({{"Flu", "0.5"}, {"Cold", "0.6"}}),
              edits::declareValue(0, "?")}) {
            QVERIFY_THROWS_EXCEPTION(InputError, lesson.apply(edit));
            QCOMPARE(lesson.content(), fluContent());
        }
    }

    void keepsTheCurrentStepThroughAnEdit() {
        Lesson lesson(fluContent());
        Walkthrough walkthrough(lesson);
        walkthrough.goTo(7);
        lesson.apply(edits::switchColumn(0, false));
        QCOMPARE(walkthrough.step().title, "Bring in Temperature = normal");
        walkthrough.goTo(99);
        lesson.undoStack().undo();
        QCOMPARE(walkthrough.index(), 11);
    }
};

BAYESBOARD_SUITE(EditsTest)
#include "edits_test.moc"
