#pragma once

#include "model/files/workbook/package.h"

#include <vector>

namespace bayesboard {

/// A workbook stores dates as numbers of days; only a cell's style tells them apart.
class NumberFormats {
public:
    enum class Shown { Number, Date, Time, Duration };

    void readStyles(XmlPart &styles);
    void countFrom1904() { m_from1904 = true; }

    /// The stored number as a label: to the 15 digits that a spreadsheet shows, or as an ISO date or time.
    QString text(const QString &stored, int style) const;

private:
    QString dateText(qint64 days) const;

    std::vector<Shown> m_styles;
    bool m_from1904 = false;
};

} // namespace bayesboard
