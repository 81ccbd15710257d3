#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/test_window.h"
#include "ui/widgets/board/board_view.h"
#include "ui/widgets/charts/bar_chart.h"
#include "ui/widgets/charts/weights_chart.h"
#include "ui/widgets/common/choice_list.h"

#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>

using namespace bayesboard;

namespace {

struct WhatIfWindow : TestWindow {
    WhatIfWindow() {
        press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(QTest::qWaitFor([this] { return page() == "what-if"; }));
    }

    QString posteriors() const { return shown<BarChart>("posteriorChart").spokenText(); }

    void clickRow(const QString &list, const QString &start) const {
        auto &choices = shown<ChoiceList>(list);
        const QList<QTreeWidgetItem *> found = choices.findItems(start, Qt::MatchStartsWith);
        QVERIFY2(!found.isEmpty(), qPrintable(start));
        clickCell(choices, choices.indexOfTopLevelItem(found.first()), 0);
    }
};

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    void aClickAppliesAFlipAndUndoTakesItBack() {
        WhatIfWindow window;
        QVERIFY(window.shown<WeightsChart>().spokenText().contains("Cough = yes: +0.69, towards Flu"));
        window.clickRow("flips", "Headache = mild");
        QCOMPARE(window.lesson().content().newCase["Headache"], "mild");
        QVERIFY(window.sentence("flipsSummary").contains("Cold"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.posteriors(), "Flu: 72.7%\nCold: 27.3%");
    }

    void aRuleIsChosenByMouseOrKeyboard() {
        WhatIfWindow window;
        window.clickRow("comparison", "Weka");
        QCOMPARE(window.posteriors(), "Flu: 64%\nCold: 36%");
        press(Qt::Key_Home);
        press(Qt::Key_Return);
        QVERIFY(window.lesson().derivation().outcome == Outcome::AllZero);
        QVERIFY(window.sentence("weightsSummary").contains("no prediction"));
    }

    void aDragIsFollowedLiveAndIsOneUndoStep() {
        WhatIfWindow window;
        auto &slider = window.shown<QSlider>("prior0");
        const QPoint middle = slider.rect().center();
        QTest::mousePress(&slider, Qt::LeftButton, {}, middle);
        QCOMPARE(window.posteriors(), "Flu: 64%\nCold: 36%"); // 4/9 against 1/4
        QTest::mouseMove(&slider, {0, middle.y()});
        QCOMPARE(window.posteriors(), "Flu: 0%\nCold: 100%");
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {0, middle.y()});
        QCOMPARE(window.shown<QSlider>("prior1").value(), 100);
        QCOMPARE(window.lesson().undoStack().count(), 1);
        press(Qt::Key_Right);
        QVERIFY(window.lesson().content().settings.priors["Cold"] == Fraction(99, 100));
        window.choose("Count the priors again");
        QCOMPARE(slider.value(), 60);
    }

    void theStrengthMovesByKeyboard() {
        WhatIfWindow window;
        window.clickRow("comparison", "Laplace");
        window.shown<QSlider>("strength").setFocus();
        press(Qt::Key_Right);
        QVERIFY(window.lesson().content().settings.smoothing == Smoothing::parse("laplace:1.5"));
    }

    void presentsAndPractises() {
        WhatIfWindow window;
        press(Qt::Key_F5);
        QVERIFY(window.isFullScreen());
        press(Qt::Key_PageDown);
        QVERIFY2(window.slide().contains("odds = 3/2 × 6.67 × 10⁶ × "), qPrintable(window.slide()));
        press(Qt::Key_End);
        QVERIFY(window.slide().contains("Laplace +1") && !window.slide().contains("Weka"));
        press(Qt::Key_O);
        press(Qt::Key_PageDown);
        QVERIFY(window.slide().contains("Weka"));
        press(Qt::Key_Escape);
        QTRY_VERIFY(window.mode() == Mode::Lesson);
        press(Qt::Key_F7);
        QTRY_VERIFY(window.mode() == Mode::Practise);
        press(Qt::Key_F7);
        QTRY_VERIFY(window.mode() == Mode::Lesson);
        QVERIFY(window.shown<WeightsChart>().isVisible());
    }

    void aLargeLessonIsExploredAsideAndNothingStaleIsApplied() {
        WhatIfWindow window;
        QStringList lines{"A,C", "v0,p"};
        for (int row = 0; row < 8000; ++row) {
            lines << 'v' + QString::number(row) + (row % 2 == 0 ? ",p" : ",q");
        }
        window.lesson().replace({tableOf(lines), {{"A", "v0"}}});
        auto &flips = window.shown<ChoiceList>("flips");
        QTest::mouseClick(flips.viewport(), Qt::LeftButton, {}, {10, 10});
        QCOMPARE(window.lesson().undoStack().count(), 0);
        QTRY_VERIFY(window.sentence("flipsSummary").remove(',').contains("8 of the 4000"));
    }

    void noRowsOneClassAndManyClassesAreOrdinary() {
        WhatIfWindow window;
        window.lesson().replace({});
        QVERIFY(window.sentence("weightsSummary").contains("nothing to weigh yet"));
        window.lesson().replace({tableOf({"A,C", "a,<b>p</b>"})});
        QVERIFY(window.sentence("weightsSummary").contains("<b>p</b> is the only class"));
        window.lesson().replace({tableOf({"A,C", "a,p", "a,q", "a,r", "a,s", "a,s"})});
        window.shown<QSlider>("prior0").setFocus();
        press(Qt::Key_End);
        QVERIFY(window.lesson().content().settings.priors["s"] == 1);
    }

    void aStudentWorksOutTheOdds() {
        WhatIfWindow window;
        window.choose("Practise");
        QVERIFY(window.sentence("prompt").contains("prior odds"));
        type("2/3\n"); // three of the five patients have flu
        QVERIFY(window.sentence("feedback").contains("upside down"));
        type("1.5\n");
        QVERIFY(window.board().spokenText().contains("odds = 3/2 × ?"));
        QVERIFY(window.sentence("prompt").contains("likelihood ratio of Headache = severe"));
    }

    void bBlanksTheScreenWhilePresenting() {
        WhatIfWindow window;
        press(Qt::Key_F5);
        press(Qt::Key_B);
        QVERIFY(window.findChild<QLabel *>("cover"));
        press(Qt::Key_Escape);
        QVERIFY(!window.findChild<QLabel *>("cover"));
        QCOMPARE(window.mode(), Mode::Present);
    }

    void exportsAHandout() {
        WhatIfWindow window;
        const QTemporaryDir folder;
        answerNextDialog([&](QWidget &dialog) {
            auto *field = dialog.findChild<QLineEdit *>("fileNameEdit");
            field->setText(folder.filePath("why.md"));
            QTest::keyClick(field, Qt::Key_Return);
        });
        window.findChild<QAction *>("exportMarkdown")->trigger();
        QFile file(folder.filePath("why.md"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray text = file.readAll();
        QVERIFY(text.contains("Weight of evidence") && text.contains("mild instead of severe") &&
                text.contains("Weka"));
    }
};

BAYESBOARD_SUITE(WhatIfTest)
#include "what_if_test.moc"
