#pragma once

#include "model/explain/board/sentence.h"

#include <QList>
#include <QRectF>

#include "model/explain/handout/live_edit.h"
#include <optional>

namespace bayesboard::handout {

/// A picture as patches, lines and words, so that every format draws the same. Lengths are in ems from the
/// top left.
struct Drawing {
    struct Patch {
        QRectF rect;
        /// Grey without one.
        std::optional<int> classStyle;
        /// From 0, the bare paper, to 1, the full colour.
        double strength = 1;
    };
    struct Line {
        QList<QPointF> points;
        /// A curve has its class's colour and is bold. The other lines are thin and grey.
        std::optional<int> classStyle;
        /// Bold and black instead.
        bool strong = false;
    };
    struct Words {
        /// On the baseline.
        QPointF at;
        /// With a class, its shape comes first, and may be all there is.
        Span text;
        double scale = 1;
        bool centred = true;
        /// Black instead of grey.
        bool strong = false;
    };

    QSizeF size;
    QList<Patch> patches;
    QList<Line> lines;
    QList<Words> words;
    /// The pitch of a fine grid, which a screen should give a whole number of pixels.
    std::optional<double> grain;
    /// The parts that a click on a slide can change.
    QList<std::pair<QRectF, LiveEditor>> handles;
};

inline QList<QPointF> outlineOf(const QRectF &rect) {
    return {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft(), rect.topLeft()};
}

struct Figure {
    QString title;
    Drawing drawing;
    /// In a sentence or two, for a screen reader.
    QString description;
    /// Stands in for the drawing where there are only characters of one width.
    QStringList sketch;
};

} // namespace bayesboard::handout
