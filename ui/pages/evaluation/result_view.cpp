#include "ui/pages/evaluation/result_view.h"

#include "ui/widgets/board/typesetter.h"
#include "ui/widgets/common/grid_header.h"
#include "ui/widgets/common/keys.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace bayesboard {
namespace {

using ResultMark = results::Cell::Mark;

bool isTypesetResult(const Formula &content) {
    return content.kind == Formula::Kind::Row;
}

Box resultBox(const Formula &content) {
    return scaled(typeset(content), look().zoom * 16 / em);
}

int resultWidth(const Formula &content, const QFont &font) {
    if (content.kind == Formula::Kind::Class) {
        return classLabelWidth(content.text, font);
    }
    return isTypesetResult(content) ? qCeil(resultBox(content).width) : labelWidth(plainText(content), font);
}

void drawResult(QPainter &painter, QRectF rect, const Formula &content, const QFont &font, const QColor &ink,
                bool centred) {
    if (centred) {
        rect.setLeft(rect.left() + std::max(0.0, (rect.width() - resultWidth(content, font)) / 2 - 1));
    }
    if (content.kind == Formula::Kind::Class) {
        drawClassLabel(painter, rect, content.text, content.classStyle, font);
    } else if (isTypesetResult(content)) {
        const Box box = resultBox(content);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBox(painter, box, {rect.left(), rect.center().y() + (box.ascent - box.descent) / 2}, ink);
    } else {
        drawLabel(painter, rect, plainText(content), font, ink);
    }
}

QRect paddedResult(const QRect &rect) {
    return rect.adjusted(cellPadding(), 0, -cellPadding(), 0);
}

} // namespace

class ResultView::Model : public GridModel {
public:
    results::Grid grid;

    void show(results::Grid shown) {
        announce(0, columnCount());
        grid = std::move(shown);
        announce(grid.rows, static_cast<int>(grid.headings.size()));
    }

    QVariant data(const QModelIndex &index, int role) const override {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)) {
            return {};
        }
        const results::Cell cell = grid.cell(index.row(), index.column());
        return role == Qt::DisplayRole || cell.meaning.isEmpty() ? plainText(cell.content) : cell.meaning;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole ? plainText(heading(section, orientation)) : QVariant();
    }

    Formula heading(int section, Qt::Orientation orientation) const {
        if (orientation == Qt::Horizontal) {
            return grid.headings.value(section);
        }
        return section >= 0 && section < grid.rows ? grid.rowHeading(section) : Formula();
    }
};

class ResultView::Header : public GridHeader {
public:
    Header(Qt::Orientation orientation, bool centred) : GridHeader(orientation), m_centred(centred) {
        setSectionsClickable(false);
    }

    QSize sizeHint() const override {
        constexpr int measured = 40;
        int widest = 0;
        for (int section = 0; orientation() == Qt::Vertical && section < std::min(count(), measured);
             ++section) {
            widest = std::max({widest, resultWidth(heading(section), fonts::heading()),
                               resultWidth(heading(count() - 1), fonts::heading())});
        }
        return {std::min(widest, px(190)) + 2 * cellPadding(), px(26)};
    }

private:
    Formula heading(int section) const {
        return static_cast<Model *>(model())->heading(section, orientation());
    }

    void drawSection(QPainter &painter, const QRect &rect, int section) const override {
        const Formula content = heading(section);
        painter.fillRect(rect, colours().paper);
        drawRuleUnder(painter, rect,
                      orientation() == Qt::Horizontal ? colours().controlEdge : colours().rule);
        drawResult(painter, paddedResult(rect), content, fonts::heading(),
                   content.kind == Formula::Kind::Upright ? colours().quiet : colours().ink, m_centred);
    }

    bool m_centred;
};

class ResultView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ResultView &view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        const results::Cell cell = m_view.grid().cell(index.row(), index.column());
        const QRect &rect = option.rect;
        const bool counts = cell.mark == ResultMark::Right || cell.mark == ResultMark::Wrong;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        drawRuleUnder(*painter, rect, colours().rule);
        if (counts && cell.share > 0) {
            drawRounded(*painter, rect.adjusted(1, 1, -1, -2),
                        washed(cell.mark == ResultMark::Right ? colours().success : colours().problem,
                               0.08 + 0.27 * cell.share));
        } else if (cell.mark == ResultMark::None && selected) {
            painter->fillRect(rect, washed(colours().current, m_view.hasFocus() ? 1 : 0.45));
        }
        if (selected && cell.mark != ResultMark::None) {
            drawRounded(*painter, rect.adjusted(1, 1, -1, -2), Qt::transparent,
                        m_view.hasFocus() ? colours().focus : colours().ink, px(2));
        }
        const bool quiet = cell.mark == ResultMark::Total || (counts && cell.share == 0);
        drawResult(*painter, paddedResult(rect), cell.content, fonts::cell(cell.mark == ResultMark::Right),
                   quiet ? colours().quiet : colours().ink, counts || cell.mark == ResultMark::Total);
        if (cell.mark == ResultMark::Bar) {
            drawBar(*painter, rect, cell.share, index.row() == 0);
        }
        painter->restore();
    }

private:
    void drawBar(QPainter &painter, const QRect &cell, double share, bool leading) const {
        QRectF bar(cell.left() + m_view.naturalWidth(0) + 3 * cellPadding(), cell.center().y() - px(8), 0,
                   px(16));
        bar.setRight(cell.right() - cellPadding());
        if (bar.width() > px(30)) {
            drawRounded(painter, bar, washed(colours().rule, 0.6), Qt::transparent, 1, 3);
            bar.setWidth(bar.width() * share);
            drawRounded(painter, bar, leading ? colours().ink : colours().faint, Qt::transparent, 1, 3);
        }
    }

    ResultView &m_view;
};

ResultView::ResultView(const QString &name, Picking picking, int rowHeight, QWidget *parent)
    : GridView(new Model, parent) {
    model()->setParent(this);
    setAccessibleName(name);
    setFont(fonts::cell());
    setHorizontalHeader(new Header(Qt::Horizontal, picking == Picking::Cells));
    setVerticalHeader(new Header(Qt::Vertical, false));
    verticalHeader()->setDefaultSectionSize(rowHeight);
    setItemDelegate(new Delegate(*this));
    setTabKeyNavigation(false);
    setSelectionMode(picking == Picking::None ? NoSelection : SingleSelection);
    setSelectionBehavior(picking == Picking::Rows ? SelectRows : SelectItems);
    if (picking != Picking::None) {
        viewport()->setCursor(Qt::PointingHandCursor);
    }
    connect(this, &QAbstractItemView::clicked, this,
            [this](const QModelIndex &index) { emit picked(index.row(), index.column()); });
    if (picking == Picking::Rows) {
        verticalHeader()->setSectionsClickable(true);
        connect(verticalHeader(), &QHeaderView::sectionClicked, this,
                [this](int row) { emit picked(row, 0); });
    }
}

void ResultView::setGrid(results::Grid grid) {
    static_cast<Model *>(model())->show(std::move(grid));
    updateGeometries();
    updateGeometry();
    horizontalHeader()->setStretchLastSection(model()->columnCount() == 1);
}

QSize ResultView::sizeHint() const {
    return {px(300), fullHeight() + 2};
}

int ResultView::naturalWidth(int column) const {
    constexpr int measured = 30;
    int width = resultWidth(grid().headings.value(column), fonts::heading());
    for (int row = 0; row < std::min(grid().rows, measured); ++row) {
        width = std::max(width, resultWidth(grid().cell(row, column).content, fonts::cell(true)));
    }
    return width;
}

void ResultView::keyPressEvent(QKeyEvent *event) {
    if (isChoosingKey(event->key()) && currentIndex().isValid()) {
        emit picked(currentIndex().row(), currentIndex().column());
    } else {
        GridView::keyPressEvent(event);
    }
}

const results::Grid &ResultView::grid() const {
    return static_cast<Model *>(model())->grid;
}

} // namespace bayesboard
