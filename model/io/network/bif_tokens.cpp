#include "model/io/network/bif_tokens.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"

#include <QRegularExpression>

namespace bayesboard {

namespace {

/// Reads from an opening quote at `at` and leaves `at` on the closing one. Nothing if the line has none.
std::optional<QString> unquoted(const QString &text, qsizetype &at) {
    QString name;
    for (++at; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] == '"') {
            return name;
        }
        const qsizetype escape =
            text[at] == '\\' && at + 1 < text.size() ? QStringView(u"\\\"nr").indexOf(text[at + 1]) : -1;
        name += escape < 0 ? text[at] : QStringView(u"\\\"\n\r").at(escape);
        at += escape < 0 ? 0 : 1;
    }
    return std::nullopt;
}

/// Whether no other ")" follows before the list's line or statement ends.
bool endsList(QStringView rest) {
    const auto next =
        std::ranges::find_if(rest, [](QChar letter) { return QStringView(u");{\n").contains(letter); });
    return next == rest.end() || *next != ')';
}

enum class NameSplit { Commas, OuterCommas, CommasAndSpaces };

QStringList splitNames(const QString &list, NameSplit split) {
    QStringList names;
    QString name;
    const auto endName = [&] {
        if (const QString whole = std::exchange(name, {}).simplified(); !whole.isEmpty()) {
            names << whole;
        }
    };
    int depth = 0;
    for (qsizetype at = 0; at < list.size(); ++at) {
        const QChar letter = list[at];
        depth += letter == '(' || letter == '[' ? 1 : letter == ')' || letter == ']' ? -1 : 0;
        if (letter == '"') {
            endName();
            names << unquoted(list, at).value_or(QString());
        } else if (letter == ',' ? split != NameSplit::OuterCommas || depth <= 0
                                 : split == NameSplit::CommasAndSpaces && letter.isSpace()) {
            endName();
        } else {
            name += letter;
        }
    }
    endName();
    return names;
}

} // namespace

BifTokens::BifTokens(QString text, Dialect dialect) : m_text(std::move(text)), m_dialect(dialect) {
    advance();
}

BifToken BifTokens::take() {
    BifToken token = m_next;
    advance();
    return token;
}

bool BifTokens::takeIf(QStringView word) {
    const bool found = m_next.is(word);
    if (found) {
        advance();
    }
    return found;
}

void BifTokens::expect(QStringView word) {
    if (!takeIf(word)) {
        refuse(u'“' + word.toString() + u'”');
    }
}

QString BifTokens::takeName() {
    if (!m_next.isName()) {
        refuse(Tr::tr("a name"));
    }
    return take().text;
}

void BifTokens::refuse(const QString &expected) const {
    throw errorAtLine(
        m_next.line, m_next.kind == BifToken::Kind::End
                         ? Tr::tr("The file ends where %1 should come.").arg(expected)
                         : Tr::tr("“%1” stands where %2 should come.").arg(shortened(m_next.text), expected));
}

QString BifTokens::takeProperty(bool amongRows) {
    // It runs over lines, but a lost semicolon or a stray quote must not swallow what comes next.
    static const QRegularExpression quoted(R"(\G[^";\n]*+\s*+"[^"]*+"\s*+(?=;))");
    static const QRegularExpression statement(
        R"(\G\n[ \t]*+(\}|(\()|(type|property|table|default|variable|probability)\b))",
        QRegularExpression::CaseInsensitiveOption);
    const auto matchAt = [&](const QRegularExpression &pattern, qsizetype at) {
        return pattern.match(m_text, at, QRegularExpression::NormalMatch,
                             QRegularExpression::DontCheckSubjectStringMatchOption);
    };
    const qsizetype begin = m_position;
    qsizetype end = begin + matchAt(quoted, begin).capturedLength();
    for (bool inQuotes = false; end < m_text.size() && (inQuotes || m_text[end] != ';'); ++end) {
        if (m_text[end] == '\n') {
            if (const QRegularExpressionMatch next = matchAt(statement, end);
                next.hasMatch() && (amongRows || next.capturedLength(2) == 0)) {
                break;
            }
        }
        inQuotes = m_text[end] != '\n' && inQuotes != (m_text[end] == '"');
    }
    moveTo(end);
    advance();
    takeIf(u";");
    return m_text.sliced(begin, end - begin);
}

QString BifTokens::takeTextBefore(QChar closer) {
    m_position = m_nextStart;
    m_line = m_next.line;
    QString text;
    while (m_position < m_text.size()) {
        const QStringView rest = QStringView(m_text).sliced(m_position);
        if (QStringView(u"{};").contains(rest.front()) ||
            (rest.front() == closer && endsList(rest.sliced(1)))) {
            break;
        }
        const qsizetype begin = m_position;
        if (startsComment(rest)) {
            skipComment();
            text += ' ';
            continue;
        }
        // Up to the next character that could end the text, or begin a quote or a comment.
        const auto plain = std::find_if(rest.begin() + 1, rest.end(), [](QChar letter) {
            return letter == '{' || letter == '}' || letter == ';' || letter == ')' || letter == '"' ||
                   letter == '/' || letter == '%';
        });
        rest.front() == '"' ? void(readQuoted()) : moveTo(m_position + (plain - rest.begin()));
        text += QStringView(m_text).sliced(begin, m_position - begin);
    }
    advance();
    expect(QString(closer));
    return text;
}

void BifTokens::skipPast(QChar sign) {
    const qsizetype place = m_text.indexOf(sign, m_nextStart);
    moveTo(place < 0 ? m_text.size() : std::max(m_position, place + 1));
    advance();
}

bool BifTokens::isSign(QChar letter) const {
    return QStringView(u"{}()[];|").contains(letter) || (m_dialect == Dialect::Hugin && letter == '=');
}

bool BifTokens::startsComment(QStringView rest) const {
    return rest.startsWith(u"//") || rest.startsWith(u"/*") ||
           (m_dialect == Dialect::Hugin && rest.startsWith('%'));
}

void BifTokens::advance() {
    using enum BifToken::Kind;
    skipBlanks();
    const qint64 line = m_line;
    m_nextStart = m_position;
    const QStringView rest = QStringView(m_text).sliced(m_position);
    if (rest.isEmpty()) {
        m_next = {End, {}, m_next.line};
    } else if (rest.front() == '"') {
        m_next = {Quoted, readQuoted(), line};
    } else if (isSign(rest.front())) {
        m_next = {Sign, m_text[m_position++], line};
    } else {
        const auto endsWord = [&](qsizetype at) {
            const QStringView here = rest.sliced(at);
            return here.isEmpty() || here.front().isSpace() || isSign(here.front()) || here.front() == ',' ||
                   here.front() == '"' || startsComment(here);
        };
        qsizetype length = rest.startsWith(u">=") || rest.startsWith(u"<=") ? 2 : 1;
        while (!endsWord(length)) {
            ++length;
        }
        m_next = {Word, rest.first(length).toString(), line};
        m_position += length;
    }
}

void BifTokens::skipBlanks() {
    while (m_position < m_text.size()) {
        const QStringView rest = QStringView(m_text).sliced(m_position);
        if (rest.front().isSpace() || rest.front() == ',') {
            moveTo(m_position + 1);
        } else if (startsComment(rest)) {
            skipComment();
        } else {
            return;
        }
    }
}

void BifTokens::skipComment() {
    if (!QStringView(m_text).sliced(m_position).startsWith(u"/*")) {
        const qsizetype end = m_text.indexOf('\n', m_position);
        moveTo(end < 0 ? m_text.size() : end);
        return;
    }
    const qsizetype end = m_text.indexOf(u"*/", m_position + 2);
    if (end < 0) {
        throw errorAtLine(m_line, Tr::tr("This comment is never closed."));
    }
    moveTo(end + 2);
}

void BifTokens::moveTo(qsizetype position) {
    m_line += std::count(m_text.cbegin() + m_position, m_text.cbegin() + position, '\n');
    m_position = position;
}

QString BifTokens::readQuoted() {
    const std::optional<QString> name = unquoted(m_text, m_position);
    if (!name) {
        throw errorAtLine(m_line, Tr::tr("A quote is not closed on its line."));
    }
    ++m_position;
    return *name;
}

QStringList bifNames(const QString &list, const std::function<bool(const QStringList &)> &isRight) {
    for (const NameSplit split : {NameSplit::Commas, NameSplit::OuterCommas, NameSplit::CommasAndSpaces}) {
        if (QStringList names = splitNames(list, split); isRight(names)) {
            return names;
        }
    }
    return splitNames(list, list.contains(',') ? NameSplit::Commas : NameSplit::CommasAndSpaces);
}

} // namespace bayesboard
