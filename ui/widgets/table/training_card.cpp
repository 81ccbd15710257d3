#include "ui/widgets/table/training_card.h"

#include "model/base/tr.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/table/cell_commands.h"
#include "ui/widgets/table/table_commands.h"
#include "ui/widgets/table/training_headers.h"
#include "ui/widgets/table/training_view.h"

#include "ui/widgets/common/action_button.h"
#include "ui/widgets/table/number_offer_strip.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include <QMenu>
#include <QPushButton>

namespace bayesboard {

TrainingCard::TrainingCard(StepPlayer &player, QWidget *parent)
    : TableCard(Tr::tr("Training table"), new TrainingView(player), player, parent),
      m_view(static_cast<TrainingView *>(&sheet())), m_player(player),
      m_sums(plainLabel({}, fonts::text(14), colours().ink)), m_cells(new CellCommands(*m_view)),
      m_rows(new RowCommands(*m_view)), m_columns(new ColumnCommands(*m_view)),
      m_values(new ValueCommands(*m_view)) {

    m_sums->setObjectName("sums");
    m_sums->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sums->setFixedHeight(px(26));
    body().insertWidget(body().indexOf(&refusal()), m_sums);

    body().insertWidget(body().indexOf(&refusal()), new NumberOfferStrip(player));
    auto *addColumn = new QPushButton(Tr::tr("+ column"));
    addColumn->setFlat(true);
    addColumn->setFocusPolicy(Qt::NoFocus); // the Table menu has it for the keyboard
    makeCompact(*addColumn);
    addToTitleLine(addColumn);
    connect(addColumn, &QPushButton::clicked, m_columns, &ColumnCommands::addAttribute);
    ColumnHeader &columnHeader = m_view->columnHeader();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_view, &columnHeader, &m_view->rowHeader()}) {
        widget->setContextMenuPolicy(Qt::CustomContextMenu);
    }
    connect(m_view, &QWidget::customContextMenuRequested, this, &TrainingCard::showCellMenu);
    connect(&m_view->rowHeader(), &QWidget::customContextMenuRequested, this, &TrainingCard::showRowMenu);
    connect(&columnHeader, &ColumnHeader::menuRequested, this, &TrainingCard::showColumnMenu);
    connect(&columnHeader, &QWidget::customContextMenuRequested, this,
            [this, &columnHeader](QPoint position) {
                showColumnMenu(columnHeader.logicalIndexAt(position), columnHeader.mapToGlobal(position));
            });

    connect(m_cells, &CellCommands::refused, this,
            [this](const QString &reason) { refusal().setMessages({reason}); });
    connect(m_cells, &CellCommands::tablePasted, this, &TableCard::tablePasted);
    connect(&player, &StepPlayer::lessonChanged, this, &TrainingCard::refresh);
    connect(&player, &StepPlayer::stepped, this, &TrainingCard::showSums);
    connect(&player, &StepPlayer::pointedChanged, this, &TrainingCard::showSums);
    refresh();
}

void TrainingCard::fillMenu(QMenu &menu) const {
    menu.addMenu(Tr::tr("&Rows"))->addActions(m_rows->actions());
    menu.addMenu(Tr::tr("&Columns"))->addActions(m_columns->actions());
    menu.addSeparator();
    menu.addActions(m_values->actions());
}

int TrainingCard::fitRows(int room) {
    m_view->fitRows(room - frameHeight());
    return TableCard::fitRows(room);
}

void TrainingCard::refresh() {
    const int rows = m_view->lesson().table().rowCount();
    const Counts &counts = m_view->lesson().counts();
    if (counts.rowCounts.scale() > 0) {
        setSubtitle(Tr::tr("a joint table"));
    } else if (counts.rowCounts.areGiven()) {
        //: %1 is a number of lines, which have counts
        setSubtitle(Tr::tr("%Ln row(s), written as %L1", nullptr, counts.rowsUsed).arg(rows));
    } else {
        setSubtitle(counts.rowsUsed == rows
                        ? Tr::tr("%Ln row(s)", nullptr, rows)
                        : Tr::tr("%L1 of %Ln row(s) counted", nullptr, rows).arg(counts.rowsUsed));
    }

    showSums();
}

void TrainingCard::showSums() {
    constexpr int mostShown = 3;
    const Lesson &lesson = m_player.lesson();
    const RowCounts &counts = lesson.counts().rowCounts;
    QStringList sums;
    // A hint that lights the rows leaves the adding to the student.
    for (const RowCondition &source : counts.areGiven() && !m_player.isConcealed()
                                          ? m_player.lit().mid(0, mostShown)
                                          : QList<RowCondition>()) {
        sums << countsAddedUp(source, lesson.table(), counts);
    }
    sums.removeAll(QString());
    m_sums->setText(sums.join(";   "));
    m_sums->setVisible(counts.areGiven());
}

void TrainingCard::showColumnMenu(int column, QPoint globalPosition) {
    if (column >= 0 && !m_view->selectedColumns().contains(column)) {
        m_view->selectColumn(column);
    }
    QMenu &menu = newPopup();
    menu.addActions(m_columns->actions());
    menu.addSeparator();
    menu.addActions(m_values->columnActions());
    menu.popup(globalPosition);
}

void TrainingCard::showRowMenu(QPoint position) {
    const int row = m_view->rowHeader().logicalIndexAt(position);
    if (row >= 0 && !m_view->selectedRows().contains(row)) {
        m_view->selectRow(row);
    }
    QMenu &menu = newPopup();
    menu.addActions(m_rows->actions());
    menu.popup(m_view->rowHeader().mapToGlobal(position));
}

void TrainingCard::showCellMenu(QPoint position) {
    QMenu &menu = newPopup();
    menu.addActions(m_cells->actions());
    menu.addSeparator();
    fillMenu(menu);
    menu.popup(m_view->viewport()->mapToGlobal(position));
}

QMenu &TrainingCard::newPopup() {
    m_view->setFocus();
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

} // namespace bayesboard
