#pragma once

#include "model/base/progress.h"
#include "model/explain/exercises/class_list.h"
#include "model/explain/exercises/exercise.h"

namespace bayesboard {

constexpr int mostWorksheets = 500;
constexpr int largestSeed = 999'999'999;
constexpr int mostPoints = 100;

/// One question of every sheet.
struct SheetQuestion {
    /// Empty for the name of its topic.
    QString title;
    QString page;
    /// Throws an InputError if the lesson has nothing to set.
    std::function<ProblemSource(Variation)> source;
    /// Then it is left out, with a notice if it has a title, and the others are set.
    bool isOptional = false;
};

struct WorksheetOrder {
    int variants = 1;
    int seed = 1;
    Variation variation = Variation::Everything;
    /// One sheet for each, in place of `variants`.
    QList<Student> students;
    /// By a blank's number when all are asked. With 0 it is not asked.
    QMap<int, int> points;
    int usualPoints = 1;
};

/// What one student gets.
struct Worksheet {
    int number = 1;
    Student student = Student();
    QList<Exercise> exercises;

    QList<Task> tasks() const;
};

struct Worksheets {
    QString title;
    QList<Worksheet> sheets;
    int seed = 1;
    Variation variation = Variation::Everything;
    Notices notices;
};

/// Safe on any thread. Throws Cancelled, or an InputError that says why the lesson cannot give them.
Worksheets drawWorksheets(const QString &title, const QList<SheetQuestion> &questions,
                          const WorksheetOrder &order, const Progress &progress = {});
/// With only the blanks that the order asks for, numbered again. Throws an InputError if it names a blank
/// that there is not, or leaves none.
Worksheets withPoints(Worksheets sheets, const WorksheetOrder &order);

} // namespace bayesboard
