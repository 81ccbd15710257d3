#include "ui/widgets/slides/clicker.h"

#include "ui/widgets/slides/slide_layout.h"

namespace bayesboard {

Clicker::Clicker(Show &show, QSizeF screen) : m_show(show), m_screen(screen) {
    connect(&show, &Show::changed, this, &Clicker::follow);
    follow();
}

void Clicker::goToPage(int page) {
    m_page = std::clamp(page, 0, lastPage());
    emit changed();
}

void Clicker::setScreen(QSizeF screen, qreal zoom) {
    m_screen = screen;
    m_zoom = zoom;
    follow();
}

bool Clicker::next() {
    if (m_page >= lastPage()) {
        return m_show.next();
    }
    goToPage(m_page + 1);
    return true;
}

bool Clicker::back() {
    const bool isWithin = m_page > 0;
    if (!isWithin && !m_show.back()) {
        return false;
    }
    goToPage(isWithin ? m_page - 1 : lastPage());
    return true;
}

void Clicker::follow() {
    const Show::Place before = std::exchange(m_place, m_show.place());
    m_pages = layOutSlide(m_show.slide(), m_screen, m_zoom);
    const bool isSameStep = std::tie(before.scene, before.page, before.step, before.isGuessing) ==
                            std::tie(m_place.scene, m_place.page, m_place.step, m_place.isGuessing);
    // An answer is shown where it was asked, and the next question where its blank is.
    goToPage(!isSameStep                                                               ? 0
             : m_pages.first().shown.isQuestion && before.withheld != m_place.withheld ? lastPage()
                                                                                       : m_page);
}

int Clicker::lastPage() const {
    const auto asking = std::ranges::find_if(
        m_pages, [](const SlidePage &page) { return page.shown.isQuestion && page.hasCurrent(); });
    return static_cast<int>(std::min(asking - m_pages.begin(), m_pages.size() - 1));
}

QList<SlidePage> allClicks(const Lecture &lecture, QSizeF screen) {
    Show show(lecture, {});
    Clicker clicker(show, screen);
    QList<SlidePage> pages;
    do {
        show.wait();
        pages << clicker.page();
    } while (clicker.next());
    return pages;
}

} // namespace bayesboard
