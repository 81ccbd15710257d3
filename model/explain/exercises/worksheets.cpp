#include "model/explain/exercises/worksheets.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/exercises/fair_set.h"
#include <QLocale>

namespace bayesboard {

namespace {

void numberTasks(Worksheet &sheet) {
    int number = 0;
    for (Exercise &exercise : sheet.exercises) {
        for (Task &task : exercise.tasks) {
            task.number = ++number;
        }
    }
}

/// Among other questions, one that has few variants may repeat, since the sheets still differ.
void fillUp(FairSet &set, int count, const SheetQuestion &question, bool isAmongOthers) {
    const int found = static_cast<int>(set.exercises.size());
    if (!isAmongOthers) {
        throw InputError(
            Tr::tr("Only %Ln different exercise(s) like this one could be found, not the %1 asked "
                   "for. Ask for fewer sheets.",
                   nullptr, found)
                .arg(QLocale().toString(count)));
    }
    set.notices.append({"question-repeats",
                        Tr::tr("“%1” has few variants, so some sheets share one.")
                            .arg(shortened(question.title.isEmpty() ? set.exercises.first().solution.topic
                                                                    : question.title))});
    for (int place = found; place < count; ++place) {
        set.exercises << set.exercises.at(place - found);
    }
}

void addQuestion(Worksheets &sheets, const SheetQuestion &question, const FairSet &set) {
    for (qsizetype place = 0; place < sheets.sheets.size(); ++place) {
        Exercise &exercise = sheets.sheets[place].exercises.emplaceBack(set.exercises[place]);
        exercise.title = question.title.isEmpty() ? exercise.solution.topic : question.title;
        exercise.page = question.page;
    }
    for (const Notice &notice : set.notices) {
        if (std::ranges::count(sheets.notices, notice.message, &Notice::message) == 0) {
            sheets.notices << notice;
        }
    }
}

} // namespace

QList<Task> Worksheet::tasks() const {
    QList<Task> all;
    for (const Exercise &exercise : exercises) {
        all << exercise.tasks;
    }
    return all;
}

Worksheets drawWorksheets(const QString &title, const QList<SheetQuestion> &questions,
                          const WorksheetOrder &order, const Progress &progress) {
    const int count = order.students.isEmpty() ? order.variants : static_cast<int>(order.students.size());
    if (count > mostWorksheets) {
        throw InputError(Tr::tr("The class list has %L1 students, and a set may have at most %L2 sheets.")
                             .arg(count)
                             .arg(mostWorksheets));
    }
    Worksheets sheets{.title = title, .seed = order.seed, .variation = order.variation};
    for (int place = 0; place < count; ++place) {
        sheets.sheets.append({place + 1, order.students.value(place)});
    }
    for (int place = 0; place < questions.size(); ++place) {
        const SheetQuestion &question = questions[place];
        const Progress stage = stageOf(progress, static_cast<double>(place) / questions.size(),
                                       (place + 1.0) / questions.size());
        std::optional<ProblemSource> source;
        try {
            source = question.source(order.variation);
            if (question.isOptional) {
                drawFairSet(*source, 1, order.seed + place);
            }
        } catch (const InputError &error) {
            if (!question.isOptional) {
                throw;
            }
            if (!question.title.isEmpty()) {
                sheets.notices.append(
                    {"question-left-out",
                     Tr::tr("“%1” is left out. %2").arg(shortened(question.title), error.message())});
            }
            continue;
        }
        try {
            FairSet set = drawFairSet(*source, count, order.seed + place, stage);
            if (set.exercises.size() < count) {
                fillUp(set, count, question, questions.size() > 1);
            }
            addQuestion(sheets, question, set);
        } catch (const InputError &error) {
            throw questions.size() > 1 && !question.title.isEmpty()
                ? InputError(Tr::tr("%1: %2").arg(shortened(question.title), error.message()))
                : error;
        }
    }
    if (sheets.sheets.first().exercises.isEmpty()) {
        throw InputError(Tr::tr("There is no number to work out here."));
    }
    std::ranges::for_each(sheets.sheets, numberTasks);
    return withPoints(sheets, order);
}

Worksheets withPoints(Worksheets sheets, const WorksheetOrder &order) {
    if (const qsizetype blanks = sheets.sheets.first().tasks().size();
        !order.points.isEmpty() && order.points.lastKey() > blanks) {
        throw InputError(
            Tr::tr("There is no blank %1. A sheet has %2.").arg(order.points.lastKey()).arg(blanks));
    }
    for (Worksheet &sheet : sheets.sheets) {
        for (Exercise &exercise : sheet.exercises) {
            for (Task &task : exercise.tasks) {
                task.points = order.points.value(task.number, order.usualPoints);
            }
            exercise.tasks.removeIf([](const Task &task) { return task.points == 0; });
        }
        sheet.exercises.removeIf([](const Exercise &exercise) { return exercise.tasks.isEmpty(); });
        if (sheet.exercises.isEmpty()) {
            throw InputError(Tr::tr("Choose at least one blank."));
        }
        numberTasks(sheet);
    }
    return sheets;
}

} // namespace bayesboard
