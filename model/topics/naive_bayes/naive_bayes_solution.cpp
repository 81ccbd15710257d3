#include "model/topics/naive_bayes/naive_bayes_solution.h"

#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/solution/report.h"
#include "model/topics/naive_bayes/blanks.h"
#include "model/topics/naive_bayes/board_contents.h"
#include "model/topics/naive_bayes/moments_step.h"
#include "model/topics/naive_bayes/narration.h"
#include "model/topics/naive_bayes/notation.h"
#include "model/topics/naive_bayes/risk_step.h"
#include "model/topics/naive_bayes/working_handout.h"
#include <QJsonArray>

namespace bayesboard {

namespace {

/// What the steps read. They share it, and so outlive any edit.
struct Derived {
    LessonContent content;
    Counts counts;
    Derivation derivation;

    /// Blanks ask for the scores themselves.
    Derivation withoutLogarithms() const {
        Derivation plain = derivation;
        plain.inLogarithms = false;
        return plain;
    }
};

QJsonObject resultJson(const Derived &working) {
    const Derivation &derivation = working.derivation;
    QJsonObject result = answerJson(derivation.classes, !derivation.hasDensities, derivation.parameters);
    result["rows_used"] = derivation.rowsUsed;
    QJsonArray risks;
    for (const Risk &risk : risksOf(derivation)) {
        risks << QJsonObject{{"name", derivation.classes[risks.size()].label.text},
                             {"risk", doubleJson(risk.value)},
                             {"least", risk.isLeast}};
    }
    if (!risks.isEmpty()) {
        result["risks"] = risks;
    }
    return result;
}

Step boardStep(const std::shared_ptr<const Derived> &working, StepPlace place) {
    const Derivation &derivation = working->derivation;
    Step step{
        .sharedBoard =
            [=](bool whole) {
                return whole ? wholeBoard(working->withoutLogarithms()) : boardAt(working->derivation, place);
            },
        .printed =
            [=] {
                return handout::printedLines(working->derivation, place,
                                             stepLines(working->derivation, place));
            },
        .figures =
            [=] {
                return handout::stepFigures(working->content, working->counts, working->derivation, place);
            },
        .needsSmoothing = derivation.outcome == Outcome::AllZero &&
                          !working->content.table.holdsProbabilities() && place.kind >= StepKind::Product};
    const QList<Question> questions = questionsAt(derivation, place);
    // A long text would light every cell, and take long to.
    constexpr int mostWordsLit = 12;
    for (const Question &question : questions) {
        Blank &blank = step.blanks.emplace_back(blankOf(derivation, question));
        blank.key = [=] { return keyOf(working->withoutLogarithms(), working->counts, question); };
        if (blank.rows && questions.size() <= mostWordsLit * derivation.classes.size()) {
            step.litRows << *blank.rows;
        }
    }
    return step;
}

Step stepAt(const std::shared_ptr<const Derived> &working, StepPlace place) {
    const auto &[content, counts, derivation] = *working;
    Step step = place.kind == StepKind::Moments ? momentsStep(content.table, counts, derivation,
                                                              derivation.attributeStarts[place.attribute])
                                                : boardStep(working, place);
    step.sentence = narrate(derivation, place);
    return step;
}

QList<LazyStep> stepsAt(const std::shared_ptr<const Derived> &working, const QList<StepPlace> &places) {
    const Derivation &derivation = working->derivation;
    QList<LazyStep> steps;
    for (const StepPlace place : places) {
        const bool isOfAttribute = place.kind == StepKind::Moments || place.kind == StepKind::Factor;
        steps.append(
            {.kind = kindName(place.kind),
             .title = stepTitle(derivation, place),
             .make = [=] { return stepAt(working, place); },
             .subject = isOfAttribute ? firstPieceOf(derivation, place.attribute).subject() : QString(),
             .isPrinted = place.attribute < handout::printedAttributes,
             // Scripts count on one step for each attribute, and its sentence has these figures.
             .isInJson = place.kind != StepKind::Moments,
             .isTheory = place.kind > StepKind::Question && place.kind < StepKind::Prior});
    }
    if (const QList<Risk> risks = risksOf(derivation); !risks.isEmpty()) {
        steps.append(
            {"risk", Tr::tr("Choose by least risk"), [=] { return riskStep(working->derivation, risks); }});
    }
    return steps;
}

QList<LazyStep> presentedSteps(const std::shared_ptr<const Derived> &working) {
    const QList<StepPlace> places = presentedOutlineOf(working->derivation);
    QList<LazyStep> steps = stepsAt(working, places);
    for (qsizetype index = 1; index < places.size(); ++index) {
        const StepPlace place = places[index];
        if (place == places[index - 1]) {
            steps[index] = {"likelihoods", Tr::tr("The likelihood tables"), [] {
                                return Step{say(Tr::tr("This is all that the classifier has learnt. Any "
                                                       "other case only needs its values looked up here."))};
                            }};
        } else if (place.kind == StepKind::Prior ||
                   (place.kind == StepKind::Factor &&
                    firstPieceOf(working->derivation, place.attribute).kind != Evidence::Kind::Number)) {
            // The likelihood table beside the board says which probabilities these are.
            steps[index].make = [=] {
                Step step = stepAt(working, place);
                step.board = std::exchange(step.sharedBoard, {})(false);
                step.board.aside.clear();
                return step;
            };
        }
    }
    return steps;
}

/// Every step in full, however large the lesson.
QString workingText(const Derived &working) {
    const auto &[content, counts, derivation] = working;
    QStringList paragraphs;
    for (const StepPlace place : outlineOf(derivation)) {
        QStringList lines;
        if (place.kind == StepKind::Moments) {
            lines = plainText(momentsStep(content.table, counts, derivation,
                                          derivation.attributeStarts[place.attribute])
                                  .board)
                        .split('\n');
        }
        for (const Formula &line : stepLines(derivation, place)) {
            lines << plainText(line);
        }
        lines.prepend(plainText(narrate(derivation, place)));
        paragraphs << QString::number(paragraphs.size() + 1) + ". " + stepTitle(derivation, place) + '\n' +
                          lines.join("\n    ") + '\n';
    }
    if (const QList<Risk> risks = risksOf(derivation); !risks.isEmpty()) {
        const Step step = riskStep(derivation, risks);
        paragraphs
            << QString::number(paragraphs.size() + 1) + ". " + Tr::tr("Choose by least risk") + '\n' +
                   QString(plainText(step.sentence) + '\n' + plainText(step.board)).replace('\n', "\n    ") +
                   '\n';
    }
    return paragraphs.join('\n');
}

} // namespace

Solution naiveBayesSolution(const Lesson &lesson, Scale scoreScale) {
    const auto working =
        std::make_shared<const Derived>(Derived{lesson.content(), lesson.counts(), lesson.derivation()});
    const Derivation &derivation = working->derivation;
    Solution solution{
        .topic = Tr::tr("Naive Bayes"),
        .advice = lesson.table().isGiven() ? lesson.counts().problem : emptyTableAdvice(lesson.table()),
        .opensAtLastStep = true,
        .introduction =
            [=] {
                return handout::dataSections(working->content.table, working->counts, working->derivation);
            },
        .conclusion = [=] { return handout::comparisonSection(working->derivation, scoreScale); },
        .notices = derivation.notices,
        .result = [=] { return resultJson(*working); },
        .text = [=] { return workingText(*working); }};
    solution.steps = stepsAt(working, outlineOf(derivation));
    solution.presented = [=] { return presentedSteps(working); };
    return solution;
}

QList<Formula> stepLines(const Derivation &derivation, StepPlace place) {
    using namespace maths;
    QList<Formula> lines;
    switch (place.kind) {
    case StepKind::BayesRule:
        return {row({notation::posterior(), notation::bayesRule()})};
    case StepKind::DropEvidence:
        return {row({notation::posterior(), notation::proportional()})};
    case StepKind::Independence:
        return {row({notation::posterior(), op("∝"), row(notation::naiveProduct(derivation))})};
    case StepKind::Question:
        lines << row({symbol("x"), row(notation::theCase(derivation))});
        for (const ClassWorking &working : derivation.classes) {
            lines << notation::openQuestion(working);
        }
        break;
    case StepKind::Normalise:
        if (const std::optional<Formula> total = notation::total(derivation)) {
            lines << *total;
        }
        break;
    default:
        break;
    }
    for (const Question &question : questionsAt(derivation, place)) {
        lines << answerLine(derivation, question);
    }
    return lines;
}

} // namespace bayesboard
