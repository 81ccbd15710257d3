#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "model/core/tr.h"
#include "model/report/report.h"
#include "model/table/names.h"

#include <QFileInfo>

namespace bayesboard {
namespace {

bool wantsJson(const QCommandLineParser &parser) {
    if (!parser.isSet("format")) {
        const QString suffix = QFileInfo(parser.value("output")).suffix().toLower();
        if (!suffix.isEmpty() && suffix != u"json" && suffix != u"txt") {
            throw UsageError(
                Tr::tr("“.%1” does not tell the format. Add --format text or json.").arg(suffix));
        }
        return suffix == u"json";
    }
    const QString format = parser.value("format").toLower();
    if (format != u"text" && format != u"json") {
        throw UsageError(Tr::tr("“%1” is not a format. Use text or json.").arg(format));
    }
    return format == u"json";
}

int classify(const QCommandLineParser &parser) {
    const bool json = wantsJson(parser);
    const Origin origin = originOf(parser);
    const OpenedSource source = openLesson(parser, origin);
    const LessonContent &content = source.content;
    const Derivation derivation =
        derive(content.table, count(content.table), content.newCase, content.settings);
    if (derivation.outcome == Outcome::NoRows) {
        throw InputError(Tr::tr("%1: There are no rows to count. A row needs a value under “%2”.")
                             .arg(origin.source, shortened(content.table.classColumn().name)));
    }
    const Notices notices = source.notices + derivation.notices;
    printNotices(notices);
    writeResult(json ? jsonReport(derivation, notices) : textReport(derivation).toUtf8(),
                parser.value("output"));
    return 0;
}

} // namespace

Command classifyCommand() {
    return {"classify",
            Tr::tr("Prints the working for one case."),
            {{"format", Tr::tr("text or json."), "FORMAT"},
             {"output", Tr::tr("Write to this file instead of standard output."), "FILE"}},
            classify};
}

} // namespace bayesboard
