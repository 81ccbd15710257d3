#include "model/base/tr.h"
#include "model/explain/exercises/sheet_handouts.h"
#include "model/explain/solution/report.h"
#include "model/io/exercises/sheet_writers.h"
#include "model/io/handouts/writers.h"
#include "model/io/lesson_json/lesson_file.h"
#include "model/io/workbook/workbook_writer.h"
#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

namespace bayesboard {

namespace {

QByteArray bytesWritten(const std::function<void(QIODevice &)> &write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

QJsonObject taskJson(const Task &task, bool withAnswer) {
    QJsonObject blank{{"number", task.number},
                      {"kind", task.kind},
                      {"prompt", plainText(task.blank.prompt)},
                      {"points", task.points}};
    if (withAnswer) {
        blank["answer"] =
            task.isChoice() ? QJsonValue(task.answerText()) : QJsonValue(static_cast<double>(task.key.value));
        blank["tolerance"] = task.isChoice() ? QJsonValue() : QJsonValue(static_cast<double>(task.tolerance));
    }
    return blank;
}

QJsonObject exerciseJson(const Exercise &exercise, bool withLesson, bool withAnswers) {
    QJsonArray blanks;
    for (const Task &task : exercise.tasks) {
        blanks << taskJson(task, withAnswers);
    }
    QJsonObject question{{"title", exercise.title}, {"page", exercise.page}, {"blanks", blanks}};
    if (const LessonContent &lesson = exercise.problem.lesson; withLesson && lesson != LessonContent()) {
        question["lesson"] = QJsonDocument::fromJson(bytesWritten([&](QIODevice &device) {
                                 writeLesson(lesson, device);
                             })).object();
    }
    if (withAnswers && exercise.solution.result) {
        question["result"] = exercise.solution.result();
    }
    return question;
}

} // namespace

QByteArray sheetsJsonOf(const Worksheets &sheets, bool withAnswers) {
    QJsonArray all;
    for (const Worksheet &sheet : sheets.sheets) {
        QJsonArray questions;
        for (const Exercise &exercise : sheet.exercises) {
            questions << exerciseJson(
                exercise, sheets.variation == Variation::Everything || exercise.problem.lesson.network.own,
                withAnswers);
        }
        const LessonContent &first = sheet.exercises.first().problem.lesson;
        QJsonObject given;
        for (const auto &[name, value] :
             (first.network.own && sheet.exercises.first().page == u"network" ? first.network.observed
                                                                              : first.newCase)
                 .asKeyValueRange()) {
            given[name] = value;
        }
        QJsonObject entry{{"number", sheet.number}, {"case", given}, {"questions", questions}};
        for (const char *field : {"prediction", "classes"}) {
            entry.insert(field, questions.first().toObject().value("result").toObject().value(field));
        }
        if (!sheet.student.name.isEmpty() || !sheet.student.number.isEmpty()) {
            entry["student"] = QJsonObject{{"name", sheet.student.name}, {"number", sheet.student.number}};
        }
        all << entry;
    }
    return QJsonDocument(QJsonObject{{"seed", sheets.seed},
                                     {"worksheets", all},
                                     {"notices", noticesJson(sheets.notices)}})
        .toJson();
}

QByteArray keyWorkbookOf(const Worksheets &sheets, const handout::PageStyle &) {
    QList<Column> columns;
    for (int row = 0; row < sheets.sheets.size(); ++row) {
        const Worksheet &sheet = sheets.sheets[row];
        qsizetype place = 0;
        const auto put = [&](const QString &heading, ColumnKind kind, const QString &text) {
            if (place == columns.size()) {
                Column &column = columns.emplaceBack();
                column.name = heading;
                column.kind = kind;
                column.appendBlankRows(static_cast<int>(sheets.sheets.size()));
            }
            columns[place++].write({{row, text}});
        };
        put(Tr::tr("Sheet", "of exercises"), ColumnKind::Number, QString::number(sheet.number));
        put(Tr::tr("Name", "of the student"), ColumnKind::Text, sheet.student.name);
        put(Tr::tr("Student number"), ColumnKind::Text, sheet.student.number);
        for (const Task &task : sheet.tasks()) {
            put(QString("(%1) %2, %3")
                    .arg(QString::number(task.number), task.heading, pointsText(task.points)),
                task.isChoice() ? ColumnKind::Text : ColumnKind::Number, task.answerText());
        }
    }
    return bytesWritten([&](QIODevice &device) { writeWorkbook(Table(columns, 1), device); });
}

QStringList workingHtmlOf(const Exercise &exercise, const handout::PageStyle &style) {
    QStringList steps;
    for (const LazyStep &step : exercise.solution.steps) {
        if (step.isPrinted && !step.isTheory) {
            steps << htmlBodyOf(stepBlocks(step, step.make(), static_cast<int>(steps.size())), style);
        }
    }
    return steps;
}

} // namespace bayesboard
