#pragma once

#include "model/explain/exercises/worksheets.h"
#include "model/lesson/lecture.h"

namespace bayesboard {

/// The question of one page of a lesson, with what its topic has been told beyond that.
SheetQuestion sheetQuestionOf(const LessonContent &content, const QString &page,
                              const QMap<QString, QString> &options = {});
/// One for each page that has something to ask.
QList<SheetQuestion> sheetQuestionsOf(const LessonContent &content);
/// One for each scene that has a lesson. A scene with nothing to ask is left out.
QList<SheetQuestion> sheetQuestionsOf(const QList<Scene> &scenes);

} // namespace bayesboard
