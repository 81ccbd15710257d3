#include "model/io/workbook/xml_tokens.h"

#include <expat.h>
#include <new>
#include <utility>

namespace bayesboard {

/// Exceptions must not cross the C library.
template <typename Add>
void XmlTokenizer::receive(void *self, Add add) {
    XmlTokenizer &tokenizer = *static_cast<XmlTokenizer *>(self);
    try {
        add(tokenizer);
    } catch (const std::bad_alloc &) {
        tokenizer.m_outOfMemory = true;
        XML_StopParser(tokenizer.m_parser.get(), XML_FALSE);
    }
}

XmlTokenizer::XmlTokenizer() : m_parser(XML_ParserCreate(nullptr), XML_ParserFree) {
    using enum XmlTokens::Kind;
    if (!m_parser) {
        throw std::bad_alloc();
    }
    XML_SetUserData(m_parser.get(), this);
    XML_SetStartElementHandler(m_parser.get(), [](void *self, const char *name, const char **attributes) {
        receive(self, [&](XmlTokenizer &to) { to.addElement(name, attributes); });
    });
    XML_SetEndElementHandler(m_parser.get(), [](void *self, const char *) {
        receive(self, [](XmlTokenizer &to) { to.addToken(End); });
    });
    XML_SetCharacterDataHandler(m_parser.get(), [](void *self, const char *text, int length) {
        receive(self, [&](XmlTokenizer &to) { to.addText(std::string_view(text, length)); });
    });
    // It stops there, before any entity is declared.
    XML_SetStartDoctypeDeclHandler(m_parser.get(),
                                   [](void *self, const char *, const char *, const char *, int) {
                                       receive(self, [](XmlTokenizer &to) {
                                           to.addToken(DocumentType);
                                           XML_StopParser(to.m_parser.get(), XML_FALSE);
                                       });
                                   });
}

XmlTokens XmlTokenizer::parse(const QByteArray &piece, XmlTokens used) {
    m_parsed = std::move(used);
    m_parsed.bytes.clear();
    m_parsed.tokens.clear();
    m_parsed.attributes.clear();
    XML_Parse(m_parser.get(), piece.constData(), static_cast<int>(piece.size()), piece.isEmpty() ? 1 : 0);
    const XML_Error error = XML_GetErrorCode(m_parser.get());
    if (m_outOfMemory || error == XML_ERROR_NO_MEMORY) {
        throw std::bad_alloc();
    }
    m_parsed.problem = error == XML_ERROR_NONE ? nullptr : XML_ErrorString(error);
    return std::exchange(m_parsed, {});
}

XmlTokens::Token &XmlTokenizer::addToken(XmlTokens::Kind kind) {
    XmlTokens::Token &token = m_parsed.tokens.emplace_back();
    token.kind = kind;
    return token;
}

void XmlTokenizer::addText(std::string_view text) {
    addToken(XmlTokens::Kind::Text).text = {static_cast<quint32>(m_parsed.bytes.size()),
                                            static_cast<quint32>(text.size())};
    m_parsed.bytes += text;
}

/// Byte by byte, since most are a letter or two.
XmlTokens::Span XmlTokenizer::store(const char *text, bool isName) {
    size_t start = m_parsed.bytes.size();
    for (; *text != '\0'; ++text) {
        m_parsed.bytes += *text;
        start = isName && *text == ':' ? m_parsed.bytes.size() : start;
    }
    return {static_cast<quint32>(start), static_cast<quint32>(m_parsed.bytes.size() - start)};
}

void XmlTokenizer::addElement(const char *name, const char **attributes) {
    XmlTokens::Token &token = addToken(XmlTokens::Kind::Start);
    token.text = store(name, true);
    token.attributes.start = static_cast<quint32>(m_parsed.attributes.size());
    for (; *attributes; attributes += 2) {
        if (**attributes != 'x' || !std::string_view(*attributes).starts_with("xmlns")) {
            XmlTokens::Attribute &added = m_parsed.attributes.emplace_back();
            added.name = store(attributes[0], true);
            added.value = store(attributes[1], false);
            ++token.attributes.length;
        }
    }
}

} // namespace bayesboard
