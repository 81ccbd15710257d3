#pragma once

#include "model/io/network/network_draft.h"
#include <QXmlStreamReader>
#include <functional>

namespace bayesboard {

/// Walks through the elements of a network's XML.
class XmlCursor : public QXmlStreamReader {
public:
    using QXmlStreamReader::QXmlStreamReader;

    /// In any letter case.
    bool isAt(QStringView element) const { return name().compare(element, Qt::CaseInsensitive) == 0; }
    /// `readChild` must leave the cursor at the child's end. Throws an InputError for what is not valid XML.
    void forEachChild(const std::function<void()> &readChild);
    /// The same for the document's one root.
    void readRoot(const std::function<void()> &read);
    /// The element's text, split at its blanks.
    QStringList readWords();
    DraftNumbers readNumbers(NetworkDraft &draft);
};

} // namespace bayesboard
