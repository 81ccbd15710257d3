#include "ui/widgets/table/table_sheet.h"

#include "ui/widgets/table/training_delegate.h"
#include "ui/widgets/table/training_headers.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"
#include "ui/widgets/theme/look.h"

#include <QScrollBar>

#include <algorithm>

namespace bayesboard {

TableSheet::TableSheet(StepPlayer &player, QWidget *parent)
    : SheetView(new TrainingModel(player), new TrainingDelegate(player.lesson()), parent),
      m_lesson(player.lesson()), m_columnHeader(new ColumnHeader), m_rowHeader(new RowHeader) {

    setFont(fonts::cell());
    setHorizontalHeader(m_columnHeader);
    setVerticalHeader(m_rowHeader);

    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { m_rowHeader->setShowsClasses(end > 0); });
}

void TableSheet::fitRows(int room) {
    const int tightest = px(22);
    const int usual = px(27);
    const int fitting = (room - m_columnHeader->sizeHint().height()) / model()->rowCount();
    if (const int rowHeight = fitting < tightest ? px(25) : std::min(fitting, usual);
        rowHeight != m_rowHeader->defaultSectionSize()) {
        m_rowHeader->setDefaultSectionSize(rowHeight);
    }
}

int TableSheet::naturalWidth(int column) const {
    constexpr int labelsMeasured = 30;
    const Table &table = m_lesson.latest().table;
    if (column >= table.columnCount()) {
        return 0;
    }
    const Column &shown = table.column(column);
    const QFont font = fonts::cell(true);
    const int shape = column == table.classIndex() ? classLabelWidth({}, font) : 0;
    const QString kind = model()->headerData(column, Qt::Horizontal, CaptionRole).toString();
    int width = std::max(widthOf(shown.name, fonts::heading()), widthOf(kind, fonts::caption()) + px(10));
    for (Code code = 0; code < std::min(shown.labels().size(), labelsMeasured); ++code) {
        width = std::max(width, shape + widthOf(shown.labels()[code].text, font));
    }
    return width - cellPadding() / 2;
}

} // namespace bayesboard
