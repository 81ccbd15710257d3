#include "model/io/formats.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/io/arff/arff_file.h"
#include "model/io/exercises/sheet_writers.h"
#include "model/io/export_losses.h"
#include "model/io/handouts/writers.h"
#include "model/io/import/column_choices.h"
#include "model/io/lesson_json/lecture_json.h"
#include "model/io/lesson_json/lesson_file.h"
#include "model/io/network/network_file.h"
#include "model/io/printed_table.h"
#include "model/io/text/csv_writer.h"
#include "model/io/text/delimited_reader.h"
#include "model/io/text/text_lines.h"
#include "model/io/workbook/workbook_reader.h"
#include "model/io/workbook/workbook_writer.h"
#include <QRegularExpression>

namespace bayesboard {

namespace {

QList<FileFormat> allFormats() {
    using enum SourceKind;
    using handout::Handout;
    using handout::PageStyle;
    const auto network = [](LessonContent (*read)(const QString &)) {
        return [=](TextLines &lines, const ReadOptions &, const Progress &) {
            return OpenedSource{read(QString::fromStdString(lines.rest()))};
        };
    };
    const auto networkAs = [](QString (*textOf)(const WrittenNetwork &)) {
        return [=](const LessonContent &content, const QString &, QIODevice &device) {
            return writeNetwork(content, textOf, device);
        };
    };
    const auto cells = [](void (*write)(const Table &, QIODevice &)) {
        return [=](const LessonContent &content, const QString &, QIODevice &device) {
            const Table table = content.table.isGiven() ? printedTable(content.table, content.settings.priors)
                                                        : content.table;
            write(table, device);
            return cellsOnlyLosses(table);
        };
    };
    return {
        {.name = Tr::tr("Lessons"),
         .suffixes = {"bayes"},
         .kind = Lesson,
         .recognise =
             [](const QString &start) {
                 return start.contains(QRegularExpression(R"(\A\s*\{\s*"[^"\n]*"\s*:)"));
             },
         .readText =
             [](TextLines &lines, const ReadOptions &options, const Progress &progress) {
                 OpenedSource opened = OpenedSource::of(readLecture(lines.rest(), progress));
                 takeScene(opened, options);
                 applyColumnChoices(opened, options);
                 return opened;
             },
         .write =
             [](const LessonContent &content, const QString &, QIODevice &device) {
                 writeLesson(content, device);
                 return Notices();
             }},
        {.name = "XMLBIF",
         .suffixes = {"xmlbif", "bifxml"},
         .kind = Network,
         .recognise = looksLikeXmlBif,
         .readText = network(readXmlBif)},
        {.name = "BIF",
         .suffixes = {"bif"},
         .kind = Network,
         .recognise = looksLikeBif,
         .readText = network(readBif),
         .write = networkAs(bifText)},
        // Apart from its reader, since a file that ends in .xml may be anything.
        {.name = "XMLBIF", .suffixes = {"xml"}, .kind = Network, .write = networkAs(xmlBifText)},
        {.name = "Hugin",
         .suffixes = {"net"},
         .kind = Network,
         .recognise = looksLikeHugin,
         .readText = network(readHugin),
         .write = networkAs(huginText)},
        {.name = "GeNIe",
         .suffixes = {"xdsl"},
         .kind = Network,
         .recognise = looksLikeGenie,
         .readText = network(readGenie)},
        {.name = "ARFF",
         .suffixes = {"arff"},
         .kind = DeclaredTable,
         .recognise = looksLikeArff,
         .measure = [](TextLines &lines, const ReadOptions &) { measureArff(lines); },
         .readText = readArff,
         .write =
             [](const LessonContent &content, const QString &title, QIODevice &device) {
                 if (content.table.isGiven() || content.table.holdsProbabilities()) {
                     throw InputError(Tr::tr(
                         "ARFF holds rows, and this lesson has none. Write it as .csv, .xlsx or .bayes."));
                 }
                 return writeArff(content.table, title, device);
             }},
        // Any text that is none of those above. The later suffixes are there for the Open dialog.
        {.name = "CSV",
         .suffixes = {"csv", "tsv", "tab", "txt", "data", "dat", "md", "xml"},
         .kind = Delimited,
         .measure = measureDelimited,
         .readText = readDelimited,
         .write = cells(writeCsv)},
        {.name = Tr::tr("Excel Workbook"),
         .suffixes = {"xlsx", "ods"},
         .kind = Workbook,
         .signatures = {"PK\3\4", "PK\5\6"},
         .readFile = readZippedWorkbook,
         .write = cells(writeWorkbook)},
        {.name = "Excel 97",
         .suffixes = {"xls"},
         .kind = Workbook,
         .signatures = {"\xD0\xCF\x11\xE0"},
         .readFile = readXls},

        {.name = "Text",
         .suffixes = {"txt"},
         .isOutput = true,
         .render = [](const Handout &pages, const PageStyle &) { return handout::textOf(pages); }},
        {.name = "JSON", .suffixes = {"json"}, .isOutput = true},
        {.name = "PDF", .suffixes = {"pdf"}, .isOutput = true},
        {.name = "HTML", .suffixes = {"html", "htm"}, .isOutput = true, .render = handout::htmlOf},
        {.name = "LaTeX", .suffixes = {"tex"}, .isOutput = true, .render = handout::latexOf},
        {.name = "Markdown",
         .suffixes = {"md", "markdown"},
         .isOutput = true,
         .render = [](const Handout &pages, const PageStyle &) { return handout::markdownOf(pages); }},
        {.name = "Practice", .suffixes = {"html"}, .writeSheets = practicePageOf},
        {.name = "Moodle", .suffixes = {"xml"}, .writeSheets = moodleQuizOf},
        {.name = "XLSX", .suffixes = {"xlsx"}, .writeSheets = keyWorkbookOf}};
}

std::optional<FileFormat> firstFormat(const FormatTest &isWanted) {
    const QList<FileFormat> formats = fileFormats(isWanted);
    return formats.isEmpty() ? std::nullopt : std::optional(formats.first());
}

} // namespace

QList<FileFormat> fileFormats(const FormatTest &isWanted) {
    QList<FileFormat> formats = allFormats();
    formats.removeIf(std::not_fn(isWanted));
    return formats;
}

std::optional<FileFormat> outputFormat(const QString &word) {
    return firstFormat([&](const FileFormat &format) {
        return format.isOutput &&
               (format.suffixes + QStringList{format.name}).contains(word, Qt::CaseInsensitive);
    });
}

std::optional<FileFormat> sheetFormat(const QString &word) {
    return firstFormat([&](const FileFormat &format) {
        return (format.isOutput || format.writeSheets) &&
               (format.suffixes + QStringList{format.name}).contains(word, Qt::CaseInsensitive);
    });
}

std::optional<FileFormat> writtenFormat(const QString &suffix) {
    return firstFormat(
        [&](const FileFormat &format) { return format.isWritten() && format.suffix() == suffix.toLower(); });
}

QString writtenSuffixes() {
    QStringList suffixes;
    for (const FileFormat &format : fileFormats(&FileFormat::isWritten)) {
        suffixes << '.' + format.suffix();
    }
    return suffixes.join(", ");
}

} // namespace bayesboard
