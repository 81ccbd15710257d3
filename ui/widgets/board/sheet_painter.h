#pragma once

#include "ui/widgets/board/sheet.h"

namespace bayesboard {

/// What is drawn on a sheet for the moment only.
struct SheetMarks {
    std::optional<RowCondition> pointed;
    QSet<QString> changedKeys;
    QColor changedColour;
    /// The keys of the numbers that the one pointed at comes from.
    QStringList traced;
};

/// Draws the part of the sheet that is `visible`, in the sheet's own units.
void drawSheet(QPainter &painter, const Sheet &sheet, const QRectF &visible, const SheetMarks &marks);

/// How much of the top of the view is covered by headings that are being kept there.
qreal pinnedHeight(const Sheet &sheet, qreal visibleTop);

} // namespace bayesboard
