#pragma once

#include "model/handout/handout.h"

#include <QSizeF>

namespace bayesboard::handout {

/// A chart as lines and words, so that every format draws the same. Lengths are in ems from the top left.
struct Drawing {
    struct Line {
        QList<QPointF> points;
        /// A curve has its class's colour and is bold. The other lines are thin and grey.
        std::optional<int> classStyle;
    };

    struct Words {
        /// On the baseline.
        QPointF at;
        /// With a class, its shape comes first, and may be all there is.
        Span text;
        double scale = 1;
        bool centred = true;
    };

    QSizeF size;
    QList<Line> lines;
    QList<Words> words;
};

/// All but the title.
Drawing drawingOf(const Curves &curves);

/// The same in characters of one width: a line of blocks for each curve, the axis and the key.
QStringList sketchOf(const Curves &curves);

} // namespace bayesboard::handout
