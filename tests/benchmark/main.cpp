#include "model/core/language.h"
#include "model/files/source.h"
#include "model/items/vocabulary_model.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/new_case.h"
#include "model/lesson/table_edits.h"

#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTextStream>

using namespace bayesboard;

namespace {

/// Ten attributes of five values, and three classes.
LessonContent seededLesson(int rows) {
    QRandomGenerator random(1);
    QList<Column> columns;
    for (int index = 0; index <= 10; ++index) {
        ChunkedList<Label> labels;
        for (int value = 0; value < (index < 10 ? 5 : 3); ++value) {
            labels.append({QString("value%1").arg(value), value});
        }
        ChunkedList<Code> codes;
        for (int row = 0; row < rows; ++row) {
            codes.append(random.bounded(labels.size()));
        }
        columns.emplace_back(labels, codes).name = QString("Column %1").arg(index);
    }
    LessonContent content{.table = Table(columns, 10)};
    suggestCase(content);
    return content;
}

/// 5,000 messages of 15 words, from a vocabulary of 10,000 in which some words are common.
LessonContent seededMessages(WordModel model) {
    QRandomGenerator random(1);
    LessonContent content{.settings = {.smoothing = Smoothing::usual(ZeroRule::Laplace), .wordModel = model}};
    content.table.removeColumn(0);
    content.table.editColumn(0).kind = ColumnKind::Text;
    QList<QStringList> rows;
    while (rows.size() < 5000) {
        QString message;
        for (int word = 0; word < 15; ++word) {
            message += QString("word%1 ").arg(random.bounded(word % 2 == 0 ? 10'000 : 200));
        }
        rows.append({message, random.bounded(4) == 0 ? "spam" : "ham"});
    }
    edits::paste({0, 0, 1, 1}, rows).change(content);
    suggestCase(content);
    return content;
}

void finishPainting() {
    // Layouts settle in the first round, and what they moved is painted in the second.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::sendPostedEvents();
        QCoreApplication::processEvents();
    }
}

void measure(const QString &job, const std::function<void(int)> &act) {
    constexpr int runs = 200;
    QList<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        act(run);
        finishPainting();
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    QTextStream(stdout) << QString("%1 %2 %3\n")
                               .arg(job, -44)
                               .arg(times[runs / 2], 8, 'f', 1)
                               .arg(times[runs * 95 / 100], 8, 'f', 1);
}

void measureLesson(const QString &name, const LessonContent &content) {
    MainWindow window;
    window.resize(1366, 768);
    window.show();
    Lesson &lesson = window.lesson();
    lesson.replace(content);
    finishPainting();
    for (const int column : {0, content.table.classIndex()}) {
        const QStringList labels = content.table.column(column).labelTexts();
        measure(name + (column == 0 ? ": edit a cell" : ": edit a row's class"),
                [&](int run) { lesson.apply(edits::setCell(1, column, labels[run % 2])); });
    }
    const QString given = content.table.column(0).text(2);
    measure(name + ": change the case",
            [&](int run) { lesson.apply(edits::setCaseValue(0, run % 2 == 0 ? QString() : given)); });
    if (content.table.column(0).kind == ColumnKind::Text) {
        VocabularyModel words(window.walkthrough());
        words.show(content.table.column(0).name, VocabularyModel::Shown::All, {});
        measure(name + ": sort the vocabulary", [&](int run) { words.sort(run % 4, Qt::DescendingOrder); });
    }
    measure(name + ": step",
            [&](int run) { window.walkthrough().goTo(run % window.walkthrough().stepCount()); });
    window.files().autosave().discard();
}

} // namespace

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("bayesboard-benchmark");
    useLanguage("en");

    QTextStream(stdout) << QString("%1   median     95th\n").arg("Milliseconds to the finished repaint", -44);
    measureLesson("flu", openSource("example:flu").content);
    measureLesson("word counts", seededMessages(WordModel::Counts));
    measureLesson("word presence", seededMessages(WordModel::Presence));
    measureLesson("1,000,000 rows", seededLesson(1'000'000));
}
