#pragma once

#include "model/base/progress.h"
#include "model/lesson/lecture.h"
#include <QIODevice>
#include <string_view>

namespace bayesboard {

/// Reads a lecture, or a lesson as a lecture without scenes. Throws an InputError that names the place.
Lecture readLecture(std::string_view json, const Progress &progress = {});
/// Without scenes it is written as a lesson.
void writeLecture(const Lecture &lecture, QIODevice &device);

} // namespace bayesboard
