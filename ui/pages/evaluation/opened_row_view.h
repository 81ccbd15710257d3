#pragma once

#include "model/topics/evaluation/evaluation_topic.h"
#include "ui/shell/page/mode.h"
#include "ui/shell/page/page_view.h"
#include "ui/widgets/common/preferences.h"

namespace bayesboard {

/// A tested row's working: the usual view for the mode, on a copy of the lesson, under a line that says so.
class OpenedRowView : public PageView {
    Q_OBJECT

public:
    /// The review has an opened row.
    OpenedRowView(const Review &review, Mode mode, Preferences &preferences);
    ~OpenedRowView() override;

    QList<QWidget *> panels() const override { return m_working->panels(); }
    void finishEditing() override { m_working->finishEditing(); }
    void fillMenus(const PageMenus &menus) override { m_working->fillMenus(menus); }

signals:
    void closed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::shared_ptr<OpenedRow> m_opened;
    PageView *m_working;
};

} // namespace bayesboard
