#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "model/base/tr.h"
#include "model/io/save.h"

#include "model/io/formats.h"
#include <QFileInfo>

namespace bayesboard {
namespace {

int convert(const QCommandLineParser &parser) {
    const QFileInfo output(parser.value("output"));
    const std::optional<FileFormat> format = writtenFormat(output.suffix());
    if (!format) {
        throw UsageError(Tr::tr("Give --output a file that ends in one of %1.").arg(writtenSuffixes()));
    }
    Origin origin = originOf(parser);
    origin.options.needsSureClass = !format->holdsTable();
    const OpenedSource source =
        openLesson(parser, origin, GivenAs::Either, format->kind == SourceKind::Lesson);
    if ((source.kind != SourceKind::Lesson || origin.options.scene) && output.exists() &&
        output == QFileInfo(origin.source)) {
        throw UsageError(Tr::tr("“%1” is the source itself. Write to another file.").arg(output.filePath()));
    }
    printNotices(source.notices + saveLecture(source.lecture(), output.filePath()));
    return 0;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        Tr::tr(
            "Writes the source, with the options applied, as a lesson, CSV, a workbook, ARFF or a network."),
        networkOptions() << QCommandLineOption(
            "output", Tr::tr("The file to write, ending in one of %1.").arg(writtenSuffixes()), "FILE"),
        convert};
}

} // namespace bayesboard
