#include "ui/shell/exports/blank_list.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "ui/widgets/common/user_text.h"
#include <QHeaderView>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace bayesboard {

namespace {

class PointsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &index) const override {
        if (index.column() == 0) {
            return nullptr;
        }
        auto *points = new QSpinBox(parent);
        points->setRange(1, mostPoints);
        return points;
    }
};

} // namespace

BlankList::BlankList() {
    setHeaderLabels({Tr::tr("Ask for"), Tr::tr("Points")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setItemDelegate(new PointsDelegate(this));
    setSelectionBehavior(SelectItems);
    setEditTriggers(CurrentChanged | SelectedClicked | AnyKeyPressed);
    setRootIsDecorated(false);
    // Questions of a kind begin alike.
    setTextElideMode(Qt::ElideLeft);
    connect(this, &QTreeWidget::itemChanged, this, &BlankList::changed);
}

void BlankList::showSheet(const Worksheet &sheet) {
    const QSignalBlocker quiet(this);
    const QMap<int, int> chosen = sheet.tasks().size() == m_blanks.size() ? points() : QMap<int, int>();
    m_blanks.clear();
    clear();
    for (const Exercise &exercise : sheet.exercises) {
        auto *question = new QTreeWidgetItem(this, {shortened(exercise.title)});
        question->setFlags(question->flags() | Qt::ItemIsAutoTristate);
        for (const Task &task : exercise.tasks) {
            const QString prompt = shortened(plainText(task.blank.prompt), 200);
            const QString quantity = shortened(plainText(task.blank.quantity), 200);
            QTreeWidgetItem *blank = m_blanks.emplaceBack(
                new QTreeWidgetItem(question, {quantity.contains('(') ? quantity : prompt}));
            blank->setFlags(blank->flags() | Qt::ItemIsEditable);
            blank->setToolTip(0, tooltipText(prompt));
            blank->setCheckState(0, chosen.value(task.number, 1) > 0 ? Qt::Checked : Qt::Unchecked);
            blank->setData(1, Qt::EditRole, std::max(1, chosen.value(task.number, 1)));
        }
    }
    expandAll();
}

QMap<int, int> BlankList::points() const {
    QMap<int, int> all;
    for (const QTreeWidgetItem *blank : m_blanks) {
        all.insert(static_cast<int>(all.size()) + 1,
                   blank->checkState(0) == Qt::Checked ? blank->data(1, Qt::EditRole).toInt() : 0);
    }
    return all;
}

} // namespace bayesboard
