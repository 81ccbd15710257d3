#pragma once

#include "model/explain/solution/step_player.h"
#include "model/lesson/new_case.h"
#include "ui/widgets/common/card.h"

class QComboBox;
class QPushButton;
class QScrollArea;

namespace bayesboard {

class CaseField;
class EstimatesMenu;
class NoticeStrip;

/// What is asked: the new case, the rule for zeros, and notices about either.
class CaseCard : public Card {
    Q_OBJECT

public:
    explicit CaseCard(StepPlayer &player, QWidget *parent = nullptr);

    EstimatesMenu &estimatesMenu() const { return *m_estimates; }

signals:
    void valueChosen();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void setFieldCount(qsizetype count);
    void listGroups(qsizetype count);
    void showFields();
    void turnToLit();
    void choose(int column, const QString &value);
    void followTyping(int column, const QString &value, int gesture);
    void relight();
    void makeRoomForScrollBar();

    StepPlayer &m_player;
    QScrollArea *m_scroller;
    QHBoxLayout *m_fieldRow;
    QList<CaseField *> m_fields;
    /// Very many attributes get their fields one group at a time, which this chooses.
    QComboBox *m_groups;
    /// How many the groups hold, or 0 while there are none.
    qsizetype m_grouped = 0;
    EstimatesMenu *m_estimates;
    QPushButton *m_rule;
    QWidget *m_ruleField;
    NoticeStrip *m_notices;
    QLabel *m_title = nullptr;
    bool m_isNarrow = false;
};

} // namespace bayesboard
