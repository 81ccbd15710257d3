#include "model/lesson/case_edits.h"
#include "model/lesson/table_edits.h"
#include "model/viewmodels/vocabulary_model.h"
#include "tests/benchmark/job.h"

#include "model/lesson/given_edits.h"
#include <QSlider>

namespace bayesboard::benchmark {
namespace {

/// Goes down the first rows, since a text or a number that is typed over may be its label's last use.
Times timeEdits(Lesson &lesson, int column) {
    const QStringList labels = lesson.table().column(column).labelTexts().first(2);
    return timeRepaints([&](int run) {
        const int row = run % lesson.table().rowCount();
        const Column &cells = lesson.table().column(column);
        const QString typed = cells.kind == ColumnKind::Category
                                  ? labels[cells.text(row) == labels[0] ? 1 : 0]
                              : cells.kind == ColumnKind::Number ? QString::number(run + 0.5)
                                                                 : labels[0] + " new" + QString::number(run);
        lesson.apply(edits::setCell(row, column, typed));
        lesson.finishCounting();
    });
}

const Job editCell("cell", [](MainWindow &window) { return timeEdits(window.lesson(), 0); });

const Job editClass("class", [](MainWindow &window) {
    return timeEdits(window.lesson(), window.lesson().table().classIndex());
});

/// The usual edit of any lesson, on the page that it opens at.
const Job editAnything("edit", [](MainWindow &window) {
    Lesson &lesson = window.lesson();
    if (isOnlyNetwork(lesson.content())) {
        return Job::all().value("observe")(window);
    }
    if (!lesson.table().isGiven()) {
        return timeEdits(lesson, lesson.table().classIndex());
    }
    const int index = lesson.table().classIndex() == 0 ? 1 : 0;
    const auto given = lesson.table().column(index).given;
    return timeRepaints([&](int run) {
        const auto &[line, className] = given.firstKey();
        lesson.attempt(edits::giveNumber(index, line, className, run % 2 == 0 ? "0" : given.first()));
    });
});

const Job changeCase("case", [](MainWindow &window) {
    const QStringList labels = window.lesson().table().column(0).labelTexts().first(2);
    return timeRepaints([&](int run) { window.lesson().apply(edits::setCaseValue(0, labels[1 - run % 2])); });
});

const Job takeStep("step", [](MainWindow &window) {
    StepPlayer &steps = window.topic().player();
    // In a long working, strides still reach every kind of step.
    const int stride = 1 + steps.stepCount() / 50;
    return timeRepaints([&](int run) { steps.goTo(run * stride % steps.stepCount()); });
});

const Job dragSlider("slider", [](MainWindow &window) {
    window.setPage("what-if");
    finishPainting();
    auto &slider = shownIn<QSlider>(window, "prior0");
    slider.setSliderDown(true);
    return timeRepaints([&](int run) { slider.setValue(slider.maximum() * (1 + run % 19) / 20); });
});

const Job sortVocabulary("vocabulary", [](MainWindow &window) {
    VocabularyModel words(window.topic().player());
    words.show(window.lesson().table().column(0).name, VocabularyModel::Shown::All, {});
    return timeRepaints([&](int run) { words.sort(run % 4, Qt::DescendingOrder); });
});

} // namespace
} // namespace bayesboard::benchmark
