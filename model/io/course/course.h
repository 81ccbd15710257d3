#pragma once

#include "model/io/examples/examples.h"
#include "model/lesson/lecture.h"

namespace bayesboard {

/// The built-in lectures in their order, described in the language in use.
QList<Example> courseLectures();
QString firstLecture();
/// Made of the examples, in the language in use. Nothing if no lecture has this name.
std::optional<Lecture> courseLecture(const QString &name);

} // namespace bayesboard
