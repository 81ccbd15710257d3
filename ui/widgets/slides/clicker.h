#pragma once

#include "model/topics/lecture/show.h"
#include "ui/widgets/slides/slide_page.h"

namespace bayesboard {

/// Takes a show click by click on a screen of some shape, where one slide may take several.
class Clicker : public QObject {
    Q_OBJECT

public:
    Clicker(Show &show, QSizeF screen);

    Show &show() const { return m_show; }
    const SlidePage &page() const { return m_pages.at(m_page); }
    /// Among those of the slide.
    int pageNumber() const { return m_page; }
    void goToPage(int page);
    /// Lays the slide out anew, in the colours and the language in use.
    void setScreen(QSizeF screen, qreal zoom = 1);

    // Each says whether there was anywhere to go.
    bool next();
    bool back();

signals:
    void changed();

private:
    void follow();
    int lastPage() const;

    Show &m_show;
    QSizeF m_screen;
    qreal m_zoom = 1;
    QList<SlidePage> m_pages;
    int m_page = 0;
    Show::Place m_place = Show::Place();
};

/// Every click of the lecture, waiting for any work in the background.
QList<SlidePage> allClicks(const Lecture &lecture, QSizeF screen);

} // namespace bayesboard
