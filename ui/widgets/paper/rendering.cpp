#include "ui/widgets/paper/rendering.h"

#include "ui/widgets/paper/printing.h"
#include "ui/widgets/theme/colours.h"

namespace bayesboard::handout {

QByteArray rendered(const Handout &document, const FileFormat &format, Paper paper) {
    const ScopedLook onPaper;
    return format.render ? format.render(document, {paper, colours().classes}).toUtf8()
                         : pdfOf(document, paper);
}

} // namespace bayesboard::handout
