#include "ui/shell/page/page_stack.h"

#include "ui/shell/page/page_scroller.h"
#include <QVBoxLayout>
#include <algorithm>

namespace bayesboard {

PageStack::PageStack(QList<PageType> types, Lesson &lesson, Preferences &preferences)
    : m_types(std::move(types)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    for (const PageType &type : std::as_const(m_types)) {
        m_pages[type.code].page = type.make(lesson, preferences);
        connect(&page(type.code), &Page::viewChanged, this, &PageStack::viewChanged);
    }
}

PageStack::~PageStack() {
    // The views go before the topics that they show.
    for (const PageType &type : std::as_const(m_types)) {
        dropView(type.code);
    }
}

const QString &PageStack::firstCode() const {
    return std::ranges::find_if(m_types, &PageType::isFirst)->code;
}

PageView &PageStack::showPage(const QString &code, Mode mode) {
    releaseFocus();
    for (const auto &[other, entry] : m_pages) {
        if (other != code) {
            if (entry.scroller) {
                entry.scroller->hide();
            }
            entry.page->setShown(std::nullopt);
        }
    }
    Entry &entry = m_pages.at(code);
    entry.page->setShown(mode);
    if (!entry.view) {
        entry.view = entry.page->makeView(mode);
        entry.scroller = new PageScroller(entry.view);

        connect(entry.view, &PageView::tablePasted, this, &PageStack::tablePasted);
        layout()->addWidget(entry.scroller);
    }
    entry.scroller->show();
    entry.view->setFocus();
    return *entry.view;
}

void PageStack::dropView(const QString &code) {
    Entry &entry = m_pages.at(code);
    if (entry.view && entry.view->isAncestorOf(window()->focusWidget())) {
        releaseFocus();
    }
    entry.view = nullptr;
    delete std::exchange(entry.scroller, nullptr);
}

void PageStack::releaseFocus() {
    if (QWidget *focused = window()->focusWidget()) {
        focused->clearFocus();
    }
}

} // namespace bayesboard
