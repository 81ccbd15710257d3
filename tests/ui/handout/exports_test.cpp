#include "model/io/source.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "ui/pages/naive_bayes/naive_bayes_page.h"

#include "tests/support/solutions.h"
#include "ui/shell/exports/blank_list.h"
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinterInfo>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace bayesboard {

/// The commands on a bare window, with the flu lesson open.
struct ExportBench {
    ExportBench() {
        page.setShown(Mode::Lesson);
        window.addActions(commands.copyActions());
        window.show();
        QObject::connect(&typist, &QTimer::timeout, [this] { answerFileDialog(); });
        typist.start(0);
    }

    /// Types the next name into a file dialog that is showing, or cancels it if there is none.
    void answerFileDialog() {
        auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
        if (!dialog) {
            return;
        }
        auto *field = dialog->findChild<QLineEdit *>("fileNameEdit");
        offered << field->text();
        if (names.isEmpty()) {
            QTest::keyClick(dialog, Qt::Key_Escape);
            return;
        }
        field->setText(folder.filePath(names.takeFirst()));
        QTest::keyClick(field, Qt::Key_Return);
    }

    void trigger(const QString &name) const { commands.findChild<QAction *>(name)->trigger(); }

    QDialog *openWorksheetDialog() {
        trigger("exportWorksheets");
        auto *dialog = window.findChild<WorksheetDialog *>();
        return dialog && QTest::qWaitForWindowActive(dialog) ? dialog : nullptr;
    }

    QByteArray written(const QString &name) const {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    Lesson lesson{fluContent()};
    Preferences preferences;
    NaiveBayesPage page{lesson, preferences};
    Document document{lesson};
    QWidget window;
    Exporter exporter{document, window};
    ExportMenu commands{exporter, page.exports(), nullptr};
    QSignalSpy done{&exporter, &Exporter::done};
    QSignalSpy failed{&exporter, &Exporter::failed};
    QTemporaryDir folder;
    QStringList names;
    QStringList offered;
    QTimer typist;
};

/// Into the fields with these labels.
static void typeInto(const QDialog &dialog, const QList<std::pair<QString, QString>> &texts) {
    for (const auto &[label, text] : texts) {
        for (QWidget *field : dialog.findChildren<QWidget *>()) {
            if (field->accessibleName() == label) {
                field->setFocus(Qt::TabFocusReason);
                QTest::keyClicks(field, text);
            }
        }
    }
}

class ExportsTest : public QObject {
    Q_OBJECT

    static void typeThenTab(const QString &text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    }

    static void clickOk(QDialog *dialog) {
        QTest::mouseClick(dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void exports_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::newRow("pdf") << "exportPDF" << "a.pdf" << "%PDF-";
        QTest::newRow("html") << "exportHTML" << "a.html" << "<mfrac>";
        QTest::newRow("latex") << "exportLaTeX" << "a.tex" << R"(\frac{8}{11})";
        QTest::newRow("markdown") << "exportMarkdown" << "a.md" << "## The working";
        QTest::newRow("png") << "exportScorePNG" << "a.png" << "PNG";
        QTest::newRow("svg") << "exportPosteriorSVG" << "a.svg" << "72.7%";
    }

    void exportsTheBellCurvesThatAreShowing() {
        ExportBench bench;
        QVERIFY(!bench.commands.findChild<QAction *>("exportBellSVG")->isVisible());
        bench.lesson.replace(openSource("example:weather-numeric").content);
        const std::unique_ptr<PageView> view(bench.page.makeView(Mode::Lesson));
        bench.page.topic(Mode::Lesson).player().goTo(8);
        bench.names = {"a", "b"};
        bench.trigger("exportBellSVG");
        bench.trigger("exportBellPNG");
        QVERIFY(bench.written("a.svg").contains("humidity"));
        QVERIFY(bench.written("a.svg").contains("<polyline"));
        QVERIFY(!QImage::fromData(bench.written("b.png")).isNull());
    }

    void exports() {
        QFETCH(QString, action);
        QFETCH(QString, file);
        QFETCH(QString, content);
        ExportBench bench;
        const QSignalSpy aboutToRead(&bench.exporter, &Exporter::aboutToRead);
        bench.names = {"a"};
        bench.trigger(action);
        QCOMPARE(aboutToRead.size(), 1);
        QCOMPARE(bench.done.size(), 1);
        QVERIFY(bench.written(file).contains(content.toUtf8()));
    }

    void aChartIsSavedAsItStands() {
        ExportBench bench;
        bench.page.topic(Mode::Lesson).player().goTo(4);
        bench.preferences.scoreScale = Scale::Logarithmic;
        bench.names = {"a"};
        bench.trigger("exportScoreSVG");
        QVERIFY(bench.written("a.svg").contains("Score so far (log scale)"));
        QVERIFY(bench.written("a.svg").contains("3/5"));
    }

    void cancellingSaysNothing() {
        ExportBench bench;
        bench.trigger("exportPDF");
        QCOMPARE(bench.offered, QStringList{"Untitled-working.pdf"});
        QCOMPARE(bench.done.size() + bench.failed.size(), 0);
    }

    void printsToAFile() {
        ExportBench bench;
        qputenv("CUPS_SERVER", bench.folder.filePath("no-printers").toLocal8Bit());
        if (QSysInfo::kernelType() != u"linux" || !QPrinterInfo::availablePrinterNames().isEmpty()) {
            QSKIP("The print dialog could reach a real printer.");
        }
        connect(&bench.typist, &QTimer::timeout, this, [&] {
            if (auto *dialog = qobject_cast<QPrintDialog *>(QApplication::activeModalWidget())) {
                auto *field = dialog->findChild<QLineEdit *>("filename");
                field->setText(bench.folder.filePath("printed.pdf"));
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        bench.commands.printAction()->trigger();
        QCOMPARE(bench.done.size(), 1);
        QVERIFY(bench.written("printed.pdf").startsWith("%PDF-"));
    }

    void copiesTheCurrentStep() {
        ExportBench bench;
        QVERIFY(QTest::qWaitForWindowActive(&bench.window));
        bench.page.topic(Mode::Lesson).player().goTo(4);
        QTest::keyClick(&bench.window, Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->text().contains(R"(P(\text{Flu}) & = \frac{3}{5})"));
        QTest::keyClick(&bench.window, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->image().width() > 1000);
    }

    void anEmptyTableHasNothingToHandOut() {
        ExportBench bench;
        bench.document.startEmpty();
        for (const QAction *action : bench.commands.findChildren<QAction *>()) {
            QVERIFY(action->objectName().isEmpty() || !action->isEnabled());
        }
        bench.lesson.replace(fluContent());
        QVERIFY(bench.commands.printAction()->isEnabled());
    }

    void makesWorksheetsAndASeparateKey() {
        ExportBench bench;
        QDialog *dialog = bench.openWorksheetDialog();
        QVERIFY(dialog);
        typeThenTab("3");
        typeInto(*dialog, {{"Seed", "42"}, {"Title", "Quiz"}, {"Format", "H"}});
        bench.names = {"quiz"};
        clickOk(dialog);
        QTRY_COMPARE(bench.done.size(), 1);
        const QString sheets = bench.written("quiz.html");
        QCOMPARE(sheets.count("<h1>Quiz</h1>"), 3);
        QVERIFY(sheets.contains("Worksheet 3 · seed 42"));
        QVERIFY(!sheets.contains("<mfrac>"));
        QVERIFY(bench.written("quiz-answers.html").contains("Answer key · seed 42"));
    }

    void aPastedClassGetsAFileEachWithTheBlanksChosen() {
        ExportBench bench;
        QDialog *dialog = bench.openWorksheetDialog();
        QVERIFY(dialog);
        auto *blanks = dialog->findChild<BlankList *>();
        QTRY_VERIFY(!dialog->findChild<QLabel *>("preview")->pixmap().isNull());
        blanks->setCurrentItem(blanks->topLevelItem(0)->child(0));
        QTest::keyClick(blanks, Qt::Key_Space);
        QGuiApplication::clipboard()->setText("Name\tID\nStudent A\t0071\n../B\t0072\n");
        QTest::keyClick(dialog->findChild<QPlainTextEdit *>(), Qt::Key_V, Qt::ControlModifier);
        QTest::keyClick(dialog->findChild<QCheckBox *>(), Qt::Key_Space);
        typeInto(*dialog, {{"Format", "H"}});
        bench.names = {"quiz"};
        clickOk(dialog);
        QTRY_COMPARE(bench.done.size(), 1);
        QCOMPARE(QDir(bench.folder.filePath("quiz")).entryList(QDir::Files),
                 (QStringList{"001-0071-Student-A.html", "002-0072-B.html"}));
        const QString sheet = bench.written("quiz/002-0072-B.html");
        QVERIFY(sheet.contains("../B") && !sheet.contains("Student A") && sheet.contains("(14)") &&
                !sheet.contains("(15)"));
        QVERIFY(bench.written("quiz-answers.xlsx").startsWith("PK"));
    }

    void thePaperChosenOutlastsTheWindow() {
        const auto forget = qScopeGuard([] { QSettings().clear(); });
        for (const auto &[key, option] : {std::pair{"U", "letterpaper"}, {"A", "a4paper"}}) {
            {
                ExportBench bench;
                QDialog *dialog = bench.openWorksheetDialog();
                QVERIFY(dialog);
                typeInto(*dialog, {{"Number of sheets", "1"}, {"Format", "H"}, {"Paper", key}});
                bench.names = {"quiz"};
                clickOk(dialog);
                QTRY_COMPARE(bench.done.size(), 1);
            }
            ExportBench later;
            later.names = {"working"};
            later.trigger("exportLaTeX");
            QVERIFY(later.written("working.tex").contains(option));
        }
    }

    void staysOpenToSayThatThereAreTooFewCases() {
        ExportBench bench;
        QDialog *dialog = bench.openWorksheetDialog();
        QVERIFY(dialog);
        typeInto(*dialog, {{"Vary", "S"}, {"Number of sheets", "37"}});
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        QVERIFY(std::ranges::any_of(dialog->findChildren<QLabel *>(), [](const QLabel *label) {
            return label->text().contains("not the 37 asked for");
        }));
        QVERIFY(bench.offered.isEmpty());
    }

    void anOldKeyIsNotReplacedUnasked() {
        ExportBench bench;
        QFile old(bench.folder.filePath("quiz-answers.pdf"));
        QVERIFY(old.open(QIODevice::WriteOnly));
        QDialog *dialog = bench.openWorksheetDialog();
        QVERIFY(dialog);
        bench.names = {"quiz"};
        clickOk(dialog);
        QTRY_COMPARE(bench.offered.size(), 2);
        QCOMPARE(bench.written("quiz-answers.pdf") + bench.written("quiz.pdf"), "");
    }
};

BAYESBOARD_SUITE(ExportsTest)

} // namespace bayesboard

#include "exports_test.moc"
