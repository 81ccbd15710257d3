#include "model/evaluation/measures_quiz.h"

#include "model/core/tr.h"
#include "model/evaluation/results.h"

namespace bayesboard {

MeasuresQuiz::MeasuresQuiz(const Evaluation &evaluation) {
    constexpr int mostClasses = 3;
    const Confusion &matrix = evaluation.confusion;
    const auto [right, rows] = matrix.accuracy();
    m_questions.append(
        {say(Tr::tr("Accuracy")),
         say(Tr::tr("Add up the diagonal, where the prediction is right, and divide by all the rows.")),
         matrix.accuracy(),
         {{{right, rows - matrix.undecided()},
           say(Tr::tr("The undecided rows were tested too, so they belong in the denominator."))},
          {{rows - right, rows}, say(Tr::tr("That is the error rate. Count the rows that are right."))}}});
    for (int place = 0; place < std::min(matrix.classCount(), mostClasses); ++place) {
        askAboutClass(matrix, place, results::classSpan(evaluation.classes[place]));
    }
    m_questions.removeIf([](const Asked &asked) { return asked.answer.of == 0; });
}

void MeasuresQuiz::askAboutClass(const Confusion &matrix, int place, const Sentence &name) {
    const int right = matrix.at(place, place);
    const std::pair overAll{Ratio{right, matrix.accuracy().of},
                            say(Tr::tr("That divides by all the rows, instead of one total of %1."), {name})};
    m_questions.append(
        {say(Tr::tr("Precision of %1"), {name}),
         say(Tr::tr("Of the rows that were predicted %1 (its column), what share really are %1?"), {name}),
         matrix.precision(place),
         {{matrix.recall(place), say(Tr::tr("That is the recall. Precision divides by the column’s total."))},
          overAll}});
    m_questions.append(
        {say(Tr::tr("Recall of %1"), {name}),
         say(Tr::tr("Of the rows that really are %1 (its row), what share were predicted %1?"), {name}),
         matrix.recall(place),
         {{matrix.precision(place), say(Tr::tr("That is the precision. Recall divides by the row’s total."))},
          {{right, matrix.actual(place) - matrix.at(place, matrix.classCount())},
           say(Tr::tr("The undecided rows were tested too, so they belong in the denominator."))},
          overAll}});
    m_questions.append(
        {say(Tr::tr("F1 of %1"), {name}),
         say(Tr::tr("F1 is 2 × precision × recall / (precision + recall). That is twice the right rows, over "
                    "the column’s total plus the row’s total.")),
         matrix.f1(place),
         {{{right, matrix.f1(place).of}, say(Tr::tr("That is half of it. Remember the factor 2."))}}});
}

Sentence MeasuresQuiz::prompt() const {
    if (isFinished()) {
        return say(Tr::tr("Finished: %1 of %2 right at the first try, without a hint.")
                       .arg(QString::number(m_unaided), QString::number(questionCount())));
    }
    //: %1 is a measure, such as "Recall of Flu"
    return say(Tr::tr("Work out from the matrix: %1"), {m_questions[m_done].name});
}

QList<Sentence> MeasuresQuiz::solved() const {
    QList<Sentence> lines;
    for (const Asked &asked : m_questions.first(m_done)) {
        lines << asked.name + Sentence{{" = " + plainText(results::ratioFormula(asked.answer))}};
    }
    return lines;
}

void MeasuresQuiz::answer(const QString &typed) {
    using enum Marking::Result;
    if (isFinished()) {
        return;
    }
    const std::optional<TypedNumber> read = readTypedNumber(typed);
    if (!read || read->number.power > 0) {
        m_feedback = {Unreadable, say(Tr::tr("Type a number, such as 1/4, 0.25 or 25%."))};
        return;
    }
    const auto fits = [](const TypedNumber &given, Ratio ratio) {
        const std::optional<Fraction> value = ratio.value();
        return value && matches(given, *value, 0);
    };
    const Asked &asked = m_questions.at(m_done);
    // One digit fits too much: 0.5 is 5/11 rounded.
    const bool isCoarse = read->lastPlace && read->number.coefficient < *read->lastPlace * 10;
    const TypedNumber given = isCoarse ? TypedNumber{read->number} : *read;
    if (fits(given, asked.answer)) {
        m_unaided += m_missed || m_hinted ? 0 : 1;
        m_feedback = {Right, say(Tr::tr("Right."))};
        moveOn();
        return;
    }
    const auto slip =
        std::ranges::find_if(asked.slips, [&](const auto &each) { return fits(given, each.first); });
    if (slip == asked.slips.end() && fits(*read, asked.answer)) {
        m_feedback = {Unreadable, say(Tr::tr("Close. Give at least two digits, or the fraction."))};
        return;
    }
    m_missed = true;
    m_feedback = {Wrong,
                  slip != asked.slips.end() ? slip->second
                  : read->number.coefficient > 1
                      ? say(Tr::tr("A share cannot be more than 1. For a percentage, type the % sign."))
                      : say(Tr::tr("Not right, and none of the usual slips gives that number. Try "
                                   "again, or take a hint."))};
}

void MeasuresQuiz::takeHint() {
    if (isFinished()) {
        return;
    }
    if (std::exchange(m_hinted, true)) {
        moveOn();
        m_feedback = {.remark = solved().last()};
    } else {
        m_feedback = {.remark = m_questions.at(m_done).definition};
    }
}

void MeasuresQuiz::restart() {
    m_done = m_unaided = 0;
    m_missed = m_hinted = false;
    m_feedback = {};
}

void MeasuresQuiz::moveOn() {
    ++m_done;
    m_missed = m_hinted = false;
}

} // namespace bayesboard
