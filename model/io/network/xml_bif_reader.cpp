#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/network/network_file.h"
#include "model/io/network/xml_cursor.h"

#include <QRegularExpression>

namespace bayesboard {

namespace {

class XmlBifReader {
public:
    explicit XmlBifReader(const QString &text) : m_xml(text) {}

    LessonContent read() {
        bool hasNetwork = false;
        const auto readNetwork = [&] {
            if (!m_xml.isAt(u"NETWORK")) {
                m_xml.skipCurrentElement();
            } else if (std::exchange(hasNetwork, true)) {
                throw errorAtLine(m_xml.lineNumber(),
                                  Tr::tr("A second network starts here. Put each in a file of its own."));
            } else {
                m_xml.forEachChild([this] { readPart(); });
            }
        };
        m_xml.readRoot([&] {
            // Some programs leave out the BIF element around it.
            m_xml.isAt(u"NETWORK") ? readNetwork() : m_xml.forEachChild(readNetwork);
        });
        m_content.network.own = m_draft.finish();
        return m_content;
    }

private:
    void readPart() {
        if (m_xml.isAt(u"NAME")) {
            m_content.title = titleOfNetwork(m_xml.readElementText());
        } else if (m_xml.isAt(u"VARIABLE")) {
            readVariable();
        } else if (m_xml.isAt(u"DEFINITION") || m_xml.isAt(u"PROBABILITY")) {
            readDefinition();
        } else {
            m_xml.skipCurrentElement();
        }
    }

    void readVariable() {
        const qint64 line = m_xml.lineNumber();
        if (const QString type = m_xml.attributes().value("TYPE").toString().toLower();
            type == u"decision" || type == u"utility") {
            throw errorAtLine(line,
                              Tr::tr("Decision and utility variables are no part of a Bayesian network."));
        }
        QString name;
        QStringList states;
        m_xml.forEachChild([&] {
            if (m_xml.isAt(u"NAME")) {
                name = m_xml.readElementText();
            } else if (m_xml.isAt(u"OUTCOME") || m_xml.isAt(u"VALUE")) {
                states << m_xml.readElementText();
            } else {
                m_xml.skipCurrentElement();
            }
        });
        m_draft.addVariable(name, states, line);
    }

    void readDefinition() {
        DraftTable table{m_xml.lineNumber()};
        DraftNumbers whole{table.line};
        m_xml.forEachChild([&] {
            if (m_xml.isAt(u"FOR")) {
                table.child = m_xml.readElementText();
            } else if (m_xml.isAt(u"GIVEN")) {
                table.parents << m_xml.readElementText();
            } else if (m_xml.isAt(u"TABLE")) {
                whole = m_xml.readNumbers(m_draft);
            } else {
                m_xml.skipCurrentElement();
            }
        });
        table.whole = whole;
        m_draft.addTable(table);
    }

    XmlCursor m_xml;
    NetworkDraft m_draft;
    LessonContent m_content;
};

} // namespace

bool looksLikeXmlBif(const QString &start) {
    static const QRegularExpression opening(R"(\A\s*(?=<)[\s\S]*?<(!DOCTYPE\s+)?(BIF|NETWORK)[\s>\[])",
                                            QRegularExpression::CaseInsensitiveOption);
    return opening.match(start).hasMatch();
}

LessonContent readXmlBif(const QString &text) {
    return XmlBifReader(text).read();
}

} // namespace bayesboard
