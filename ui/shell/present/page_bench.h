#pragma once

#include "model/topics/lecture/show.h"
#include "ui/shell/page/page_stack.h"

namespace bayesboard {

/// The ordinary pages on a show's scratch copy, for the edits that a click on a slide cannot make.
class PageBench : public QWidget {
    Q_OBJECT

public:
    PageBench(const QList<PageType> &types, Show &show, Preferences &preferences);

    /// Commits what is half typed, and tells the show what the page has been told.
    void finish();

private:
    void showPage();

    Show &m_show;
    PageStack *m_pages;
    PageView *m_view = nullptr;
};

} // namespace bayesboard
