#include "ui/shell/window/presentation.h"

#include "model/base/tr.h"
#include "model/lesson/case_edits.h"
#include "ui/shell/files/file_dialogs.h"

namespace bayesboard {

Lecture Presentation::lecture() const {
    const Scene onShow = m_workspace.scene();
    return m_document.lecture().hasScenes() ? m_document.lecture().latest() : Lecture{.scenes = {onShow}};
}

Presenter &Presentation::start() {
    m_workspace.followDocument();
    const OpenLecture &open = m_document.lecture();
    const Scene onShow = m_workspace.scene();
    m_source = open.latest();
    m_isOfDocument = open.hasScenes() || onShow.lesson == m_source.draft;
    Show::Place place{std::max(0, open.selected())};
    if (m_left && m_left->first.scene == place.scene &&
        (!onShow.lesson || m_left->first.page == onShow.page)) {
        place = m_left->second == player().name() || !onShow.lesson
                    ? m_left->first
                    : Show::Place{place.scene, onShow.page, player().name()};
    }
    auto show =
        std::make_unique<Show>(lecture(), place, CountedTable{open.lesson().table(), open.lesson().counts()},
                               m_preferences.askFirst);
    m_presenter = new Presenter(std::move(show), m_workspace.pages().types(), m_preferences);
    return *m_presenter;
}

bool Presentation::stop() {
    m_presenter->finishEditing();
    const Show &show = m_presenter->lecture();
    const bool wasStale = isStale();
    const UnsavedChoice choice = show.hasEdits() && m_isOfDocument && !wasStale
                                     ? askAboutScratchEdits(m_workspace.window())
                                     : UnsavedChoice::Discard;
    if (choice == UnsavedChoice::Cancel) {
        return false;
    }
    if (choice == UnsavedChoice::Save) {
        keepEdits(show.edited());
    }
    const Show::Place place = show.place();
    std::exchange(m_presenter, nullptr)->dismiss();
    if (!wasStale) {
        m_document.lecture().select(m_document.lecture().hasScenes() ? place.scene : OpenLecture::draft);
        m_workspace.followDocument();
        if (m_workspace.page().shownAs() != place.page) {
            m_workspace.setCode(place.page);
        }
        m_workspace.page().setShown(Mode::Lesson);
        player().goTo(place.step);
        m_left = {place, player().name()};
    }
    return true;
}

void Presentation::keepEdits(const Lecture &edited) {
    const QString name = Tr::tr("Edit while presenting");
    OpenLecture &open = m_document.lecture();
    if (open.hasScenes()) {
        open.apply(name, edited, open.selected());
    } else {
        open.lesson().attempt(
            edits::replaceContent(name, edited.scenes.first().lesson.value_or(m_source.draft)));
    }
}

} // namespace bayesboard
