#pragma once

#include "model/explain/exercises/exercise.h"
#include <QJsonObject>

namespace bayesboard {

/// What the practice page needs to mark a task and to help with it. `first` is the sheet's place of the
/// exercise's first task.
QJsonObject markingDataOf(const Exercise &exercise, const Task &task, qsizetype first);
/// The sentences of the page's script, by its names for them.
QJsonObject markingSentences();

} // namespace bayesboard
