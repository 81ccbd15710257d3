#pragma once

#include "model/explain/slides/slide.h"
#include "model/lesson/lesson_content.h"

namespace bayesboard {

/// Writes the earlier number under each that differs or is kept back, and the earlier bar under each bar.
void addBefore(Slide &slide, const Slide &before);
/// The earlier chart, with a question mark for each new bar.
handout::Chart guessChart(const handout::Chart &before);
/// The first few differences, in words.
handout::Blocks changesBetween(const LessonContent &before, const LessonContent &now);

} // namespace bayesboard
