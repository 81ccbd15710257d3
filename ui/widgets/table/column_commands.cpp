#include "model/base/tr.h"
#include "model/lesson/table_edits.h"
#include "ui/widgets/table/cut_dialog.h"
#include "ui/widgets/table/table_commands.h"
#include "ui/widgets/table/training_view.h"

namespace bayesboard {

ColumnCommands::ColumnCommands(TrainingView &view) : TableCommands(view) {
    m_makeClass = add(Tr::tr("Use Column as the &Class"), {},
                      [this] { lesson().attempt(edits::setClassColumn(currentColumn())); });

    m_switchedOn = add(Tr::tr("Column Is Switched &On"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] {
        lesson().attempt(edits::switchColumn(currentColumn(), m_switchedOn->isChecked()));
    });
    m_switchedOn->setCheckable(true);
    addSeparator();
    for (const QString &name : {Tr::tr("Holds Categor&ies"), Tr::tr("Holds N&umbers"), Tr::tr("Holds &Text"),
                                Tr::tr("&Holds Counts"), Tr::tr("Holds &Probabilities")}) {
        m_kinds << add(name, {}, [this, kind = static_cast<ColumnKind>(m_kinds.size())] {
            lesson().attempt(edits::setColumnKind(currentColumn(), kind));
        });
        m_kinds.last()->setCheckable(true);
    }
    m_cut =
        add(Tr::tr("Cut into Range&s…"), {}, [this, &view] { askForCuts(lesson(), currentColumn(), view); });
    m_uncut = add(Tr::tr("Use Bell Cur&ves Again"), {},
                  [this] { lesson().attempt(edits::cutColumn(currentColumn(), {})); });
    addSeparator();
    add(Tr::tr("Re&name Column"), Qt::SHIFT | Qt::Key_F2,
        [this, &view] { view.renameColumn(currentColumn()); });
    add(Tr::tr("Insert Column &Before"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
        [this] { insert(currentColumn()); });
    add(Tr::tr("Insert Column &After"), {}, [this] { insert(currentColumn() + 1); });
    add(Tr::tr("Move Column &Left"), Qt::ALT | Qt::SHIFT | Qt::Key_Left, [this] { move(-1); });
    add(Tr::tr("Move Column Ri&ght"), Qt::ALT | Qt::SHIFT | Qt::Key_Right, [this] { move(1); });
    add(Tr::tr("&Remove Columns"), Qt::CTRL | Qt::SHIFT | Qt::Key_Delete, [this, &view] {
        const QList<int> columns = view.selectedColumns();
        const QRect place(columns.value(0), currentRow(), 1, 1);
        lesson().attempt(edits::removeColumns(columns));
        view.select(place);
    });
    ColumnCommands::refresh();
}

void ColumnCommands::refresh() {
    const Column &column = lesson().latest().table.column(currentColumn());
    const bool isClass = currentColumn() == lesson().latest().table.classIndex();
    m_makeClass->setEnabled(!isClass);
    for (qsizetype kind = 0; kind < m_kinds.size(); ++kind) {
        m_kinds[kind]->setChecked(column.kind == static_cast<ColumnKind>(kind));
        m_kinds[kind]->setEnabled(!isClass);
    }
    m_cut->setVisible(column.kind == ColumnKind::Number && column.switchedOn);
    m_uncut->setVisible(column.treatment() == Treatment::Ranges);
    m_switchedOn->setEnabled(!isClass);
    m_switchedOn->setChecked(column.switchedOn);
}

void ColumnCommands::addAttribute() {
    const Table &table = lesson().latest().table;
    int place = table.columnCount();
    while (place > 0 && (place - 1 == table.classIndex() || place - 1 == table.countColumn())) {
        --place;
    }
    view().finishEditing();
    insert(place);
}

void ColumnCommands::insert(int before) {
    if (lesson().attempt(edits::insertColumn(before))) {
        view().select({before, 0, 1, 1});
        view().renameColumn(before);
    }
}

void ColumnCommands::move(int direction) {
    const int to = currentColumn() + direction;
    if (to >= 0 && to < lesson().latest().table.columnCount()) {
        lesson().attempt(edits::moveColumn(currentColumn(), to));
        view().select({to, currentRow(), 1, 1});
    }
}

} // namespace bayesboard
