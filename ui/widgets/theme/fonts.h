#pragma once

#include <QFont>

namespace bayesboard::fonts {

// Sizes are in pixels before the zoom.

QFont text(int pixels = 14, QFont::Weight weight = QFont::Normal);
QFont caption();
QFont heading();
QFont cell(bool emphasised = false);
/// For the classes' shapes, which few fonts draw at one size.
QFont shapes(int pixels);
/// Unhinted, so that it can be drawn at any scale.
QFont maths(int pixels, bool italic = false);

} // namespace bayesboard::fonts
