#include "ui/pages/network/conditional_view.h"

#include "model/base/tr.h"
#include "ui/widgets/common/grid_header.h"
#include "ui/widgets/common/keys.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace bayesboard {

namespace {

void drawStateCell(QPainter &painter, const QRect &rect, const QString &text, const QVariant &classStyle,
                   const QFont &font, const QColor &colour) {
    const QRect room = rect.adjusted(cellPadding(), 0, -2, 0);
    if (classStyle.isValid()) {
        drawClassLabel(painter, room, text, classStyle.toInt(), font);
    } else {
        drawLabel(painter, room, text, font, colour);
    }
}

class StateHeader : public GridHeader {
public:
    StateHeader() : GridHeader(Qt::Horizontal) {}
    QSize sizeHint() const override { return {0, px(25)}; }

protected:
    void drawSection(QPainter &painter, const QRect &rect, int section) const override {
        const bool isQuiet = about(section, LeftOutRole).toBool();
        drawStateCell(painter, rect, about(section, Qt::DisplayRole).toString(),
                      about(section, ClassStyleRole), fonts::text(14, isQuiet ? QFont::Normal : QFont::Bold),
                      isQuiet ? colours().quiet : colours().ink);
        drawRuleUnder(painter, rect, colours().controlEdge);
    }
};

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        const QVariant share = index.data(ShareRole);
        const bool isWrong = index.data(ProblemRole).isValid();
        QRectF bar = option.rect.adjusted(2, 3, -4, -3);
        bar.setWidth(bar.width() * share.toDouble());
        painter->save();
        drawRuleUnder(*painter, option.rect, colours().rule);
        painter->fillRect(isWrong ? option.rect : bar,
                          isWrong ? colours().problemPaper : washed(colours().ofClass(0), 0.14));
        drawStateCell(*painter, option.rect,
                      (isWrong && !share.isValid() ? "⚠ " : "") + index.data().toString(),
                      index.data(ClassStyleRole), fonts::text(), isWrong ? colours().problem : colours().ink);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            drawRounded(*painter, option.rect, Qt::transparent, colours().focus, 2, 3);
        }
        painter->restore();
    }

protected:
    /// Qt would commit on Enter only later, when presenting has already taken the focus and closed the
    /// editor.
    bool eventFilter(QObject *editor, QEvent *event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        if (!isEnterKey(key)) {
            return QStyledItemDelegate::eventFilter(editor, event);
        }
        emit commitData(static_cast<QWidget *>(editor));
        emit closeEditor(static_cast<QWidget *>(editor), SubmitModelCache);
        return true;
    }
};

} // namespace

ConditionalView::ConditionalView(NetworkTopic &topic) : GridView(new ConditionalModel(topic), nullptr) {
    model()->setParent(this);
    setAccessibleName(Tr::tr("Conditional table"));
    setHorizontalHeader(new StateHeader);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(px(26));
    setItemDelegate(new EntryDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked);
    connect(static_cast<GridModel *>(model()), &GridModel::refreshed, this, &ConditionalView::keepOnAnEntry);
    keepOnAnEntry();
}

void ConditionalView::keepOnAnEntry() {
    for (int column = 0; column < model()->columnCount() && currentIndex().flags() == Qt::NoItemFlags;
         ++column) {
        setCurrentIndex(model()->index(0, column));
    }
}

int ConditionalView::naturalWidth(int column) const {
    constexpr int sampledRows = 4;
    int width = widthOf(model()->headerData(column, Qt::Horizontal).toString(), fonts::heading());
    for (int row = 0; row < std::min(sampledRows, model()->rowCount()); ++row) {
        width = std::max(width, widthOf(model()->index(row, column).data().toString(), fonts::text()));
    }
    return width + px(18);
}

void ConditionalView::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) {
    GridView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache && entries().wasAccepted()) {
        setCurrentIndex(entries().nextToType(currentIndex()));
    }
}

bool ConditionalView::event(QEvent *event) {
    // The menu's Paste is for the training table.
    if (event->type() == QEvent::ShortcutOverride && pastes(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return GridView::event(event);
}

bool ConditionalView::pastes(const QKeyEvent &event) const {
    return event.matches(QKeySequence::Paste) && currentIndex().flags().testFlag(Qt::ItemIsEditable);
}

void ConditionalView::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Delete && currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        model()->setData(currentIndex(), QString());
    } else if (pastes(*event)) {
        entries().paste(currentIndex(), QGuiApplication::clipboard()->text());
    } else {
        GridView::keyPressEvent(event);
    }
}

} // namespace bayesboard
