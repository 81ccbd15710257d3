#pragma once

#include "ui/widgets/board/sheet.h"

namespace bayesboard {

/// How far a heading may reach out over the signs on both sides of its column.
constexpr qreal headingOverhang = 0.7 * em;

// Each adds to the bottom of the sheet. What is hidden or pending takes the room it will need.

/// Wraps between terms, and aligns the leads of statements.
void flowLines(Sheet &sheet, const QList<SetBoard::SetLine> &lines, qreal width);

/// Aligns the factors in columns under their headings, in as many bands as the width needs.
void flowProducts(Sheet &sheet, const SetBoard::Headings &headings,
                  const QList<SetBoard::SetProduct> &products, const std::pair<QString, QString> &signs,
                  qreal width);

} // namespace bayesboard
