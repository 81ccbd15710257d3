#pragma once

#include "model/lesson/open_lecture.h"
#include "ui/shell/page/page_stack.h"

namespace bayesboard {

class LecturePanel;
class SlideView;

/// The body of the window: the page that shows, or a scene of text, and in a lecture the scenes beside it. It
/// knows which page that should be.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(const QList<PageType> &types, OpenLecture &lecture, Preferences &preferences);

    PageStack &pages() const { return *m_pages; }
    LecturePanel &scenes() const { return *m_scenes; }
    const QString &code() const { return m_code; }
    Page &page() const { return m_pages->page(m_code); }
    /// Null for a scene of text, and while it is hidden.
    PageView *view() const { return m_view; }
    /// What it shows, as a scene.
    Scene scene();

    // Each takes effect with the next refresh().
    void setCode(const QString &code) { m_code = code; }
    /// Drops every view, and takes up the present look and language.
    void restyle();
    /// After an opening or a change of scene: takes the scene's page, or the page that the whole lesson is
    /// for, or leaves that of the lesson before. Says whether a refresh is due, as it also is when the lesson
    /// has gained or lost its rows.
    bool followDocument();
    /// Without a mode it is hidden.
    void refresh(std::optional<Mode> mode);
    void finishEditing();

private:
    void chooseFittingPage();
    bool showsText() const;

    OpenLecture &m_lecture;
    PageStack *m_pages;
    LecturePanel *m_scenes;
    SlideView *m_text;
    PageView *m_view = nullptr;
    QString m_code;
    /// The page that the lesson before was all for.
    QString m_fittingCode;
    bool m_hasTurned = false;
    /// The keys go to where the work on the page begins.
    bool m_startsAfresh = false;
    // What the views and the thumbnails were made for.
    Basis m_basis = Basis::Rows;
    bool m_hadScenes = false;
    std::tuple<Theme, qreal, QString> m_style;
};

} // namespace bayesboard
