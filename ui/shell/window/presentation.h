#pragma once

#include "model/io/document/document.h"
#include "ui/shell/present/presenter.h"
#include "ui/shell/window/workspace.h"

namespace bayesboard {

/// Presenting from the window's side: what is presented and from where, and what becomes of the edits made
/// meanwhile.
class Presentation {
public:
    Presentation(Document &document, Workspace &workspace, Preferences &preferences)
        : m_document(document), m_workspace(workspace), m_preferences(preferences) {}

    /// The lecture, or else the page on show as one.
    Lecture lecture() const;
    /// Null unless it has started.
    Presenter *presenter() const { return m_presenter; }
    /// At the selected scene, or where it was left if the workspace still shows that. The caller places the
    /// presenter.
    Presenter &start();
    /// Asks whether to keep any edits, which are then one undo step, and takes the workspace to where the
    /// show was. False if the user would rather go on.
    bool stop();
    /// Whether the document has changed under the show.
    bool isStale() const { return m_presenter && m_source != m_document.lecture().latest(); }
    /// The next start is from the first step.
    void forgetPlace() { m_left.reset(); }

private:
    StepPlayer &player() const { return m_workspace.page().topic(Mode::Lesson).player(); }
    void keepEdits(const Lecture &edited);

    Document &m_document;
    Workspace &m_workspace;
    Preferences &m_preferences;
    Presenter *m_presenter = nullptr;
    Lecture m_source;
    /// False for a lesson that is only a page's own copy.
    bool m_isOfDocument = true;
    /// With the step that the workspace showed for it.
    std::optional<std::pair<Show::Place, StepName>> m_left;
};

} // namespace bayesboard
