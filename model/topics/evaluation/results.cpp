#include "model/topics/evaluation/results.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/handout/lesson_blocks.h"

#include <QFileInfo>
#include <QLocale>

namespace bayesboard::results {
namespace {

using handout::classCell;
using handout::textCell;

double shareOf(Ratio ratio) {
    return ratio.of == 0 ? 0 : static_cast<double>(ratio.count) / ratio.of;
}

Cell matrixCell(const Evaluation &evaluation, int actual, int predicted) {
    const Confusion &matrix = evaluation.confusion;
    const int classes = matrix.classCount();
    if (actual == classes || predicted > classes) {
        const qint64 total = actual < classes       ? matrix.actual(actual)
                             : predicted <= classes ? matrix.predicted(predicted)
                                                    : matrix.accuracy().of;
        return {maths::whole(total), 0, Cell::Mark::Total};
    }
    const qint64 count = matrix.at(actual, predicted);
    return {maths::whole(count), shareOf({count, matrix.actual(actual)}),
            actual == predicted ? Cell::Mark::Right : Cell::Mark::Wrong,
            plainText(cellSentence(evaluation, actual, predicted))};
}

Formula roughPercent(const TestedRow &row) {
    constexpr qint64 parts = 1'000'000;
    const qint64 share = row.isCertain ? parts : std::min(qRound64(row.posterior * 1e6), parts - 1);
    return maths::name(plainText(percentOf(Fraction(share, parts))).trimmed());
}

} // namespace

Formula ratioFormula(Ratio ratio) {
    using namespace maths;
    const Formula counts = over(whole(ratio.count), whole(ratio.of));
    const std::optional<Fraction> value = ratio.value();
    if (!value) {
        return row({counts, gap(), gap(), name(Tr::tr("undefined"))});
    }
    const Formula percent = percentOf(*value);
    if (!percent.parts.empty() && percent.parts.front().kind == Formula::Kind::Operator) {
        return row({counts, percent});
    }
    return row({counts, op(value->isZero() || value->rounded(3).exact ? "=" : "≈"), percent});
}

Grid accuracyGrid(const Evaluation &evaluation) {
    QList<std::pair<QString, Ratio>> rows{{Tr::tr("Naive Bayes"), evaluation.confusion.accuracy()}};
    if (evaluation.withArcs) {
        rows.append({Tr::tr("With the arcs"), *evaluation.withArcs});
    }
    //: %1 is the commonest class
    rows.append({Tr::tr("Always “%1”").arg(shortened(evaluation.classes[evaluation.commonest].text, 25)),
                 evaluation.baseline()});
    return {{textCell(Tr::tr("Accuracy"))},
            static_cast<int>(rows.size()),
            [rows](int row) { return textCell(rows[row].first); },
            [rows](int row, int) {
                return Cell{ratioFormula(rows[row].second), shareOf(rows[row].second), Cell::Mark::Bar};
            }};
}

Grid matrixGrid(const Evaluation &evaluation) {
    constexpr int mostNamed = 5;
    const int classes = evaluation.confusion.classCount();
    const bool numbered = classes > mostNamed;
    Grid grid{.rows = classes + 1};
    for (int place = 0; place < classes; ++place) {
        const Label &label = evaluation.classes[place];
        grid.headings << (numbered ? maths::whole(place + 1) : classCell(label));
    }
    grid.headings << textCell(Tr::tr("undecided")) << textCell(Tr::tr("total"));
    grid.rowHeading = [&evaluation, classes, numbered](int row) {
        if (row == classes) {
            return textCell(Tr::tr("total"));
        }
        const Label &label = evaluation.classes[row];
        return classCell({numbered ? QString::number(row + 1) + ". " + label.text : label.text, label.style});
    };
    grid.cell = [&evaluation](int row, int column) { return matrixCell(evaluation, row, column); };
    return grid;
}

Grid measuresGrid(const Evaluation &evaluation) {
    const Confusion &matrix = evaluation.confusion;
    return {{textCell(Tr::tr("Precision")), textCell(Tr::tr("Recall")), textCell("F1")},
            matrix.classCount(),
            [&evaluation](int row) { return classCell(evaluation.classes[row]); },
            [&matrix](int row, int column) {
                using namespace maths;
                if (column < 2) {
                    return Cell{ratioFormula(column == 0 ? matrix.precision(row) : matrix.recall(row))};
                }
                Formula f1 = ratioFormula(matrix.f1(row));
                f1.parts.front() =
                    over(maths::row({whole(2), op("×"), whole(matrix.at(row, row))}),
                         maths::row({whole(matrix.predicted(row)), op("+"), whole(matrix.actual(row))}));
                return Cell{f1};
            }};
}

Grid rowsGrid(const Evaluation &evaluation, const QList<TestedRow> &rows, bool withPosteriors) {
    const QList<int> columns = evaluation.content.table.attributes();
    Grid grid{.rows = static_cast<int>(rows.size())};
    const int first = withPosteriors ? 1 : 0;
    if (withPosteriors) {
        grid.headings << textCell(Tr::tr("Posterior"));
    }
    for (const int column : columns) {
        grid.headings << textCell(evaluation.cases.column(column).name);
    }
    const std::optional<int> counts = evaluation.cases.countColumn();
    if (counts) {
        grid.headings << textCell(evaluation.cases.column(*counts).name);
    }
    if (grid.headings.isEmpty()) {
        grid.headings << textCell({});
    }
    grid.rowHeading = [rows](int row) { return maths::whole(rows[row].row + 1); };
    grid.cell = [&evaluation, rows, columns, first, counts](int row, int column) {
        if (counts && column == first + columns.size()) {
            return Cell{maths::whole(evaluation.countOf(rows[row]))};
        }
        if (column < first) {
            return Cell{roughPercent(rows[row])};
        }
        const QString text = columns.isEmpty()
                                 ? QString()
                                 : evaluation.cases.column(columns[column - first]).text(rows[row].row);
        return Cell{textCell(text.isEmpty() ? "?" : text)};
    };
    return grid;
}

QString methodText(const Evaluation &evaluation) {
    const QString rows = QLocale().toString(evaluation.confusion.accuracy().of);
    const TestPlan &plan = evaluation.plan;
    switch (plan.method) {
    case TestMethod::LeaveOneOut:
        return Tr::tr("Each of the %1 rows is held out in turn, and classified by all the others.").arg(rows);
    case TestMethod::Folds:
        return Tr::tr(
                   "The %1 rows are dealt into %2 stratified folds with seed %3. Each fold is classified by "
                   "the others.")
            .arg(rows, QString::number(plan.folds), QString::number(plan.seed));
    case TestMethod::TestFile:
        break;
    }
    return Tr::tr("The whole table classifies the %Ln row(s) of “%1”.", nullptr,
                  evaluation.confusion.accuracy().of)
        .arg(shortened(QFileInfo(plan.file.source).fileName()));
}

QString comparisonText(const Evaluation &evaluation) {
    const qint64 lead = evaluation.confusion.accuracy().count - evaluation.baseline().count;
    Sentence text{
        {lead == 0 ? Tr::tr("Always naming the commonest class does just as well.")
         : lead > 0
             ? Tr::tr("That is %Ln more row(s) right than by always naming the commonest class.", nullptr,
                      lead)
             : Tr::tr("Always naming the commonest class gets %Ln more row(s) right.", nullptr, -lead)}};
    if (const qint64 undecided = evaluation.confusion.undecided(); undecided > 0) {
        append(text,
               {{Tr::tr("%Ln row(s) with a tie or no prediction count as not right.", nullptr, undecided)}});
    }
    if (evaluation.withArcs) {
        append(text, {{Tr::tr("With the arcs of the Network page, %L1 of %L2 are right.")
                           .arg(evaluation.withArcs->count)
                           .arg(evaluation.withArcs->of)}});
    }
    return plainText(text);
}

QString measuresText() {
    return Tr::tr(
        "Precision divides a class’s right rows by the rows predicted as it, and recall by the rows "
        "that really are it. F1 is their harmonic mean.");
}

QString areaText(const Roc &roc) {
    return Tr::tr("Area under the curve: %1").arg(plainText(decimalOf({roc.area})));
}

Sentence rocSentence(const Evaluation &evaluation, int positive) {
    return say(
        Tr::tr("Call a row %1 whenever its posterior reaches a threshold. As the threshold falls, the "
               "curve rises for each %1 row and moves right for each %2 row. Guessing gives the diagonal."),
        {classSpan(evaluation.classes[positive]), classSpan(evaluation.classes[1 - positive])});
}

Sentence cellSentence(const Evaluation &evaluation, int actual, int predicted) {
    const qint64 count = evaluation.confusion.at(actual, predicted);
    const Sentence own = classSpan(evaluation.classes[actual]);
    if (predicted == evaluation.confusion.classCount()) {
        return say(Tr::tr("%Ln row(s) of %1 had a tie or no prediction.", nullptr, count), {own});
    }
    if (predicted == actual) {
        return say(Tr::tr("%Ln row(s) of %1 got the right prediction.", nullptr, count), {own});
    }
    return say(Tr::tr("%Ln row(s) of %1 got the prediction %2.", nullptr, count),
               {own, classSpan(evaluation.classes[predicted])});
}

Sentence heldOutSentence(const Evaluation &evaluation, const TestedRow &tested, bool withOutcome) {
    const QString number = QString::number(tested.row + 1);
    Sentence text;
    if (evaluation.plan.method == TestMethod::TestFile) {
        text = {{Tr::tr("Row %1 of the test file is the case.").arg(number)}};
    } else if (evaluation.plan.method == TestMethod::Folds) {
        text = {{Tr::tr("Row %1 is the case, held out with the rest of fold %2.")
                     .arg(number, QString::number(tested.fold + 1))}};
    } else if (evaluation.cases.countColumn()) {
        text = {{Tr::tr("One of the rows that line %1 stands for is the case, so its count is 1 less.")
                     .arg(number)}};
    } else {
        text = {{Tr::tr("Row %1 is the case, held out of every count.").arg(number)}};
    }
    if (!withOutcome) {
        return text;
    }
    const Sentence own = classSpan(evaluation.classes[tested.actual]);
    append(text, tested.predicted == evaluation.confusion.classCount()
                     ? say(Tr::tr("It is really %1, and was left undecided."), {own})
                     : say(Tr::tr("It is really %1, and the prediction was %2."),
                           {own, classSpan(evaluation.classes[tested.predicted])}));
    return text;
}

} // namespace bayesboard::results
