#pragma once

#include "model/explain/slides/slide.h"
#include "ui/widgets/board/sheet.h"
#include "ui/widgets/slides/set_panel.h"

#include <QTransform>

namespace bayesboard {

/// A screen is so many ems high, and no text on a slide is lower than one.
constexpr qreal screenEms = 36;

/// One click's worth of a slide, laid out in the typesetter's units.
struct SlidePage {
    struct Part {
        SetPanel panel = SetPanel();
        QPointF corner;

        QTransform transform() const {
            return QTransform::fromTranslate(corner.x(), corner.y()).scale(panel.scale, panel.scale);
        }
    };

    QSizeF size;
    QList<Part> parts;
    Sheet sheet = Sheet();
    QTransform toBoard;
    /// What it holds, with one form for each panel.
    Slide shown = Slide();

    /// Whether the board's current term is on it.
    bool hasCurrent() const;
    /// At the size of `target`, in the colours that it was laid out in.
    void draw(QPainter &painter, const QRectF &target) const;
    LiveEditor editorAt(QPointF point) const;
    std::optional<RowCondition> sourceAt(QPointF point) const;
    /// All its words, for a screen reader.
    QString text() const;
};

} // namespace bayesboard
