#pragma once

#include "model/lesson/new_case.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStringListModel;

namespace bayesboard {

/// One attribute of the case: its name over a choice of its values or unknown.
class CaseField : public QWidget {
    Q_OBJECT

public:
    explicit CaseField(QWidget *parent = nullptr);

    const CaseChoice &choice() const { return m_choice; }
    /// A narrow field is only as wide as its name and values.
    void setChoice(const CaseChoice &choice, bool narrow);
    void setLit(bool lit);

signals:
    /// An empty value is unknown.
    void chosen(int column, const QString &value);

private:
    CaseChoice m_choice;
    bool m_narrow = false;
    bool m_lit = false;
    QLabel *m_name;
    QComboBox *m_box;
    QStringListModel *m_items;
};

} // namespace bayesboard
