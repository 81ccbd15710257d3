#pragma once

#include "model/explain/board/formula.h"

#include <QColor>
#include <QRectF>

#include <optional>

class QPainter;

namespace bayesboard {

/// Formulas are set at this size, and the painter scales them to any other.
constexpr qreal em = 20;

enum class Face { Upright, Italic, Shape, Sans, SansBold };

struct TextRun {
    QPointF origin;
    QString text;
    Face face = Face::Upright;
    qreal scale = 1;
    std::optional<int> classStyle;
    /// Of the height alone, for a tall bracket.
    qreal stretch = 1;
    bool isQuiet = false;
};

/// A typeset formula, with its origin at the left end of its baseline.
struct Box {
    qreal width = 0;
    qreal ascent = 0;
    qreal descent = 0;
    QList<TextRun> runs;
    QList<QRectF> rules;

    qreal height() const { return ascent + descent; }
    /// Draws another box into this one, which grows to hold it.
    void place(const Box &other, QPointF origin, qreal scale = 1);
};

/// On a slide, mathematics is set so large that this much of it is still read from the back row.
constexpr qreal roomSmallPrint = 0.8;
/// The scale of a script or a heading, which on a slide is no less than that.
qreal smallPrint(qreal usual);

Box typeset(const Formula &formula);
Box typesetText(const QString &text, Face face);
Box scaled(const Box &box, qreal scale);

void drawBox(QPainter &painter, const Box &box, QPointF origin, const QColor &ink);

} // namespace bayesboard
