#pragma once

#include "model/topics/naive_bayes/naive_bayes_topic.h"
#include "ui/shell/page/page_view.h"
#include "ui/widgets/common/preferences.h"

namespace bayesboard {

class SheetView;

/// The table to count from, and the blanks to fill in. There are no likelihood tables to copy from, and
/// the charts come only at the end.
class PracticeView : public PageView {
    Q_OBJECT

public:
    PracticeView(NaiveBayesTopic &topic, Preferences &preferences);

    QList<QWidget *> panels() const override { return m_panels; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fitTable();

    SheetView *m_table;
    int m_hiddenRow = 0;
    QList<QWidget *> m_panels;
};

} // namespace bayesboard
