#include "app/output_options.h"

#include "app/console.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "ui/widgets/paper/rendering.h"

#include "model/explain/solution/report.h"
#include <QFileInfo>
#include <QJsonDocument>

namespace bayesboard {
namespace {

QString outputFormatNames(bool ofWorksheets) {
    QStringList names;
    for (const FileFormat &format : fileFormats(
             [=](const FileFormat &each) { return each.isOutput || (ofWorksheets && each.writeSheets); })) {
        names << format.name.toLower();
    }
    return names.join(", ");
}

FileFormat formatAsked(const QCommandLineParser &parser, bool ofWorksheets) {
    const QString suffix = QFileInfo(parser.value("output")).suffix();
    if (const std::optional<FileFormat> format =
            (ofWorksheets ? sheetFormat : outputFormat)(parser.isSet("format") ? parser.value("format")
                                                        : suffix.isEmpty()     ? "txt"
                                                                               : suffix)) {
        return *format;
    }
    throw UsageError(parser.isSet("format")
                         ? Tr::tr("“%1” is not a format. Use one of %2.")
                               .arg(parser.value("format"), outputFormatNames(ofWorksheets))
                         : Tr::tr("“.%1” does not tell the format. Add --format with one of %2.")
                               .arg(suffix, outputFormatNames(ofWorksheets)));
}

handout::Paper paperAsked(const QCommandLineParser &parser) {
    const QString paper = parser.value("paper").toLower();
    if (paper != u"a4" && paper != u"letter") {
        throw UsageError(Tr::tr("“%1” is not a paper size. Use a4 or letter.").arg(parser.value("paper")));
    }
    return paper == u"a4" ? handout::Paper::A4 : handout::Paper::Letter;
}

} // namespace

QList<QCommandLineOption> outputOptions(bool ofWorksheets) {
    return {{"format",
             Tr::tr("One of %1. Else the extension of --output tells.").arg(outputFormatNames(ofWorksheets)),
             "FORMAT"},
            {"output", Tr::tr("Write to this file instead of standard output."), "FILE"},
            {"paper", Tr::tr("a4 (the default) or letter."), "SIZE", "a4"},
            {"title", Tr::tr("The heading, in place of the lesson’s title."), "TEXT"},
            {"note", Tr::tr("Include the teacher’s note, which may tell the answer.")}};
}

Output outputOf(const QCommandLineParser &parser, bool ofWorksheets) {
    const QFileInfo file(parser.value("output"));
    if (file.exists() && file == QFileInfo(parser.positionalArguments().value(0))) {
        throw UsageError(Tr::tr("“%1” is the source itself. Write to another file.").arg(file.filePath()));
    }
    return {formatAsked(parser, ofWorksheets), paperAsked(parser), parser.value("output"),
            parser.isSet("note")};
}

void Output::write(const handout::Handout &document, const LessonContent &content) const {
    writeResult(
        handout::rendered(hasNote ? handout::withNote(document, content.note) : document, format, paper),
        path);
}

void Output::write(Solution solution, const QString &title, const OpenedSource &source) const {
    printNotices(source.notices + solution.notices);
    const QString &note = source.content.note;
    if (isJson()) {
        solution.notices = source.notices + solution.notices;
        writeResult(QJsonDocument(jsonOf(solution)).toJson(), path);
    } else if (format.isTypeset() || !solution.text) {
        write(handoutOf(title, solution), source.content);
    } else {
        writeResult(((hasNote && !note.isEmpty() ? note + "\n\n" : QString()) + solution.text()).toUtf8(),
                    path);
    }
}

bool writesPdf(const QCommandLineParser &parser) {
    return formatAsked(parser, true).suffix() == u"pdf";
}

QString titleOf(const QCommandLineParser &parser, const Origin &origin, const LessonContent &content) {
    if (const QString title = parser.value("title").trimmed(); !title.isEmpty()) {
        return title;
    }
    return content.title.isEmpty() ? QFileInfo(origin.source).completeBaseName() : content.title;
}

} // namespace bayesboard
