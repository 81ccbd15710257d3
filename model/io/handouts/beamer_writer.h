#pragma once

#include "model/explain/slides/slide.h"
#include "model/io/handouts/page_style.h"

namespace bayesboard::handout {

/// A frame for each slide, which has one form for each of its panels.
QString beamerOf(const QList<Slide> &slides, const QString &title, const PageStyle &style);

} // namespace bayesboard::handout
