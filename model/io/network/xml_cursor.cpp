#include "model/io/network/xml_cursor.h"

#include "model/base/tr.h"
#include "model/io/common/read_errors.h"

namespace bayesboard {

void XmlCursor::forEachChild(const std::function<void()> &readChild) {
    while (!atEnd() && readNextStartElement()) {
        readChild();
    }
    if (hasError()) {
        throw errorAtLine(lineNumber(), Tr::tr("This is not valid XML (%1).").arg(errorString()));
    }
}

void XmlCursor::readRoot(const std::function<void()> &read) {
    forEachChild([&] {
        read();
        while (!atEnd()) {
            readNext();
        }
    });
}

QStringList XmlCursor::readWords() {
    return readElementText().simplified().split(' ', Qt::SkipEmptyParts);
}

DraftNumbers XmlCursor::readNumbers(NetworkDraft &draft) {
    DraftNumbers whole{lineNumber()};
    const QString text = readElementText().simplified();
    for (const QStringView number : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        whole.numbers << draft.readNumber(number.toString(), whole.line);
    }
    return whole;
}

} // namespace bayesboard
