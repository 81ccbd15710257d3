#include "model/topics/naive_bayes/exercises.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/handout/pieces.h"
#include "model/explain/solution/report.h"
#include "model/topics/naive_bayes/exercise_data.h"
#include "model/topics/naive_bayes/naive_bayes_solution.h"
#include "model/topics/naive_bayes/notation.h"
#include "model/topics/naive_bayes/risk_step.h"

namespace bayesboard::handout {
namespace {

Paragraph numberedTask(int number, const QString &name, const QString &task) {
    return {.text = {{task}}, .lead = QString::number(number) + ". " + name};
}

/// μ = 74.6, σ = 7.89
Formula bellFigures(const Formula &mean, const Formula &deviation) {
    using namespace maths;
    return row({symbol("μ"), op("="), mean, blankWidth(mean) > 0 ? row({gap(), gap()}) : upright(","), gap(),
                symbol("σ"), op("="), deviation});
}

/// A product over more absent words than a student should have to multiply, or over counts that are not
/// shown.
bool isGivenFactor(const DrawnCases &cases, const Evidence &evidence) {
    constexpr int wordsByHand = 6;
    return evidence.kind == Evidence::Kind::AbsentWords &&
           (evidence.times > wordsByHand || !showsRows(cases));
}

Tabular estimateBlanks(const DrawnCases &cases, const Derivation &exercise) {
    const Formula anyClass = maths::symbol("C");
    const bool hasSums = exercise.smoothing.addsCounts();
    const Formula box = blank(hasSums ? 8 : 5);
    Tabular blanks{.headings = {textCell(Tr::tr("Class C"))},
                   .rows = {{{maths::probability(anyClass)}}},
                   .centred = true};
    for (const ClassWorking &working : exercise.classes) {
        blanks.headings << classCell(working.label);
        blanks.rows.first().cells << (exercise.priorRule ? box : notation::prior(exercise, working));
    }
    for (qsizetype piece = 0; piece < exercise.evidence.size(); ++piece) {
        const Evidence &evidence = exercise.evidence[piece];
        if (evidence.kind == Evidence::Kind::Number && showsRows(cases)) {
            blanks.rows.append({QList<Formula>{textCell(evidence.columnName)} +
                                QList<Formula>(exercise.classes.size(), bellFigures(blank(3), blank(3)))});
        }
        blanks.rows.append({{notation::likelihoodOf(evidence, anyClass)}});
        for (const ClassWorking &working : exercise.classes) {
            blanks.rows.last().cells << (isGivenFactor(cases, evidence)
                                             ? decimalOf(working.factors[piece].value)
                                             : box);
        }
    }
    return blanks;
}

/// P(Flu | x) ∝ □ × □ = □, or the same as a sum of logarithms.
Formula scoreBlanks(const Derivation &exercise, const ClassWorking &working) {
    using namespace maths;
    const auto [relation, sign] = notation::productSigns(exercise);
    Formula product = row({notation::productLead(exercise, working), op(relation), blank(3)});
    product.parts.insert(product.parts.end(), exercise.evidence.size(), row({op(sign), blank(3)}));
    return row({product, op("="), blank(6)});
}

Blocks exerciseTasks(const DrawnCases &cases, const Derivation &exercise) {
    using namespace maths;
    Formulas scores;
    Formulas posteriors{.sideBySide = true};
    for (const ClassWorking &working : exercise.classes) {
        scores.lines << scoreBlanks(exercise, working);
        posteriors.lines << row({notation::posteriorOf(working), op("="), blank(6)});
    }
    return {
        numberedTask(1, Tr::tr("Estimate"),
                     exercise.hasDensities
                         ? Tr::tr("Write each share as a fraction, and each density to three digits.")
                     : exercise.basis == Basis::Probabilities
                         ? Tr::tr("Copy out the numbers that the case needs.")
                     : exercise.priorRule ? Tr::tr("Write each prior and likelihood as a fraction.")
                                          : Tr::tr("Write each likelihood as a fraction.")),
        estimateBlanks(cases, exercise),
        exercise.inLogarithms
            ? numberedTask(2, Tr::tr("Add the logarithms"),
                           Tr::tr("Write the natural logarithm of each factor, and add them up."))
            : numberedTask(2, Tr::tr("Multiply"), Tr::tr("Work out the score of each class.")),
        scores,
        Room{3},
        numberedTask(
            3, Tr::tr("Normalise"),
            exercise.inLogarithms
                ? Tr::tr(
                      "Take the highest sum away from each, apply exp, and scale the results to add up to 1.")
                : Tr::tr("Turn the scores into probabilities that add up to 1.")),
        posteriors,
        Room{2},
        numberedTask(4, Tr::tr("Decide"), Tr::tr("Which class does naive Bayes predict?")),
        Formulas{{row({name(exercise.classColumnName), op("="), blank(10)})}}};
}

/// Nothing without losses.
Blocks riskTask(const Derivation &exercise) {
    const QList<Risk> risks = risksOf(exercise);
    if (risks.isEmpty()) {
        return {};
    }
    Formulas blanks{.sideBySide = true};
    for (const Blank &each : riskStep(exercise, risks).blanks) {
        blanks.lines << maths::row({each.quantity, maths::op("="), blank(6)});
    }
    return {numberedTask(5, Tr::tr("Choose by least risk"),
                         Tr::tr("The table has the loss of each choice under each class. Work out the "
                                "expected loss R of each choice.")),
            lossTable(exercise, risks), blanks};
}

QList<Formula> summaryOf(const DrawnCases &cases, const Derivation &exercise) {
    QList<Formula> cells;
    for (const int column : cases.attributes) {
        cells << textCell(exercise.given.value(cases.table.column(column).name));
    }
    const ClassWorking &winner = *ranked(exercise).first();
    return cells << classCell(winner.label) << textCell(plainText(percentOf(winner.posterior.value_or(0))));
}

/// These are the same on every sheet, so the key has them once.
Blocks bellAnswers(const Derivation &exercise) {
    Tabular bells{.headings = {textCell(Tr::tr("Attribute"))}, .centred = true};
    for (const ClassWorking &working : exercise.classes) {
        bells.headings << classCell(working.label);
    }
    for (qsizetype piece = 0; piece < exercise.evidence.size(); ++piece) {
        TabularRow row{{textCell(exercise.evidence[piece].columnName)}};
        for (const ClassWorking &working : exercise.classes) {
            if (const std::optional<Bell> bell = working.factors[piece].bell) {
                row.cells << bellFigures(notation::meanOf(*bell), notation::deviationOf(*bell));
            }
        }
        if (row.cells.size() > 1) {
            bells.rows << row;
        }
    }
    return bells.rows.isEmpty() ? Blocks() : Blocks{bells};
}

Blocks workedAnswer(const Derivation &exercise) {
    using namespace maths;
    Formulas products{stepLines(exercise, {StepKind::Product})};
    products.lines.prepend(row({symbol("x"), row(notation::theCase(exercise))}));
    Formulas results{.sideBySide = true};
    for (const ClassWorking &working : exercise.classes) {
        results.lines << row(
            {notation::posteriorOf(working),
             percentResultOf(working.posterior.value_or(0), posteriorsOf(exercise.classes))});
    }
    results.lines << row(
        {name(exercise.classColumnName), op("="), notation::classOf(*ranked(exercise).first())});
    const QList<Risk> risks = risksOf(exercise);
    return Blocks{products, results} +
           (risks.isEmpty() ? Blocks() : boardBlocks(riskStep(exercise, risks).board));
}

} // namespace

Worksheets naiveBayesWorksheets(const LessonContent &content, const WorksheetOrder &order) {
    const DrawnCases cases = drawCases(content, order);
    Worksheets sheets{.seed = order.seed, .notices = cases.notices};
    for (const Derivation &exercise : cases.derivations) {
        sheets.exercises.append(
            {exerciseData(cases, exercise) + exerciseTasks(cases, exercise) + riskTask(exercise),
             workedAnswer(exercise), summaryOf(cases, exercise), exercise.given,
             scoresJson(exercise.classes, !exercise.hasDensities)});
    }
    for (const int column : cases.attributes) {
        sheets.summaryHeadings << textCell(cases.table.column(column).name);
    }
    sheets.summaryHeadings << textCell(Tr::tr("Prediction")) << textCell(Tr::tr("Posterior"));

    Sentence about{{Tr::tr("Each product lists the prior and then the likelihoods in the order of the sheet, "
                           "so it also answers question 1.")}};
    append(about, estimateRules(cases.derivations.first()));
    sheets.commonAnswer << Paragraph{about} << bellAnswers(cases.derivations.first());
    return sheets;
}

} // namespace bayesboard::handout
