#pragma once

#include "model/steps/board.h"

namespace bayesboard {

// A column with one of its values: "Sore = no", or for a range at either end, "Age < 30".

Formula conditionFormula(const QString &column, const QString &value);
/// With the column and the value each cut to so many characters.
QString conditionText(const QString &column, const QString &value, int characters = 60);
FactorHeading conditionHeading(const QString &column, const QString &value);

} // namespace bayesboard
