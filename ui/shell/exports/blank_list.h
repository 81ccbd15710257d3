#pragma once

#include "model/explain/exercises/worksheets.h"
#include <QTreeWidget>

namespace bayesboard {

/// The blanks of a sheet, question by question, to tick and to give points.
class BlankList : public QTreeWidget {
    Q_OBJECT

public:
    BlankList();

    /// Keeps what was chosen, if the sheet has as many blanks as the last.
    void showSheet(const Worksheet &sheet);
    /// As a WorksheetOrder has them.
    QMap<int, int> points() const;

signals:
    void changed();

private:
    QList<QTreeWidgetItem *> m_blanks;
};

} // namespace bayesboard
