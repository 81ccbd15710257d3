#include "model/io/exercises/sheet_writers.h"
#include "model/io/source.h"
#include "tests/model/io/file_helpers.h"
#include "tests/support/solutions.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

#include "model/explain/marking/marking.h"
#include <QJsonObject>
#include <QTest>

using namespace bayesboard;

class WebSheetsTest : public QObject {
    Q_OBJECT

    static Worksheets awkwardSheets() {
        LessonContent lesson{tableOf({"</script>,{1:SA:=x},#", "a~b,$$,=1+1", "a~b,\\(,=1+1", "c,$$,=1+1",
                                      "c,\\(,}~#<b>\\", "a~b,$$,}~#<b>\\", "c,\\(,}~#<b>\\"})};
        lesson.settings.smoothing = Smoothing::usual(ZeroRule::Laplace);
        return sheetsOf(lesson, {.students = {{"=1+1", "007"}}});
    }

    static QString shown(const QString &html) { return QTextDocumentFragment::fromHtml(html).toPlainText(); }

private slots:
    void moodleFindsOurBlanksAndNoOthers() {
        const Worksheets sheets = awkwardSheets();
        QXmlStreamReader xml(moodleQuizOf(sheets, {}));
        while (!xml.atEnd() && xml.name() != u"questiontext") {
            xml.readNext();
        }
        xml.readNextStartElement();
        const QString text = xml.readElementText();
        const QList<Task> tasks = sheets.sheets.first().tasks();
        QCOMPARE(text.count('{'), tasks.size());
        QVERIFY(!text.contains("$$") && !text.contains("\\(") && !text.contains("</script>"));
        QRegularExpressionMatchIterator blanks =
            QRegularExpression(R"(\{1:(\w+):([^}]*)\})").globalMatch(text);
        for (const Task &task : tasks) {
            const QStringList answers = blanks.next().captured(2).split('~');
            if (task.isChoice()) {
                // Moodle decodes a blank's entities, and a browser then shows that as HTML.
                const QString right = answers.filter(QRegularExpression("^=")).first().sliced(1);
                QCOMPARE(shown(QString(right).replace("&amp;", "&")), task.answerText());
                QCOMPARE(answers.size(), task.key.choices.size());
                continue;
            }
            const double value = answers.first().sliced(1).section(':', 0, 0).toDouble();
            const double tolerance = answers.first().section(':', 1).toDouble();
            QVERIFY(std::abs(QString::number(static_cast<double>(task.key.value), 'g', 3).toDouble() -
                             value) <= tolerance);
            for (const QString &wrong : answers.sliced(1)) {
                QVERIFY(wrong.startsWith("%0%") &&
                        std::abs(wrong.sliced(3).section(':', 0, 0).toDouble() - value) > tolerance);
            }
        }
    }

    void labelsStayTextInThePageAndTheWorkbook() {
        const Worksheets sheets = awkwardSheets();
        const QByteArray page = practicePageOf(sheets, {});
        QCOMPARE(page.count("</script>"), 2);
        QVERIFY(!page.contains("#<b>"));
        const Table key =
            openBytes(keyWorkbookOf(sheets, {}), {.withoutClass = true}, "key.xlsx").content.table;
        QCOMPARE(key.column(1).text(0), "=1+1");
        QCOMPARE(key.column(2).text(0), "007");
        QCOMPARE(key.column(key.columnCount() - 1).text(0),
                 sheets.sheets.first().tasks().last().answerText());
    }

    /// The browser test runs the same cases against the page.
    void theProgramMarksTheSharedCases() {
        QFile file(TEST_DATA "/marking-cases.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        for (const auto &group : QJsonDocument::fromJson(file.readAll()).array()) {
            const QJsonObject lesson = group.toObject();
            const QList<Task> tasks = sheetsOf(openSource(lesson["source"].toString()).content,
                                               {.variation = Variation::Nothing}, lesson["page"].toString())
                                          .sheets.first()
                                          .tasks();
            for (const auto &entry : lesson["cases"].toArray()) {
                const QJsonObject each = entry.toObject();
                OwnAnswers own;
                for (const QString &number : each["earlier"].toObject().keys()) {
                    const Task &earlier = tasks[number.toInt() - 1];
                    own[earlier.blank.name] =
                        markNumber(earlier.key, each["earlier"][number].toString(), own).value;
                }
                const Marking marking =
                    markNumber(tasks[each["blank"].toInt() - 1].key, each["typed"].toString(), own);
                const QString typed = each["typed"].toString() + ": ";
                QCOMPARE(typed +
                             QStringList({"unreadable", "wrong", "imprecise", "right"})
                                 .at(static_cast<int>(marking.result)) +
                             ' ' + marking.mistakes.join(','),
                         typed + each["result"].toString() + ' ' + each["mistakes"].toString());
            }
        }
    }
};

BAYESBOARD_SUITE(WebSheetsTest)
#include "web_sheets_test.moc"
