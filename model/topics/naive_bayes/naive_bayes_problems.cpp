#include "model/topics/naive_bayes/naive_bayes_topic.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/inference/naive_bayes/risk.h"
#include "model/topics/naive_bayes/drawn_cases.h"
#include "model/topics/naive_bayes/drawn_value.h"
#include "model/topics/naive_bayes/exercise_data.h"
#include "model/topics/naive_bayes/naive_bayes_solution.h"
#include "model/topics/naive_bayes/outline.h"
#include "model/topics/naive_bayes/question.h"
#include "model/topics/naive_bayes/risk_step.h"
#include <span>

namespace bayesboard {

namespace {

using SolutionMaker = std::function<Solution(const Lesson &)>;

/// ln score(C) in place of the score, with the same ways and mistakes.
void askForLogarithm(Blank &blank) {
    blank.quantity = maths::row({maths::function("ln"), maths::gap(), blank.quantity});
    blank.prompt = say(Tr::tr("What is %1?"), {formulaSpan(blank.quantity)});
    blank.value = std::log(blank.value);
    blank.key = [quantity = blank.quantity, plain = blank.key] {
        AnswerKey key = plain();
        const auto logarithmic = [](const Calculation &way) {
            return [=](const Numbers &numbers) { return std::log(way(numbers)); };
        };
        std::ranges::transform(key.ways, key.ways.begin(), logarithmic);
        for (Mistake &mistake : key.mistakes) {
            mistake.result = logarithmic(mistake.result);
        }
        key.mistakes.append({"base-ten",
                             say(Tr::tr("That is the logarithm to base 10. Take the natural one.")),
                             [value = key.value](const Numbers &) { return std::log10(value); }});
        key.value = std::log(key.value);
        key.isProbability = false;
        key.worked = maths::row(
            {quantity, maths::op("≈"), logarithmOf(Real::fromLog(static_cast<double>(key.value)))});
        key.solved = say(Tr::tr("The answer: %1."), {formulaSpan(key.worked)});
        key.hints = {say(Tr::tr("Write the natural logarithm of each factor, and add them up."))};
        return key;
    };
}

/// A posterior whose operands are the logarithms of the scores.
void takeFromLogarithms(Blank &blank, qsizetype classes) {
    blank.key = [classes, plain = blank.key] {
        AnswerKey key = plain();
        const auto raised = [classes](const Calculation &way) {
            return [=](Numbers numbers) {
                std::ranges::transform(numbers.first(classes), numbers.begin(),
                                       [](long double each) { return std::exp(each); });
                return way(numbers);
            };
        };
        for (Operand &score : std::span(key.operands).first(classes)) {
            score = {std::log(score.exact), std::round(100 * std::log(score.exact)) / 100, score.blank};
        }
        std::ranges::transform(key.ways, key.ways.begin(), raised);
        for (Mistake &mistake : key.mistakes) {
            mistake.result = raised(mistake.result);
        }
        return key;
    };
}

/// Leaves out what the sheet gives, and asks for logarithms if the lesson has them.
LazyStep askedStep(LazyStep step, const Derivation &derivation, bool hasRows) {
    const bool inLogarithms =
        derivation.inLogarithms && std::ranges::none_of(derivation.classes, [](const ClassWorking &each) {
            return each.value.isZero();
        });
    const auto is = [kind = step.kind](StepKind other) { return kind == kindName(other); };
    // A mean does not say which column it is of, so with numbers each column has its own heading.
    if (is(StepKind::Factor) || is(StepKind::Moments)) {
        step.title = derivation.hasDensities ? shortened(step.subject.section(QChar::Null, 0, 0))
                                             : Tr::tr("Likelihoods");
    }
    step.make = [=, make = step.make, classes = derivation.classes.size()] {
        Step made = make();
        for (Blank &blank : made.blanks) {
            blank.isGiven |= is(StepKind::Moments) && !hasRows;
            if (inLogarithms && is(StepKind::Product)) {
                askForLogarithm(blank);
            } else if (inLogarithms && is(StepKind::Normalise)) {
                takeFromLogarithms(blank, classes);
            }
        }
        return made;
    };
    return step;
}

/// The data, and what no table tells: priors set by hand, the factor of the absent words, and the losses.
handout::Blocks problemBlocks(const handout::DrawnCases &cases, const Derivation &derivation) {
    handout::Formulas given{.sideBySide = true};
    for (const StepPlace place : outlineOf(derivation)) {
        for (const Question &question : questionsAt(derivation, place)) {
            const ClassWorking &working = derivation.classes[question.classPlace];
            if (question.kind == StepKind::Prior && !derivation.priorRule) {
                given.lines << answerLine(derivation, question);
            } else if (question.kind == StepKind::Factor &&
                       derivation.evidence[question.evidence].kind == Evidence::Kind::AbsentWords) {
                given.lines << maths::row({quantityOf(derivation, question), maths::op("≈"),
                                           decimalOf(working.factors[question.evidence].value, 4)});
            }
        }
    }
    handout::Blocks blocks = exerciseData(cases, derivation);
    blocks << (given.lines.isEmpty() ? handout::Blocks() : handout::Blocks{given});
    if (const QList<Risk> risks = risksOf(derivation); !risks.isEmpty()) {
        blocks << handout::Paragraph{say(Tr::tr("The table has the loss of each choice under each class. "
                                                "Work out the expected loss R of each choice."))}
               << lossTable(derivation, risks);
    }
    return blocks;
}

Problem classifierProblem(const LessonContent &content, const Counts &counts,
                          const SolutionMaker &solutionOf) {
    handout::DrawnCases cases{content.table, counts, content.table.attributes()};
    cases.attributes.removeIf(
        [&](int column) { return !content.newCase.contains(content.table.column(column).name); });
    const bool hasRows = showsRows(cases);
    const auto solve = [=] {
        Lesson lesson;
        lesson.expect({content.table, counts});
        lesson.replace(content);
        if (solutionOf) {
            return solutionOf(lesson);
        }
        Solution solution = naiveBayesSolution(lesson);
        solution.problem = [=, derivation = lesson.derivation()] { return problemBlocks(cases, derivation); };
        solution.asked = [=, steps = solution.steps, derivation = lesson.derivation()] {
            QList<LazyStep> asked;
            for (const LazyStep &step : steps) {
                asked << askedStep(step, derivation, hasRows);
            }

            return asked;
        };
        return solution;
    };
    return {.lesson = content, .solve = solve, .showsRows = hasRows && !solutionOf};
}

} // namespace

ProblemSource classifierProblems(const Lesson &lesson, Variation variation, const SolutionMaker &solutionOf) {
    LessonContent content = lesson.content();
    content.note.clear(); // it tells the answer
    const handout::DrawnCases cases = handout::workableTable(content, lesson.counts());
    ProblemSource source{.own = classifierProblem(content, cases.counts, solutionOf),
                         .notices = cases.notices};
    if (variation == Variation::Case) {
        source.list = [=](int count, int seed) {
            QList<Problem> problems;
            LessonContent each = content;
            each.caseOrder.clear();
            for (const Derivation &derivation : drawCases(cases, content.settings, count, seed).derivations) {
                each.newCase = derivation.given;
                problems << classifierProblem(each, cases.counts, solutionOf);
            }
            return problems;
        };
    }
    if (variation != Variation::Everything) {
        return source;
    }

    // The case has the attributes that the lesson's own has. Without one, the point is a product with no
    // zero.
    QList<int> attributes = cases.attributes;
    attributes.removeIf(
        [&](int column) { return !content.newCase.contains(content.table.column(column).name); });
    attributes = attributes.isEmpty() ? cases.attributes : attributes;
    NewCase ownCase;
    for (const int column : std::as_const(attributes)) {
        if (const QString &name = content.table.column(column).name; content.newCase.contains(name)) {
            ownCase[name] = content.newCase[name];
        }
    }
    content.newCase = ownCase;
    const Derivation own = derive(content.table, cases.counts, ownCase, content.settings);
    judge(source.own, own, own);
    if (own.evidence.isEmpty()) {
        source.own.point =
            QStringList(own.classes.size(), "0").join(' ') +
            (std::ranges::any_of(
                 attributes,
                 [&](int column) { return content.table.column(column).kind == ColumnKind::Text; })
                 ? " word"
                 : "");
    }
    LessonVariation lessons(content, cases.counts, attributes, variation);
    const bool isTie = own.outcome == Outcome::Tie && !own.evidence.isEmpty();
    if (isTie) {
        lessons.keepRowsWhole();
    }
    // A short table can leave out some case, if there are enough of them.
    double possible = 1;
    for (const int column : std::as_const(attributes)) {
        possible *= static_cast<double>(drawableValues(content.table, cases.counts, column));
    }
    const bool avoidsRows = !isTie && !content.table.isGiven() && !content.table.countColumn() &&
                            2 * possible > cases.counts.linesUsed && possible > 4;
    source.draw = [=](Dice &dice, int freedom) {
        const LessonContent drawn = lessons.draw(dice, freedom);
        const Counts counts = count(drawn.table);
        Problem problem = classifierProblem(drawn, counts, solutionOf);
        const Derivation derivation = derive(drawn.table, counts, drawn.newCase, drawn.settings);
        judge(problem, derivation, own);
        problem.isFit = problem.isFit && derivation.given.size() == drawn.newCase.size() &&
                        !(avoidsRows && isAmongRows(drawn.newCase, drawn.table));
        return problem;
    };
    return source;
}

} // namespace bayesboard
