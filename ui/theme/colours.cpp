#include "ui/theme/colours.h"

namespace bayesboard {

const Colours &colours() {
    static const Colours light{
        .desk = 0xf1f2f5,
        .paper = 0xffffff,
        .ink = 0x1d222c,
        .quiet = 0x566070,
        .faint = 0x9aa2ae,
        .rule = 0xdfe2e8,
        .controlEdge = 0xc3c9d3,
        .focus = 0x3b4a66,
        .current = 0xfff1bd,
        .changed = 0x7fdca4,
        .noticePaper = 0xe6ecf5,
        .problemPaper = 0xfde7e5,
        .problem = 0xb3261e,
        // Okabe and Ito's colour-blind-safe hues, darkened until they can be read as text on white.
        .classes = {0x0072b2, 0xc44e00, 0x007a5a, 0xa8488a, 0x8a6a00, 0x5a4fcf, 0x4b4b52}};
    return light;
}

QColor washed(QColor colour, qreal strength) {
    colour.setAlphaF(static_cast<float>(strength));
    return colour;
}

} // namespace bayesboard
