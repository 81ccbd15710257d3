#pragma once

#include "ui/widgets/slides/slide_page.h"

namespace bayesboard {

/// The slide for a screen of this shape, in the colours in use. What does not fit is folded, and then goes on
/// at a further click; text is never made smaller, unless a single name or term is wider than the screen. A
/// zoom above 1 raises the smallest text.
QList<SlidePage> layOutSlide(const Slide &slide, QSizeF screen, qreal zoom = 1);

} // namespace bayesboard
