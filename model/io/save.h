#pragma once

#include "model/base/notice.h"
#include "model/lesson/lecture.h"

namespace bayesboard {

/// Writes the format that the suffix names, and returns what that format could not
/// hold. On failure it throws an InputError and leaves any old file as it was.
Notices saveAs(const LessonContent &content, const QString &path);
/// Only a lesson file holds scenes.
Notices saveLecture(const Lecture &lecture, const QString &path);

} // namespace bayesboard
