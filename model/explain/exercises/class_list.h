#pragma once

#include <QList>
#include <QString>

namespace bayesboard {

struct Student {
    QString name;
    /// Empty if the list has none.
    QString number;
};

/// A student on each line, as a spreadsheet pastes them or as they are typed: a name, and perhaps a number
/// before or after it. A heading, with any title above it, is passed over. Throws an InputError if it names
/// nobody.
QList<Student> readClassList(const QString &text);

} // namespace bayesboard
