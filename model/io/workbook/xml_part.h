#pragma once

#include "model/io/workbook/package.h"
#include "model/io/workbook/xml_tokens.h"
#include <future>
#include <span>

struct zip_file;

namespace bayesboard {

/// One XML file of a package, parsed as it is unzipped. Another core parses one piece ahead.
class XmlPart {
public:
    XmlPart(Package &package, const QString &name);

    /// Moves to the next element, at any depth; false at the end.
    bool nextElement();
    /// Moves to the next element within the current one; false once that ends. Each child is then consumed
    /// in turn, with text(), skip() or a loop of its own.
    bool nextChild();
    /// `textOfElement` is asked at the start of each element within.
    QString text(const std::function<QString()> &textOfElement = {});
    /// The same in UTF-8.
    std::string bytes(const std::function<QString()> &textOfElement = {});
    void skip();

    // At the start of an element. Names are without their prefixes.
    bool is(std::string_view element) const { return m_piece[token().text] == element; }
    /// Valid until the next move.
    std::string_view attributeBytes(std::string_view name) const;
    QString attribute(std::string_view name) const;
    bool hasAttribute(std::string_view name, std::string_view value) const;
    bool isTrue(std::string_view name) const { return hasAttribute(name, "1") || hasAttribute(name, "true"); }

    /// Whether these bytes surely occur more than `most` times. Many times faster than parsing, and gives up
    /// as soon as it looks unlikely. Nothing can be read afterwards.
    bool repeatsMoreThan(QByteArrayView bytes, qint64 most);

    [[noreturn]] void fail(const QString &reason) const;

private:
    const XmlTokens::Token &token() const { return m_piece.tokens[m_next - 1]; }
    std::span<const XmlTokens::Attribute> attributes() const;
    XmlTokens::Kind nextToken();
    /// Empty at the end.
    QByteArray unzipPiece();
    void parseAhead(const QByteArray &piece, XmlTokens used);
    void nextPiece();

    Package &m_package;
    QString m_name;
    std::unique_ptr<zip_file, int (*)(zip_file *)> m_file;
    XmlTokenizer m_tokenizer;
    XmlTokens m_piece;
    size_t m_next = 0;
    qint64 m_bytesLeft = 0;
    int m_piecesWithoutElement = 0;
    int m_depth = 0;
    bool m_ended = false;
    /// Last, so that it has finished before the tokenizer is destroyed.
    std::future<XmlTokens> m_coming;
};

} // namespace bayesboard
