#include "ui/widgets/paper/rendering.h"

#include "model/explain/exercises/sheet_handouts.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/io/exercises/sheet_writers.h"
#include "ui/widgets/paper/printing.h"
#include "ui/widgets/theme/colours.h"

namespace bayesboard::handout {

QByteArray rendered(const Handout &document, const FileFormat &format, Paper paper) {
    const ScopedLook onPaper;
    return format.render ? format.render(document, {paper, colours().classes}).toUtf8()
                         : pdfOf(document, paper);
}

QByteArray rendered(const Worksheets &sheets, const FileFormat &format, Paper paper, bool asKey,
                    const QString &note) {
    if (format.writeSheets) {
        const ScopedLook onPaper;
        return format.writeSheets(sheets, {paper, colours().classes});
    }
    return format.suffix() == u"json"
               ? sheetsJsonOf(sheets, asKey)
               : rendered(asKey ? withNote(answerKey(sheets), note) : exerciseSheets(sheets), format, paper);
}

} // namespace bayesboard::handout
