#include "model/explain/exercises/sheet_handouts.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/handout/pieces.h"
#include <QRegularExpression>
#include <numeric>

namespace bayesboard {

namespace {

QString worksheetName(const Worksheet &sheet) {
    return Tr::tr("Worksheet %1").arg(sheet.number);
}

QString studentText(const Student &student) {
    return shortened((student.name + "  " + student.number).trimmed(), 100);
}

/// The seed is on every page, so that a sheet can be matched with its key and made again.
handout::Title seededTitle(const Worksheets &sheets, const QString &tag) {
    //: The foot of a page: the lesson's title, then "Worksheet 3" or "Answer key", then the seed
    return {shortened(sheets.title, 200), tag,
            Tr::tr("%1 · %2 · seed %3").arg(shortened(sheets.title, 40), tag, QString::number(sheets.seed))};
}

Formula numbered(const Task &task, const Formula &line) {
    using namespace maths;
    return row({upright('(' + QString::number(task.number) + ')'), gap(), gap(), line});
}

/// Neighbours whose quantities speak for themselves stand side by side under their heading.
handout::Blocks taskBlocks(const Exercise &exercise, bool showsPoints) {
    using namespace handout;
    Blocks blocks;
    std::optional<QString> heading;
    for (const Task &task : exercise.tasks) {
        const Formula points =
            showsPoints ? maths::row({maths::gap(), maths::name('[' + QString::number(task.points) + ']')})
                        : Formula();
        const bool isBare = speaksForItself(task);
        if (!isBare || heading != task.heading) {
            blocks << (blocks.isEmpty() ? Blocks() : Blocks{Room{}});
            Sentence prompt = isBare ? Sentence() : task.blank.prompt;
            if (task.key.choices.size() == 2) {
                append(prompt, {{'(' + task.key.choices[0].text + " / " + task.key.choices[1].text + ')'}});
            }
            blocks << (isBare ? Paragraph{.lead = task.heading}
                              : Paragraph{prompt, '(' + QString::number(task.number) + ')'})
                   << Formulas{.sideBySide = true};
        }
        heading = isBare ? std::optional(task.heading) : std::nullopt;
        const Formula box = maths::row({blank(task.isChoice() ? 12 : 5), points});
        std::get<Formulas>(blocks.last()).lines
            << (isBare ? numbered(task, maths::row({task.blank.quantity, maths::op("="), box})) : box);
    }
    // The room is for the last few, which have the arithmetic, and keeps them on one page.
    constexpr int withRoom = 3;
    const auto isRoom = [](const Block &block) { return std::holds_alternative<Room>(block); };
    blocks << Room{};
    while (std::ranges::count_if(blocks, isRoom) > withRoom) {
        blocks.erase(std::ranges::find_if(blocks, isRoom));
    }
    return blocks;
}

handout::Blocks sheetBlocks(const Worksheets &sheets, const Worksheet &sheet) {
    using namespace handout;
    Title title = seededTitle(sheets, worksheetName(sheet));
    const QString student = studentText(sheet.student);
    title.fields = student.isEmpty() ? QStringList{Tr::tr("Name", "of the student"), Tr::tr("Student number")}
                                     : QStringList();
    Blocks blocks{title};
    blocks << (student.isEmpty() ? Blocks() : Blocks{Paragraph{.lead = student}});
    const QList<Task> tasks = sheet.tasks();
    const bool showsPoints = std::ranges::any_of(tasks, [](const Task &task) { return task.points != 1; });
    Sentence rules = std::ranges::all_of(tasks, &Task::isChoice)
                         ? Sentence()
                         : say(Tr::tr("Give fractions, or decimals with at least three significant digits."));
    if (showsPoints) {
        append(rules, say(Tr::tr("The points are in square brackets. In all: %1."),
                          {countSpan(std::transform_reduce(tasks.begin(), tasks.end(), 0, std::plus(),
                                                           std::mem_fn(&Task::points)))}));
    }
    blocks << (rules.isEmpty() ? Blocks() : Blocks{Paragraph{.text = rules, .quiet = true}});
    for (const Exercise &exercise : sheet.exercises) {
        if (sheet.exercises.size() > 1) {
            blocks << Heading{shortened(exercise.title, 100)};
        }
        blocks << exercise.solution.problem() << taskBlocks(exercise, showsPoints);
    }
    return blocks;
}

/// The last few blanks of each sheet.
handout::Tabular answersAtAGlance(const Worksheets &sheets) {
    using namespace handout;
    const qsizetype questions = sheets.sheets.first().exercises.size();
    const bool hasStudents = !studentText(sheets.sheets.first().student).isEmpty();
    Tabular answers;
    for (const Worksheet &sheet : sheets.sheets) {
        answers.headings = {textCell(Tr::tr("Sheet", "of exercises"))};
        TabularRow row{.cells = {maths::whole(sheet.number)},
                       .startsGroup = sheet.number % 5 == 1 && sheet.number > 1};
        if (hasStudents) {
            answers.headings << textCell(Tr::tr("Student"));
            row.cells << textCell(studentText(sheet.student));
        }
        for (const Exercise &exercise : sheet.exercises) {
            for (const Task &task : exercise.tasks.last(
                     std::min(exercise.tasks.size(), std::max<qsizetype>(1, 5 / questions)))) {
                answers.headings << textCell('(' + QString::number(task.number) + ')');
                row.cells << textCell(task.isChoice()
                                          ? task.answerText()
                                          : QString::number(static_cast<double>(task.key.value), 'g', 3));
            }
        }
        answers.rows << row;
    }
    return answers;
}

handout::Blocks answerBlocksOf(const Worksheet &sheet) {
    using namespace handout;
    Blocks blocks{
        Heading{(worksheetName(sheet) + "  " + studentText(sheet.student)).trimmed(), Heading::Level::Step}};
    QString heading;
    for (const Task &task : sheet.tasks()) {
        if (task.isChoice()) {
            Sentence told = task.blank.prompt;
            append(told, say(Tr::tr("The answer: %1."), {{{shortened(task.answerText(), 200)}}}));
            blocks << Paragraph{told, '(' + QString::number(task.number) + ')'};
            continue;
        }
        if (std::exchange(heading, task.heading) != task.heading ||
            !std::holds_alternative<Formulas>(blocks.last())) {
            blocks << Formulas{.sideBySide = true};
        }
        std::get<Formulas>(blocks.last()).lines << numbered(task, task.key.worked);
    }
    return blocks;
}

} // namespace

handout::Handout exerciseSheets(const Worksheets &sheets) {
    handout::Blocks blocks;
    for (const Worksheet &sheet : sheets.sheets) {
        blocks << (blocks.isEmpty() ? handout::Blocks() : handout::Blocks{handout::PageBreak{}})
               << sheetBlocks(sheets, sheet);
    }
    return {sheets.title, blocks};
}

handout::Handout answerKey(const Worksheets &sheets) {
    using namespace handout;
    Blocks blocks{seededTitle(sheets, Tr::tr("Answer key")), Heading{Tr::tr("At a glance")},
                  answersAtAGlance(sheets), Heading{Tr::tr("Worked answers")}};
    for (const Worksheet &sheet : sheets.sheets) {
        blocks << answerBlocksOf(sheet);
    }
    return {sheets.title, blocks};
}

QString fileEndingOf(const Worksheet &sheet) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}]+)");
    const QString student = QString(sheet.student.number + ' ' + sheet.student.name)
                                .replace(unsafe, " ")
                                .simplified()
                                .left(50)
                                .trimmed()
                                .replace(' ', '-');
    return QString::number(sheet.number).rightJustified(3, '0') +
           (student.isEmpty() ? QString() : '-' + student);
}

QString pointsText(int points) {
    return Tr::tr("%Ln point(s)", nullptr, points);
}

bool speaksForItself(const Task &task) {
    return !task.isChoice() && plainText(task.blank.quantity).contains('(');
}

} // namespace bayesboard
