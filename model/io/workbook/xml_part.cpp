#include "model/io/workbook/xml_part.h"

#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/cells.h"
#include "model/io/common/read_errors.h"
#include "model/io/workbook/workbook.h"
#include <zip.h>

namespace bayesboard {
namespace {

/// Large enough that parsing one repays a thread.
constexpr qsizetype xmlPieceBytes = 1 << 20;

} // namespace

XmlPart::XmlPart(Package &package, const QString &name)
    : m_package(package), m_name(name),
      m_file(zip_fopen(package.m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose) {
    if (!m_file) {
        fail(zip_strerror(package.m_archive.get()));
    }
    zip_stat_t entry;
    zip_stat(package.m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry);
    m_bytesLeft = static_cast<qint64>(entry.size);
}

void XmlPart::fail(const QString &reason) const {
    throw damagedWorkbookError(shortened(m_name) + ": " + reason);
}

QByteArray XmlPart::unzipPiece() {
    QByteArray bytes(xmlPieceBytes, Qt::Uninitialized);
    const qint64 count = zip_fread(m_file.get(), bytes.data(), bytes.size());
    if (count < 0) {
        fail(zip_file_strerror(m_file.get()));
    }
    // The limit was checked against the stated sizes, which a zip bomb may understate.
    m_bytesLeft -= count;
    if (m_bytesLeft < 0) {
        fail(Tr::tr("it unzips to more than it states"));
    }
    bytes.truncate(count);
    return bytes;
}

void XmlPart::parseAhead(const QByteArray &piece, XmlTokens used) {
    m_package.countUnzipped(piece.size());
    m_coming = std::async(piece.size() == xmlPieceBytes ? std::launch::async | std::launch::deferred
                                                        : std::launch::deferred,
                          &XmlTokenizer::parse, &m_tokenizer, piece, std::move(used));
}

void XmlPart::nextPiece() {
    constexpr int mostPiecesWithoutElement = 16;
    if (m_piece.problem) {
        fail(m_piece.problem);
    }
    if (++m_piecesWithoutElement > mostPiecesWithoutElement) {
        throw InputError(cellLimitMessage());
    }
    if (!m_coming.valid()) {
        parseAhead(unzipPiece(), {});
    }
    const QByteArray piece = unzipPiece(); // while the other core is still busy
    parseAhead(piece, std::exchange(m_piece, m_coming.get()));
    m_next = 0;
}

bool XmlPart::repeatsMoreThan(QByteArrayView bytes, qint64 most) {
    const qint64 size = m_bytesLeft;
    if (size <= most * bytes.size()) {
        return false;
    }
    qint64 found = 0;
    QByteArray text;
    // It goes on while the rate so far would bring at least half of `most`.
    while (found <= most && 2 * found * size >= most * (size - m_bytesLeft)) {
        const QByteArray piece = unzipPiece();
        if (piece.isEmpty()) {
            break;
        }
        text = text.right(bytes.size() - 1) + piece;
        found += text.count(bytes);
        m_package.countUnzipped(0); // lets the user cancel
    }
    return found > most;
}

XmlTokens::Kind XmlPart::nextToken() {
    constexpr int deepestElement = 100;
    while (m_next == m_piece.tokens.size()) {
        nextPiece();
    }
    const XmlTokens::Kind kind = m_piece.tokens[m_next++].kind;
    if (kind == XmlTokens::Kind::Start) {
        m_piecesWithoutElement = 0;
        ++m_depth;
    } else if (kind == XmlTokens::Kind::End && --m_depth == 0) {
        // The checksum is only tested once the last byte has been read.
        for (QByteArray rest = unzipPiece(); !rest.isEmpty(); rest = unzipPiece()) {
            m_package.countUnzipped(rest.size());
        }
        m_ended = true;
    }
    if (kind == XmlTokens::Kind::DocumentType || m_depth > deepestElement) {
        fail(Tr::tr("it holds XML that no spreadsheet writes"));
    }
    return kind;
}

bool XmlPart::nextElement() {
    while (!m_ended) {
        if (nextToken() == XmlTokens::Kind::Start) {
            return true;
        }
    }
    return false;
}

bool XmlPart::nextChild() {
    for (const int depth = m_depth; m_depth >= depth;) {
        if (nextToken() == XmlTokens::Kind::Start) {
            return true;
        }
    }
    return false;
}

QString XmlPart::text(const std::function<QString()> &textOfElement) {
    return QString::fromStdString(bytes(textOfElement));
}

std::string XmlPart::bytes(const std::function<QString()> &textOfElement) {
    std::string collected;
    for (const int depth = m_depth; m_depth >= depth;) {
        if (const XmlTokens::Kind kind = nextToken(); kind == XmlTokens::Kind::Text) {
            collected += m_piece[token().text];
        } else if (kind == XmlTokens::Kind::Start && textOfElement) {
            collected += textOfElement().toStdString();
        }
        if (collected.size() > size_t{8} * limits::cellCharacters) {
            throw InputError(cellLimitMessage());
        }
    }
    return collected;
}

void XmlPart::skip() {
    for (const int depth = m_depth; m_depth >= depth;) {
        nextToken();
    }
}

std::span<const XmlTokens::Attribute> XmlPart::attributes() const {
    return std::span(m_piece.attributes).subspan(token().attributes.start, token().attributes.length);
}

bool XmlPart::hasAttribute(std::string_view name, std::string_view value) const {
    return std::ranges::any_of(attributes(), [&](const XmlTokens::Attribute &each) {
        return m_piece[each.name] == name && m_piece[each.value] == value;
    });
}

std::string_view XmlPart::attributeBytes(std::string_view name) const {
    for (const XmlTokens::Attribute &each : attributes()) {
        if (m_piece[each.name] == name) {
            return m_piece[each.value];
        }
    }
    return {};
}

QString XmlPart::attribute(std::string_view name) const {
    return fromUtf8(attributeBytes(name));
}

} // namespace bayesboard
