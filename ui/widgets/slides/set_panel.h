#pragma once

#include "model/explain/solution/panel.h"
#include "ui/widgets/paper/strip.h"

namespace bayesboard {

/// Something typeset for a slide, whose smallest text is one em high once it is drawn at `scale`.
struct SetPanel {
    handout::Strip strip = handout::Strip();
    qreal width = 0;
    qreal scale = 1;
    /// The parts that a click can change.
    QList<std::pair<QRectF, LiveEditor>> handles;

    QSizeF size() const { return QSizeF(width, strip.height) * scale; }
};

SetPanel setPanel(const PanelForm &form);
/// Wrapped to a width that it has once it is drawn at `scale`.
SetPanel setSentence(const Sentence &sentence, Face face, qreal scale, qreal width, const QColor &ink);

} // namespace bayesboard
