#pragma once

#include "ui/shell/files/file_commands.h"
#include "ui/shell/page/page.h"

namespace bayesboard {

class LecturePanel;
class TitleBar;

/// What the window's menus and buttons act on.
struct CommandTargets {
    FileCommands &files;
    Exporter &exporter;
    Preferences &preferences;
    LecturePanel &lecture;
    QUndoStack &undoStack;
    /// The lecture, or the page on show as one.
    std::function<Lecture()> slides;
    // Null while a slide shows instead.
    Page *page;
    PageView *view;
    Mode mode;
};

/// The title bar, the menus and the shortcuts for the page that shows. It holds only actions, and is made
/// anew for each page; what they act on lasts.
class CommandBar : public QWidget {
    Q_OBJECT

public:
    CommandBar(const CommandTargets &targets, QWidget &window);
    ~CommandBar() override;

    QMenuBar &menus() const { return *m_menus; }
    void addTab(const QString &title, const QString &code, bool isCurrent);

signals:
    void modeChosen(bayesboard::Mode mode);
    void pageChosen(const QString &code);
    void preferencesChanged();

private:
    QMenu &addEditMenu(QUndoStack &steps);
    void addLessonMenus(PageView &view, QMenu &edit, const ExportMenu &exports);
    void addSlideExports(const CommandTargets &targets, QMenu &exports);
    void addViewMenu(const CommandTargets &targets, QMenu &exports);
    void askTitleAndNote();
    void showName();

    Document &m_document;
    LecturePanel &m_lecture;
    QWidget &m_window;
    QMenuBar *m_menus;
    TitleBar *m_titleBar;
    int m_tabCount = 0;
};

} // namespace bayesboard
