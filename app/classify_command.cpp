#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "app/output_options.h"
#include "model/core/tr.h"
#include "model/handout/working_handout.h"
#include "model/report/report.h"
#include "model/table/names.h"
#include "ui/handout/rendering.h"

namespace bayesboard {
namespace {

int classify(const QCommandLineParser &parser) {
    const Output output = outputOf(parser);
    const Origin origin = originOf(parser);
    const OpenedSource source = openLesson(parser, origin);
    const LessonContent &content = source.content;
    const Counts counts = count(content.table);
    const Derivation derivation = derive(content.table, counts, content.newCase, content.settings);
    if (derivation.outcome == Outcome::NoRows) {
        throw InputError(Tr::tr("%1: There are no rows to count. A row needs a value under “%2”.")
                             .arg(origin.source, shortened(content.table.classColumn().name)));
    }
    const Notices notices = source.notices + derivation.notices;
    printNotices(notices);
    if (output.format == handout::Format::Json) {
        writeResult(jsonReport(derivation, notices), output.path);
    } else if (output.format == handout::Format::Text) {
        writeResult(textReport(derivation).toUtf8(), output.path);
    } else {
        const handout::Handout document =
            handout::workingHandout(titleOf(parser, origin, content), content, counts, derivation);
        writeResult(handout::rendered(document, output.format, output.paper), output.path);
    }
    return 0;
}

} // namespace

Command classifyCommand() {
    return {"classify", Tr::tr("Prints the working for one case."), outputOptions(), classify, writesPdf};
}

} // namespace bayesboard
