#include "model/lesson/new_case.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/case/case_field.h"

#include <QComboBox>
#include <QTest>

using namespace bayesboard;

/// A table with more attributes than a window can show at once.
class WideTableTest : public QObject {
    Q_OBJECT

    /// A1 to A450, all "a" in the rows of P and "b" in that of Q. The case is the first row.
    static LessonContent wideLesson() {
        QStringList names;
        while (names.size() < 450) {
            names << 'A' + QString::number(names.size() + 1);
        }
        const QString ofP = QString("a,").repeated(450) + 'P';
        LessonContent content{tableOf({names.join(',') + ",C", ofP, ofP, QString("b,").repeated(450) + 'Q'})};
        content.newCase = caseOfRow(content.table, 0);
        return content;
    }

private slots:
    void theCaseIsSetOneGroupAtATime() {
        TestWindow window;
        QVERIFY(window.findChild<QComboBox *>("caseGroups")->isHidden());
        window.lesson().replace(wideLesson());
        QCOMPARE(window.findChildren<CaseField *>().size(), 20);
        auto &groups = window.shown<QComboBox>("caseGroups");
        groups.setFocus();
        press(Qt::Key_Down);
        QCOMPARE(groups.currentText(), "21–40");
        press(Qt::Key_Tab);
        press(Qt::Key_Down);
        QCOMPARE(window.lesson().content().newCase.value("A21"), "b");
        QCOMPARE(window.lesson().content().newCase.value("A1"), "a");
    }

    void theBoardAndTheCaseFollowTheStep() {
        TestWindow window;
        window.lesson().replace(wideLesson());
        window.board().setFocus();
        const QList<LazyStep> &steps = window.topic().player().solution().steps;
        window.topic().player().goTo(
            static_cast<int>(std::ranges::find(steps, "A200", &LazyStep::subject) - steps.begin()));
        QCOMPARE(window.board().board().headings.last().name, "250 factors");
        press(Qt::Key_Right);
        const Board &board = window.board().board();
        QCOMPARE(board.headings[1].name, "200 factors");
        QVERIFY(board.headings[2].name == "A201" && board.headings[2].current);
        QCOMPARE(board.headings.last().name, "50 factors");
        QCOMPARE(board.products.first().factors.size(), board.headings.size());
        QCOMPARE(window.shown<CaseField>().choice().name, "A201");
    }
};

BAYESBOARD_SUITE(WideTableTest)
#include "wide_table_test.moc"
