#pragma once

#include "model/io/common/cells.h"

#include <QJsonObject>

#include <deque>
#include <functional>
#include <string>

namespace bayesboard {

/// A lesson's JSON with its "rows" read one at a time. As a QJsonDocument, a million rows would take
/// ten times the memory of the table that they become.
class JsonRows {
public:
    /// Throws an InputError with the line if the text around the rows is not a JSON object.
    explicit JsonRows(std::string_view json);

    /// The document, with an empty list for its rows.
    const QJsonObject &object() const { return m_object; }

    /// The next row, with null as an empty cell; false after the last. Valid until the next call.
    bool next(Cells &cells);
    qint64 position() const { return static_cast<qint64>(m_position); }
    qint64 line() const;

private:
    void findRows();
    /// Passes white space, then takes `token` if it comes next.
    bool take(std::string_view token);
    std::string_view takeCell();

    std::string_view m_json;
    QJsonObject m_object;
    /// The text between the brackets of "rows".
    size_t m_position = 0;
    size_t m_end = 0;
    bool m_started = false;
    std::deque<QByteArray> m_unescaped;
};

QString damagedLessonMessage(const QString &problem);

/// Calls `visit` at each bracket, and each string of the outermost object, until it returns false, with how
/// many brackets are open, its own among them, and the latest string in its quotes.
void walkJson(std::string_view json,
              const std::function<bool(size_t at, int depth, std::string_view text)> &visit);

} // namespace bayesboard
