#pragma once

#include "model/inference/evaluation/held_rows.h"
#include "model/inference/evaluation/roc.h"
#include "model/inference/naive_bayes/counts.h"
#include "model/io/origin.h"

namespace bayesboard {

enum class TestMethod { LeaveOneOut, Folds, TestFile };

struct TestPlan {
    TestMethod method = TestMethod::LeaveOneOut;
    int folds = 10;
    quint32 seed = 1;
    Origin file = Origin();
};

/// Two counts, kept apart because they are the lesson. With `of` at 0 the share is undefined.
struct Ratio {
    qint64 count = 0;
    qint64 of = 0;

    std::optional<Fraction> value() const {
        return of == 0 ? std::nullopt : std::optional(Fraction(count, of));
    }
};

/// Rows by their actual class, columns by the predicted one, and a last column for the undecided.
class Confusion {
public:
    Confusion() : Confusion(0) {}
    explicit Confusion(int classes)
        : m_cells(qsizetype{classes} * (classes + 1)), m_actual(classes), m_predicted(classes + 1) {}

    void add(int actual, int predicted, qint64 rows = 1);

    /// Also the place of the undecided column.
    int classCount() const { return static_cast<int>(m_actual.size()); }
    qint64 at(int actual, int predicted) const { return m_cells[actual * m_predicted.size() + predicted]; }
    qint64 actual(int place) const { return m_actual[place]; }
    qint64 predicted(int place) const { return m_predicted[place]; }
    qint64 undecided() const { return m_predicted.last(); }

    Ratio accuracy() const { return m_accuracy; }
    Ratio precision(int place) const { return {at(place, place), predicted(place)}; }
    Ratio recall(int place) const { return {at(place, place), actual(place)}; }
    /// The harmonic mean of the two, in the form that is defined even where the precision is not.
    Ratio f1(int place) const { return {2 * at(place, place), predicted(place) + actual(place)}; }

private:
    QList<qint64> m_cells;
    QList<qint64> m_actual;
    QList<qint64> m_predicted;
    Ratio m_accuracy;
};

/// The rows of one line that were tested together.
struct TestedRow {
    /// In the cases.
    int row = 0;
    /// Counting from 0, if there are folds.
    int fold = 0;
    // Places in the confusion matrix.
    qint16 actual = 0;
    qint16 predicted = 0;
    /// Of the predicted class.
    float posterior = 0;
    /// The posterior is exactly 1, which a float cannot tell from nearly 1.
    bool isCertain = false;
};

/// A finished test, with the version of the lesson that it was of.
struct Evaluation {
    TestPlan plan;
    LessonContent content = LessonContent();
    Counts counts;
    /// The lesson's table, or the test file's rows under its columns.
    Table cases;
    RowCounts caseCounts;
    QList<Label> classes;
    /// Fold by fold, if there are folds.
    QList<TestedRow> rows;
    QList<Fold> folds;
    Confusion confusion;
    /// The place of the class with the most training rows, or of the first of them.
    int commonest = 0;
    /// With exactly two classes. The first is the positive one.
    std::optional<Roc> roc;
    Notices notices;
    /// The accuracy of the table's network in the same test, if it has arcs between attributes.
    std::optional<Ratio> withArcs;

    Ratio baseline() const { return {confusion.actual(commonest), confusion.accuracy().of}; }
    /// How many rows were tested together.
    qint64 countOf(const TestedRow &tested) const;
    /// In ascending order.
    QList<TestedRow> rowsIn(int actual, int predicted) const;
};

int mostFolds(const Counts &counts);

/// Why the table cannot be tested in this way, or nothing if it can.
std::optional<QString> planProblem(const Table &table, const Counts &counts, const TestPlan &plan);

/// Safe on any thread. Throws Cancelled, or an InputError that says what the test lacks.
Evaluation evaluate(const LessonContent &content, const Counts &counts, const TestPlan &plan,
                    const Progress &progress = {});

/// The lesson whose working gave this row its prediction: what was held out is switched off, each category
/// declares the values of the whole table, and the row is the case.
LessonContent heldOutLesson(const Evaluation &evaluation, const TestedRow &tested);

} // namespace bayesboard
