#include "ui/shell/window/workspace.h"

#include "model/base/language.h"
#include "model/topics/lecture/show.h"
#include "ui/shell/lecture/lecture_panel.h"
#include "ui/shell/page/page_view.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/slides/slide_layout.h"
#include "ui/widgets/slides/slide_view.h"
#include <QHBoxLayout>

namespace bayesboard {

Workspace::Workspace(const QList<PageType> &types, OpenLecture &lecture, Preferences &preferences)
    : m_lecture(lecture), m_pages(new PageStack(types, lecture.lesson(), preferences)),
      m_scenes(new LecturePanel(lecture, [this] { return scene(); })), m_text(new SlideView),
      m_code(m_pages->firstCode()) {
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_scenes);
    row->addWidget(m_pages, 1);
    row->addWidget(m_text, 1);
    const auto turn = [this] { m_hasTurned = true; };
    connect(&lecture.lesson(), &Lesson::replaced, this, turn);
    connect(&lecture, &OpenLecture::selectionChanged, this, turn);
}

Scene Workspace::scene() {
    finishEditing();
    if (showsText()) {
        return *m_lecture.selectedScene();
    }
    const Topic &shown = page().topic(Mode::Lesson);
    const LessonContent &content = shown.lesson().latest();
    return {.title = content.title,
            .lesson = content,
            .page = page().shownAs().isEmpty() ? m_code : page().shownAs(),
            .options = shown.options()};
}

void Workspace::restyle() {
    for (const PageType &type : m_pages->types()) {
        m_pages->dropView(type.code);
    }
    m_view = nullptr;
    m_basis = m_lecture.lesson().table().basis();
    layout()->setSpacing(cardSpacing());
    if (const auto style = std::tuple(look().theme, look().zoom, currentLanguage());
        std::exchange(m_style, style) != style) {
        m_scenes->restyle();
    }
}

bool Workspace::followDocument() {
    const QString before = m_code;
    const bool hasTurned = std::exchange(m_hasTurned, false);
    // A lesson without rows has other cards and menus.
    const bool hasOtherBasis = m_basis != m_lecture.lesson().table().basis();
    if (hasOtherBasis) {
        restyle();
    }
    if (hasTurned) {
        chooseFittingPage();
    }
    m_startsAfresh |= hasOtherBasis || m_code != before;
    return m_startsAfresh || m_hadScenes != m_lecture.hasScenes() || (hasTurned && m_hadScenes) ||
           showsText();
}

void Workspace::refresh(std::optional<Mode> mode) {
    const bool hadKeys = m_scenes->isAncestorOf(window()->focusWidget());
    m_hadScenes = m_lecture.hasScenes();
    setVisible(mode.has_value());
    m_scenes->setVisible(m_hadScenes);
    m_pages->setHidden(showsText());
    m_text->setVisible(showsText());
    m_view = mode && !showsText() ? &m_pages->showPage(m_code, *mode) : nullptr;
    if (showsText()) {
        m_text->setPage(layOutSlide(Show({.scenes = {scene()}}, {}).slide(), {16, 9}).first());
    }
    if (std::exchange(m_startsAfresh, false) && m_view) {
        m_view->focusStart();
    }
    if (mode && m_lecture.selectedScene() && (hadKeys || showsText())) {
        m_scenes->setFocus();
    }
}

void Workspace::finishEditing() {
    if (m_view) {
        m_view->finishEditing();
    }
}

void Workspace::chooseFittingPage() {
    const LessonContent &content = m_lecture.lesson().content();
    const QString before = std::exchange(m_fittingCode, {});
    for (const PageType &type : m_pages->types()) {
        if (type.code != m_code) {
            m_pages->dropView(type.code); // it holds on to the table that has gone
        }
        if (m_pages->page(type.code).shareOf(content) == Page::Share::All) {
            m_fittingCode = type.code;
        }
    }
    if (const Scene *selected = m_lecture.selectedScene(); selected && selected->lesson) {
        m_code = selected->page;
        page().topic(Mode::Lesson).setOptions(selected->options);
    } else if (!m_fittingCode.isEmpty()) {
        m_code = m_fittingCode;
    } else if (before == m_code && page().shareOf(content) == Page::Share::None) {
        m_code = m_pages->firstCode();
    }
}

bool Workspace::showsText() const {
    return m_lecture.selectedScene() && !m_lecture.selectedScene()->lesson;
}

} // namespace bayesboard
