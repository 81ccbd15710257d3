#pragma once

#include "model/lesson/lecture.h"

namespace bayesboard {

/// The lecture with a page for each click, 16:9 on white, as PDF or else as Beamer source. The notes are not
/// in it.
QByteArray slidesOf(const Lecture &lecture, const QString &title, bool asPdf);

} // namespace bayesboard
