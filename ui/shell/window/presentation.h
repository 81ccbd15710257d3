#pragma once

#include "model/io/document/document.h"
#include "ui/shell/present/presenter.h"

namespace bayesboard {

/// Presenting from the window's side: what is presented and from where, and what becomes of the edits made
/// meanwhile.
class Presentation {
public:
    Presentation(Document &document, QWidget &window) : m_document(document), m_window(window) {}

    /// The lecture, or else the page on show as one.
    Lecture lectureFor(const Scene &onShow) const;
    /// At the selected scene, or where it was left if the window still shows that. `step` is the window's.
    std::unique_ptr<Show> start(const Scene &onShow, const StepName &step);
    /// Whether the document has changed under the show.
    bool isStale() const { return m_source != m_document.lecture().latest(); }
    /// Asks whether to keep any edits, and if so makes them one undo step. False if the user would rather go
    /// on.
    bool settle(Show &show);
    /// `step` is the one that the window now shows for that place.
    void remember(const Show::Place &place, const StepName &step) { m_left = {place, step}; }
    void forget() { m_left.reset(); }

private:
    Document &m_document;
    QWidget &m_window;
    Lecture m_source;
    /// False for a lesson that is only a page's own copy.
    bool m_isOfDocument = true;
    std::optional<std::pair<Show::Place, StepName>> m_left;
};

} // namespace bayesboard
