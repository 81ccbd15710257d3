#pragma once

#include "model/handout/format.h"
#include "model/steps/curves.h"

namespace bayesboard::handout {

/// An svg element for a page whose style sheet has the classes' colours.
QString inlineSvgOf(const Curves &curves, const PageStyle &style);

/// LaTeX's own picture environment, which needs no package but xcolor.
QString latexPictureOf(const Curves &curves, const PageStyle &style);

} // namespace bayesboard::handout
