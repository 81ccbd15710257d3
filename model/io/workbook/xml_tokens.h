#pragma once

#include <QByteArray>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct XML_ParserStruct;

namespace bayesboard {

/// A stretch of parsed XML, in UTF-8. Names are without their prefixes, which differ between programs.
struct XmlTokens {
    enum class Kind : quint8 { Start, End, Text, DocumentType };
    struct Span {
        quint32 start = 0;
        quint32 length = 0;
    };
    struct Token {
        Kind kind = Kind::End;
        /// An element's name, or the text.
        Span text = Span();
        /// Among `attributes`.
        Span attributes = Span();
    };
    struct Attribute {
        Span name;
        Span value;
    };

    std::string bytes;
    std::vector<Token> tokens;
    std::vector<Attribute> attributes;
    /// What is wrong with the XML after these tokens, if anything.
    const char *problem = nullptr;

    std::string_view operator[](Span span) const { return {bytes.data() + span.start, span.length}; }
};

/// Expat, which is several times as fast as QXmlStreamReader.
class XmlTokenizer {
public:
    XmlTokenizer();
    Q_DISABLE_COPY_MOVE(XmlTokenizer)

    /// Takes the next piece of the file, and an empty one at its end. `used` only lends its memory.
    XmlTokens parse(const QByteArray &piece, XmlTokens used);

private:
    template <typename Add>
    static void receive(void *self, Add add);
    /// A name loses its prefix.
    XmlTokens::Span store(const char *text, bool isName);
    XmlTokens::Token &addToken(XmlTokens::Kind kind);
    void addText(std::string_view text);
    void addElement(const char *name, const char **attributes);

    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct *)> m_parser;
    XmlTokens m_parsed;
    bool m_outOfMemory = false;
};

} // namespace bayesboard
