#pragma once

#include "model/base/notice.h"
#include "model/inference/naive_bayes/counts.h"
#include "model/lesson/lesson_content.h"

namespace bayesboard {

/// What the user can choose for one attribute of the case.
struct CaseChoice {
    int column = 0;
    QString name;
    ColumnKind kind = ColumnKind::Category;
    /// Of a category. Ends with the given value if the table no longer has it.
    QStringList values;
    /// Empty when unknown.
    QString given;

    bool operator==(const CaseChoice &) const = default;
};

CaseChoice caseChoice(const LessonContent &content, const Counts &counts, int index);
QList<CaseChoice> caseChoices(const LessonContent &content, const Counts &counts);

/// Pairs of column and value.
using Observations = QList<std::pair<QString, QString>>;

/// The case, in the order that it was observed.
Observations observationsIn(const LessonContent &content);
/// What a case says of one attribute, in order. Only a lesson without rows can have more than one.
QStringList observationsOf(const Table &table, const QString &given);

/// Gives a bare table its first counted row as the case, or without rows its first values, so that it opens
/// with something to work out.
void suggestCase(LessonContent &content);

/// A typed value as the case stores it. Throws an InputError if a number column is given something else.
QString valueMeant(const Column &column, const QString &typed);

struct TypedCase {
    NewCase newCase;
    Notices notices;
};

/// Reads pairs of column and value as a user types them, in any letter case, or throws an InputError.
TypedCase readCase(const Table &table, const QList<std::pair<QString, QString>> &typed);
/// Makes that the lesson's case, in that order.
Notices setCase(LessonContent &content, const Observations &typed);

} // namespace bayesboard
