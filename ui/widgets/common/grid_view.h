#pragma once

#include "model/viewmodels/grid_model.h"
#include "ui/widgets/theme/look.h"

#include <QTableView>

namespace bayesboard {

/// What the training table and the likelihood tables share: a plain look, columns that fill the width, and
/// the arrow keys, which elsewhere in the window move through the steps.
class GridView : public QTableView {
    Q_OBJECT

public:
    GridView(GridModel *model, QWidget *parent);

    /// The height at which no row is out of view.
    int fullHeight() const;
    int fullWidth() const;
    QSize minimumSizeHint() const override { return {px(160), px(70)}; }

protected:
    virtual int naturalWidth(int column) const = 0;
    /// Leaves alone any widths that the user dragged, until the contents or the room change.
    void fitColumns();
    /// Whether the text is cut short in its cell.
    bool isCutShort(const QModelIndex &index) const;
    /// Remembers its answers, since every edit asks about every column.
    int widthOf(const QString &text, const QFont &font) const;

    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<int> leastWidths() const;

    QList<int> m_fittedWidths;
    mutable QHash<std::pair<QString, int>, int> m_textWidths;
};

/// The space between a cell's edge and its text.
inline int cellPadding() {
    return px(8);
}

} // namespace bayesboard
