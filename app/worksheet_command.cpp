#include "app/commands.h"
#include "app/lesson_options.h"
#include "app/output_options.h"
#include "model/base/tr.h"
#include "model/explain/exercises/sheet_handouts.h"
#include "model/io/text/text_lines.h"
#include "model/topics/lecture/sheet_questions.h"
#include "ui/widgets/paper/rendering.h"
#include <QDir>
#include <QFileInfo>

namespace bayesboard {

namespace {

/// "1-4,9" as its numbers.
QList<int> blanksIn(const QString &text, const QString &option) {
    constexpr int mostBlanks = 100'000;
    QList<int> numbers;
    for (const QString &range : text.split(',')) {
        const int first = range.section('-', 0, 0).toInt();
        const int last = range.contains('-') ? range.section('-', 1).toInt() : first;
        if (first < 1 || last < first || last > mostBlanks) {
            throw UsageError(
                Tr::tr("--%1 takes the numbers of blanks, such as 1-4,9, not “%2”.").arg(option, text));
        }
        for (int number = first; number <= last; ++number) {
            numbers << number;
        }
    }
    return numbers;
}

QList<Student> studentsIn(const QString &path, const QString &encoding) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Tr::tr("%1: %2").arg(path, file.errorString()));
    }
    return withinSource(
        {path}, [&] { return readClassList(QString::fromStdString(TextLines(file, encoding).rest())); });
}

WorksheetOrder orderOf(const QCommandLineParser &parser, const FileFormat &format) {
    constexpr int forPractice = 10;
    WorksheetOrder order{
        .seed = static_cast<int>(wholeNumberOf(parser, "seed", 0, largestSeed).value_or(1)),
        .variation = choiceOf<Variation>(parser, "vary", variationCodes()).value_or(Variation::Everything),
        .usualPoints = parser.isSet("blanks") ? 0 : 1};
    order.variants = static_cast<int>(
        wholeNumberOf(parser, "variants", 1, mostWorksheets)
            .value_or(format.name == u"Practice" && order.variation != Variation::Nothing ? forPractice : 1));
    for (const int number :
         parser.isSet("blanks") ? blanksIn(parser.value("blanks"), "blanks") : QList<int>()) {
        order.points[number] = 1;
    }
    for (const QString &text : assignmentsOf(parser, "points")) {
        const int points = text.section('=', 1).toInt();
        if (points < 1 || points > mostPoints) {
            throw UsageError(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                                 .arg("points", "1", QString::number(mostPoints), text.section('=', 1)));
        }
        for (const int number : blanksIn(text.section('=', 0, 0), "points")) {
            order.points[number] = order.points.value(number, order.usualPoints) > 0 ? points : 0;
        }
    }
    if (parser.isSet("students")) {
        order.students = studentsIn(parser.value("students"), parser.value("encoding"));
    }
    return order;
}

void checkCall(const QCommandLineParser &parser, const Output &output) {
    const bool isKey = parser.isSet("answers");

    if (output.format.writeSheets && isKey != (output.format.suffix() == u"xlsx")) {
        throw UsageError(isKey ? Tr::tr("This format has its answers inside it, so leave out --answers.")
                               : Tr::tr("A workbook holds the key, so add --answers."));
    }
    if (output.hasNote && !isKey) {
        throw UsageError(Tr::tr("The teacher’s note goes only into the key, so add --answers."));
    }
    if (parser.isSet("students") && parser.isSet("variants")) {
        throw UsageError(Tr::tr("Give either --variants or --students, not both."));
    }
    if (parser.isSet("separate") && (output.path.isEmpty() || isKey || output.format.suffix() == u"xml")) {
        throw UsageError(Tr::tr("--separate needs --output, and is for the students’ sheets."));
    }
    if (const QFileInfo list(parser.value("students")); list.exists() && list == QFileInfo(output.path)) {
        throw UsageError(Tr::tr("“%1” is the source itself. Write to another file.").arg(output.path));
    }
}

QList<SheetQuestion> questionsIn(const QCommandLineParser &parser, const OpenedSource &source) {
    if (!source.scenes.isEmpty()) {
        if (parser.isSet("page")) {
            throw UsageError(
                Tr::tr("Each scene has its own page. Choose one with --scene, or leave out --page."));
        }
        return sheetQuestionsOf(source.scenes);
    }
    const LessonContent &content = source.content;
    const bool isNetwork =
        isOnlyNetwork(content) || content.network.isFitted || hasNetworkOptions(parser, GivenAs::Exercise);
    if (parser.isSet("given") && !isNetwork && parser.value("vary").toLower() != u"nothing") {
        throw UsageError(Tr::tr("Worksheets choose their own cases, so leave out --given."));
    }
    QList<SheetQuestion> questions;
    for (const QString &page : parser.isSet("page") ? parser.values("page")
                                                    : QStringList{isNetwork               ? "network"
                                                                  : source.page.isEmpty() ? "naive-bayes"
                                                                                          : source.page}) {
        if (!pageCodes().contains(page.toLower())) {
            throw UsageError(
                Tr::tr("--%1 takes one of %2, not “%3”.").arg("page", listed(pageCodes()), page));
        }
        questions << sheetQuestionOf(content, page.toLower());
    }
    return questions;
}

int writeWorksheets(const QCommandLineParser &parser) {
    const Output output = outputOf(parser, true);
    checkCall(parser, output);
    const WorksheetOrder order = orderOf(parser, output.format);
    const Origin origin = originOf(parser);
    const OpenedSource source = openLesson(parser, origin, GivenAs::Exercise, true);
    const QString title = source.scenes.isEmpty() || parser.isSet("title") || source.lectureTitle.isEmpty()
                              ? titleOf(parser, origin, source.content)
                              : source.lectureTitle;
    Worksheets sheets =
        withinSource(origin, [&] { return drawWorksheets(title, questionsIn(parser, source), order); });
    sheets.notices = source.notices + sheets.notices;
    printNotices(sheets.notices);
    if (!parser.isSet("separate")) {
        writeResult(handout::rendered(sheets, output.format, output.paper, parser.isSet("answers"),
                                      output.hasNote ? source.content.note : QString()),
                    output.path);
        return 0;
    }
    const QFileInfo file(output.path);
    for (const Worksheet &sheet : std::exchange(sheets.sheets, {})) {
        sheets.sheets = {sheet};
        writeResult(handout::rendered(sheets, output.format, output.paper, false),
                    file.dir().filePath(file.completeBaseName() + '-' + fileEndingOf(sheet) + '.' +
                                        output.format.suffix()));
    }
    return 0;
}

} // namespace

Command worksheetCommand() {
    QList<QCommandLineOption> options{
        {"page", Tr::tr("The topic of a question: one of %1. Repeatable.").arg(pageCodes().join(", ")),
         "PAGE"},
        {"variants", Tr::tr("How many different sheets to make. The default is 1, or 10 for practice."), "N"},
        {"seed", Tr::tr("Picks the cases. The same seed gives the same sheets. The default is 1."), "N"},
        {"vary", Tr::tr("What differs between the sheets: numbers (the default), case or nothing."), "WHAT"},
        {"blanks", Tr::tr("Ask only for these blanks, such as 1-4,9."), "LIST"},
        {"points", Tr::tr("The points for some blanks, such as 5-6=2. Repeatable."), "LIST=N"},
        {"students", Tr::tr("A class list, with a student on each line. Each gets a sheet."), "FILE"},
        {"separate", Tr::tr("Write a file for each sheet.")},
        {"answers", Tr::tr("Write the answer key instead of the sheets.")}};
    std::ranges::copy_if(networkOptions(), std::back_inserter(options), [](const QCommandLineOption &option) {
        return !QStringList{"seed", "samples"}.contains(option.names().first());
    });
    return {"worksheet", Tr::tr("Makes different exercises from a lesson, or their answer key."),
            options + outputOptions(true), writeWorksheets, writesPdf};
}

} // namespace bayesboard
