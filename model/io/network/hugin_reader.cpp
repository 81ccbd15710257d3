#include "model/io/network/bif_tokens.h"
#include "model/io/network/network_draft.h"
#include "model/io/network/network_file.h"
#include <QRegularExpression>

namespace bayesboard {

namespace {

class HuginReader {
public:
    explicit HuginReader(const QString &text) : m_tokens(text, BifTokens::Dialect::Hugin) {}

    LessonContent read() {
        LessonContent content;
        if (m_tokens.takeIf(u"class")) {
            content.title = titleOfNetwork(m_tokens.takeName());
            m_tokens.expect(u"{");
            while (!m_tokens.takeIf(u"}")) {
                readPart();
            }
        } else if (m_tokens.takeIf(u"net")) {
            const Attributes net = readAttributes();
            content.title = titleOfNetwork(textsOf(net.value("label", net.value("name"))).join(QString()));
        }
        while (m_tokens.peek().kind != BifToken::Kind::End) {
            readPart();
        }
        content.network.own = m_draft.finish();
        return content;
    }

private:
    /// Each one's value without its brackets, which only group what the order already tells.
    using Attributes = QHash<QString, QList<BifToken>>;

    static QStringList textsOf(const QList<BifToken> &value) {
        QStringList texts;
        std::ranges::transform(value, std::back_inserter(texts), &BifToken::text);
        return texts;
    }

    QList<BifToken> readValue() {
        QList<BifToken> value;
        m_tokens.expect(u"=");
        while (!m_tokens.takeIf(u";")) {
            const BifToken &next = m_tokens.peek();
            if (next.kind == BifToken::Kind::End || next.is(u"}")) {
                m_tokens.refuse("“;”");
            }
            if (BifToken token = m_tokens.take(); token.isName()) {
                value << std::move(token);
            }
        }
        return value;
    }

    Attributes readAttributes() {
        Attributes attributes;
        m_tokens.expect(u"{");
        while (!m_tokens.takeIf(u"}")) {
            const QString name = m_tokens.takeName().toLower();
            attributes[name] = readValue();
        }
        return attributes;
    }

    void readPart() {
        const qint64 line = m_tokens.peek().line;
        m_tokens.takeIf(u"discrete");
        if (m_tokens.takeIf(u"potential")) {
            readPotential(line);
        } else if (m_tokens.takeIf(u"node")) {
            const QString name = m_tokens.takeName();
            const Attributes node = readAttributes();
            m_draft.addVariable(name, textsOf(node["states"]), line);
            m_draft.setLabel(name, textsOf(node["label"]).join(QString()));
        } else if (const QString word = m_tokens.takeName();
                   QStringList{"continuous", "decision", "utility", "function", "instance", "temporal"}
                       .contains(word)) {
            m_tokens.takeIf(u"node");
            refuseNode(m_tokens.takeName(), word, line);
        } else {
            readValue(); // An attribute of the class.
        }
    }

    void readPotential(qint64 line) {
        m_tokens.expect(u"(");
        DraftTable table{.line = line, .child = m_tokens.takeName()};
        if (m_tokens.takeIf(u"|")) {
            while (m_tokens.peek().isName()) {
                table.parents << m_tokens.takeName();
            }
        }
        m_tokens.expect(u")");
        const Attributes potential = readAttributes();
        if (!potential.contains("data") && potential.contains("model_data")) {
            refuseNode(table.child, "model_data", line);
        }
        DraftNumbers whole{line};
        for (const BifToken &number : potential["data"]) {
            whole.numbers << m_draft.readNumber(number.text, number.line);
        }
        table.whole = whole;
        m_draft.addTable(table);
    }

    BifTokens m_tokens;
    NetworkDraft m_draft;
};

} // namespace

bool looksLikeHugin(const QString &start) {
    static const QRegularExpression opening(
        R"(\A(?>\s+|%.*|//.*)*+(net|(class|((discrete|continuous)\s+)?node)[ \t]+\w+)(?>\s+|%.*)*+\{)");
    return opening.match(start).hasMatch();
}

LessonContent readHugin(const QString &text) {
    return HuginReader(text).read();
}

} // namespace bayesboard
