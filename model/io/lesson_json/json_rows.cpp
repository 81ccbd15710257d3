#include "model/io/lesson_json/json_rows.h"

#include "model/base/tr.h"
#include "model/io/common/read_errors.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace bayesboard {
namespace {

/// The place after the string whose opening quote is at `quote`.
size_t stringEnd(std::string_view json, size_t quote) {
    size_t at = quote + 1;
    while (at < json.size() && json[at] != '"') {
        at += json[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, json.size());
}

InputError badRowError() {
    return InputError(Tr::tr("A row must be a list of texts in quotes, with null for an unknown cell."));
}

} // namespace

QString damagedLessonMessage(const QString &problem) {
    //: %1 is a whole sentence
    return Tr::tr("The lesson is damaged. %1 Mend it in a text editor, or open an earlier copy.")
        .arg(problem);
}

void walkJson(std::string_view json, const std::function<bool(size_t, int, std::string_view)> &visit) {

    int depth = 0;
    std::string_view text;
    for (size_t at = 0; at < json.size(); ++at) {
        const char letter = json[at];
        bool goesOn = true;
        if (letter == '"') {
            text = json.substr(at, stringEnd(json, at) - at);
            goesOn = depth > 1 || visit(at, depth, text);
            at += text.size() - 1;
        } else if (letter == '[' || letter == '{') {
            goesOn = visit(at, ++depth, text);
        } else if (letter == ']' || letter == '}') {
            goesOn = visit(at, depth--, text);
        }
        if (!goesOn) {
            return;
        }
    }
}

JsonRows::JsonRows(std::string_view json) : m_json(json) {
    findRows();
    QByteArray outer = QByteArrayView(json.substr(0, m_position)).toByteArray();
    outer += QByteArrayView(json.substr(m_end));
    QJsonParseError error;
    m_object = QJsonDocument::fromJson(outer, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const auto offset = static_cast<size_t>(error.offset);
        m_position = std::min(json.size(), offset < m_position ? offset : offset - m_position + m_end);
        const QString problem = Tr::tr("It is cut short or is not valid JSON (%1).").arg(error.errorString());
        throw InputError(damagedLessonMessage(errorAtLine(line(), problem).message()));
    }
}

void JsonRows::findRows() {
    walkJson(m_json, [this](size_t at, int depth, std::string_view key) {
        if (depth != 2 || m_json[at] == '"') {
            return true;
        }
        if (m_json[at] == '[' && key == "\"rows\"") {
            // Rows that never end are left out as well, so that a file cut short is refused cheaply.
            m_position = at + 1;
            m_end = m_json.size();
        } else if (m_position > 0) {
            m_end = at;
            return false;
        }
        return true;
    });
}

qint64 JsonRows::line() const {
    return 1 + std::ranges::count(m_json.substr(0, m_position), '\n');
}

bool JsonRows::take(std::string_view token) {
    while (m_position < m_end &&
           (m_json[m_position] == ' ' || m_json[m_position] == '\n' || m_json[m_position] == '\t')) {
        ++m_position;
    }
    if (!m_json.substr(m_position, m_end - m_position).starts_with(token)) {
        return false;
    }
    m_position += token.size();
    return true;
}

std::string_view JsonRows::takeCell() {
    if (!take("\"")) {
        if (take("null")) {
            return {};
        }
        throw badRowError();
    }
    const size_t quote = m_position - 1;
    m_position = std::min(stringEnd(m_json, quote), m_end);
    const std::string_view quoted = m_json.substr(quote, m_position - quote);
    if (quoted.find('\\') == std::string_view::npos) {
        return quoted.substr(1, quoted.size() - 2);
    }
    const QJsonDocument list = QJsonDocument::fromJson('[' + QByteArrayView(quoted).toByteArray() + ']');
    if (list.isNull()) {
        throw badRowError();
    }
    return viewOf(m_unescaped.emplace_back(list[0].toString().toUtf8()));
}

bool JsonRows::next(Cells &cells) {
    cells.clear();
    m_unescaped.clear();
    if (take("") && m_position == m_end) {
        return false;
    }
    if ((std::exchange(m_started, true) && !take(",")) || !take("[")) {
        throw badRowError();
    }
    do {
        cells.push_back(takeCell());
        checkRowLength(cells.size());
    } while (take(","));
    if (!take("]")) {
        throw badRowError();
    }
    return true;
}

} // namespace bayesboard
