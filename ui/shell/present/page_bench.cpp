#include "ui/shell/present/page_bench.h"

#include "model/base/tr.h"
#include "ui/shell/page/page_view.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include <QLabel>
#include <QVBoxLayout>

namespace bayesboard {

PageBench::PageBench(const QList<PageType> &types, Show &show, Preferences &preferences)
    : m_show(show), m_pages(new PageStack(types, show.lesson(), preferences)) {
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + cardSpacing());
    QLabel *advice = plainLabel(Tr::tr("This is a scratch copy. Double-click a cell to change it. Page Down "
                                       "or Esc goes back to the slide."),
                                fonts::text(15), colours().ink);
    advice->setWordWrap(true);
    column->addWidget(advice);
    column->addWidget(m_pages, 1);
    // Queued, since it deletes the view that asked for it.
    connect(
        m_pages, &PageStack::viewChanged, this,
        [this] {
            m_pages->dropView(m_show.place().page);
            showPage();
        },
        Qt::QueuedConnection);
    showPage();

    Topic &topic = m_pages->page(show.place().page).topic(Mode::Lesson);
    topic.setOptions(show.topic().options());
    // It tells no more than the slide has.
    topic.player().setAsking(show.isAsking());
    topic.player().goTo(0);
    topic.player().goTo(show.place().step);
    topic.player().withhold(show.topic().player().withheld());
}

void PageBench::finish() {
    m_view->finishEditing();
    if (Page &page = m_pages->page(m_show.place().page); page.shownAs().isEmpty()) {
        m_show.topic().setOptions(page.topic(Mode::Lesson).options());
    }
}

void PageBench::showPage() {
    m_view = &m_pages->showPage(m_show.place().page, Mode::Lesson);
    setFocusProxy(m_view);
}

} // namespace bayesboard
