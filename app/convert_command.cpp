#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "model/core/tr.h"
#include "model/files/save.h"

#include <QFileInfo>

namespace bayesboard {
namespace {

int convert(const QCommandLineParser &parser) {
    const QFileInfo output(parser.value("output"));
    if (!QStringList{"bayes", "csv", "arff"}.contains(output.suffix(), Qt::CaseInsensitive)) {
        throw UsageError(Tr::tr("Give --output a file that ends in .bayes, .csv or .arff."));
    }
    const Origin origin = originOf(parser);
    const OpenedSource source = openLesson(parser, origin);
    if (source.format != SourceFormat::Lesson && output.exists() && output == QFileInfo(origin.source)) {
        throw UsageError(Tr::tr("“%1” is the source itself. Write to another file.").arg(output.filePath()));
    }
    printNotices(source.notices + saveAs(source.content, output.filePath()));
    return 0;
}

} // namespace

Command convertCommand() {
    return {"convert",
            Tr::tr("Writes the source, with the options applied, as a lesson, CSV or ARFF."),
            {{"output", Tr::tr("The .bayes, .csv or .arff file to write."), "FILE"}},
            convert};
}

} // namespace bayesboard
