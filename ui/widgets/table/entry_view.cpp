#include "ui/widgets/table/entry_view.h"

#include "model/base/input_error.h"
#include "model/io/cell_block.h"
#include "model/io/import/named_rows.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace bayesboard {

namespace {

class PrintedDelegate : public SheetDelegate {
public:
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        const QColor classColour = colours().ofClass(index.data(ClassStyleRole).toInt());
        QRectF bar = option.rect.adjusted(2, 3, -4, -3);
        bar.setWidth(bar.width() * index.data(ShareRole).toDouble());
        painter->save();
        if (index.data(StartsGroupRole).toBool()) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)),
                              index.row() == 1 ? colours().controlEdge : colours().rule);
        }
        index.data(ProblemRole).isValid() ? drawRounded(*painter, option.rect, colours().problemPaper)
                                          : painter->fillRect(bar, washed(classColour, 0.12));
        drawLight(*painter, option.rect, index.data(LightRole).value<Light>(), classColour);
        drawEntry(*painter, option.rect.adjusted(cellPadding(), 0, -2, 0), index,
                  static_cast<const QAbstractItemView *>(parent())->editTriggers() !=
                      QAbstractItemView::NoEditTriggers);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            drawRounded(*painter, option.rect, Qt::transparent, colours().focus, 2, 3);
        }
        painter->restore();
    }

private:
    static void drawEntry(QPainter &painter, const QRect &room, const QModelIndex &index, bool takesTyping) {
        const QString text = index.data().toString();
        const auto entry = index.data(EntryRole).value<Entry>();
        const bool isInCase = index.data(InCaseRole).toBool();
        if (text.isEmpty() && takesTyping) {
            drawLabel(painter, room, index.data(PlaceholderRole).toString(), fonts::cell(), colours().quiet);
        } else if (index.data(ProblemRole).isValid()) {
            drawLabel(painter, room, "⚠ " + text, fonts::cell(), colours().problem);
        } else if (const QVariant style = index.data(ClassStyleRole);
                   entry == Entry::Name && style.isValid()) {
            drawClassLabel(painter, room, text, style.toInt(), fonts::cell(true));
        } else {
            drawLabel(painter, room, text, fonts::cell(entry == Entry::Name || isInCase),
                      entry == Entry::WorkedOut ? colours().quiet : colours().ink);
        }
    }
};

} // namespace

EntryView::EntryView(EntryModel *model, QWidget *parent) : SheetView(model, new PrintedDelegate, parent) {
    setFont(fonts::cell());
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(1);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(px(29));
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setCurrentIndex(model->index(0, 0));
}

void EntryView::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    finishEditing();
    try {
        const QList<QStringList> block = parseCellBlock(text);
        const bool hasNumbers = std::ranges::any_of(
            block.value(1), [](const QString &cell) { return !cell.isEmpty() && suitsNumber(cell); });
        const bool isInCorner = !hasFocus() || (currentIndex().row() == 0 && currentIndex().column() == 0);
        const bool hasHeadings =
            block.size() > 1 && (!suitsNumber(block.first().value(block.first().size() - 1)) ||
                                 (isInCorner && block.first().size() > 1));
        if (hasHeadings && (hasNumbers || isInCorner)) {
            emit tablePasted(text);
        } else {
            setFocus();
            static_cast<EntryModel *>(model())->paste(currentIndex(), block);
        }
    } catch (const InputError &error) {
        emit refused(error.message());
    }
}

void EntryView::lock() {
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    viewport()->update();
}

int EntryView::naturalWidth(int column) const {
    constexpr int rowsMeasured = 40;
    int width = 0;
    for (int row = 0; row < std::min(rowsMeasured, model()->rowCount()); ++row) {
        const QModelIndex index = model()->index(row, column);
        const bool hasShape = index.data(ClassStyleRole).isValid();
        width = std::max({width,
                          widthOf(index.data().toString(), fonts::cell(true)) +
                              (hasShape ? classLabelWidth({}, fonts::cell(true)) : 0),
                          widthOf(index.data(PlaceholderRole).toString(), fonts::cell())});
    }
    return width;
}

void EntryView::keyPressEvent(QKeyEvent *event) {
    const bool isEditable = editTriggers() != NoEditTriggers;
    if (isEditable && event->matches(QKeySequence::Paste)) {
        paste();
    } else if (isEditable && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)) {
        model()->setData(currentIndex(), QString());
    } else {
        SheetView::keyPressEvent(event);
    }
}

bool EntryView::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste)) {
        event->accept();
        return true;
    }
    return SheetView::event(event);
}

} // namespace bayesboard
