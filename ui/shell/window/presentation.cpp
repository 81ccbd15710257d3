#include "ui/shell/window/presentation.h"

#include "model/base/tr.h"
#include "model/lesson/case_edits.h"
#include "ui/shell/files/file_dialogs.h"

namespace bayesboard {

Lecture Presentation::lectureFor(const Scene &onShow) const {
    return m_document.lecture().hasScenes() ? m_document.lecture().latest() : Lecture{.scenes = {onShow}};
}

std::unique_ptr<Show> Presentation::start(const Scene &onShow, const StepName &step) {
    const OpenLecture &open = m_document.lecture();
    m_source = open.latest();
    m_isOfDocument = open.hasScenes() || onShow.lesson == m_source.draft;
    Show::Place place{std::max(0, open.selected())};
    if (m_left && m_left->first.scene == place.scene &&
        (!onShow.lesson || m_left->first.page == onShow.page)) {
        place = m_left->second == step || !onShow.lesson ? m_left->first
                                                         : Show::Place{place.scene, onShow.page, step};
    }
    return std::make_unique<Show>(lectureFor(onShow), place,
                                  CountedTable{open.lesson().table(), open.lesson().counts()});
}

bool Presentation::settle(Show &show) {
    const UnsavedChoice choice = show.hasEdits() && m_isOfDocument && !isStale()
                                     ? askAboutScratchEdits(&m_window)
                                     : UnsavedChoice::Discard;
    if (choice == UnsavedChoice::Save) {
        const QString name = Tr::tr("Edit while presenting");
        OpenLecture &open = m_document.lecture();
        const Lecture edited = show.edited();
        if (open.hasScenes()) {
            open.apply(name, edited, open.selected());
        } else {
            open.lesson().attempt(
                edits::replaceContent(name, edited.scenes.first().lesson.value_or(m_source.draft)));
        }
    }
    return choice != UnsavedChoice::Cancel;
}

} // namespace bayesboard
