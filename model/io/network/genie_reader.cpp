#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/network/network_file.h"
#include "model/io/network/xml_cursor.h"
#include <QRegularExpression>

namespace bayesboard {

namespace {

class GenieReader {
public:
    explicit GenieReader(const QString &text) : m_xml(text) {}

    LessonContent read() {
        m_xml.readRoot([this] {
            m_content.title = titleOfNetwork(attribute("id"));
            m_xml.forEachChild([this] { readPart(); });
        });
        m_content.network.own = m_draft.finish();
        return m_content;
    }

private:
    QString attribute(const QString &name) const { return m_xml.attributes().value(name).toString(); }

    void readPart() {
        if (m_xml.isAt(u"nodes")) {
            m_xml.forEachChild([this] { readNode(); });
        } else if (m_xml.isAt(u"extensions")) {
            readLabels();
        } else {
            m_xml.skipCurrentElement();
        }
    }

    void readNode() {
        DraftTable table{.line = m_xml.lineNumber(), .child = attribute("id")};
        if (!m_xml.isAt(u"cpt") && !m_xml.isAt(u"deterministic")) {
            refuseNode(table.child, m_xml.name().toString(), table.line);
        }
        if (!attribute("dynamic").isEmpty()) {
            refuseNode(table.child, "dynamic", table.line);
        }
        QStringList states;
        QStringList results;
        DraftNumbers whole{table.line};
        m_xml.forEachChild([&] {
            if (m_xml.isAt(u"state")) {
                states << attribute("id");
                m_xml.skipCurrentElement();
            } else if (m_xml.isAt(u"parents")) {
                table.parents = m_xml.readWords();
            } else if (m_xml.isAt(u"probabilities")) {
                whole = m_xml.readNumbers(m_draft);
            } else if (m_xml.isAt(u"resultingstates")) {
                results = m_xml.readWords();
            } else {
                m_xml.skipCurrentElement();
            }
        });
        m_draft.addVariable(table.child, states, table.line);
        for (const QString &result : std::as_const(results)) {
            for (const QString &state : std::as_const(states)) {
                whole.numbers << m_draft.readNumber(state == result ? "1" : "0", table.line);
            }
        }
        table.whole = whole;
        m_hasTwoParents |= table.parents.size() > 1;
        m_draft.addTable(table);
    }

    /// The nodes' names may lie at any depth of submodels.
    void readLabels() {
        QString node;
        while (!m_xml.atEnd() && (m_xml.readNext() != XmlCursor::EndElement || !m_xml.isAt(u"extensions"))) {
            // Version 2.3 has the first parent changing fastest, and no file says whether a later one does.
            if (m_hasTwoParents && m_xml.isAt(u"genie") && attribute("app").startsWith(u"aGrUM")) {
                throw errorAtLine(m_xml.lineNumber(),
                                  Tr::tr("aGrUM wrote this file, and may order its tables otherwise than "
                                         "GeNIe. Save the network as BIF there."));
            }
            if (m_xml.isAt(u"node")) {
                node = attribute("id");
            } else if (m_xml.isStartElement() && m_xml.isAt(u"name")) {
                m_draft.setLabel(node, m_xml.readElementText());
            }
        }
    }

    XmlCursor m_xml;
    NetworkDraft m_draft;
    LessonContent m_content;
    bool m_hasTwoParents = false;
};

} // namespace

bool looksLikeGenie(const QString &start) {
    static const QRegularExpression opening(R"(\A(<\?xml[^>]*>|<!--[\s\S]*?-->|\s)*+<smile\b)");
    return opening.match(start).hasMatch();
}

LessonContent readGenie(const QString &text) {
    return GenieReader(text).read();
}

} // namespace bayesboard
