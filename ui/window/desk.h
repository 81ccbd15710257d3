#pragma once

#include "model/evaluation/evaluator.h"
#include "model/practice/practice.h"
#include "ui/common/preferences.h"
#include "ui/files/file_commands.h"
#include "ui/window/mode.h"

#include <QWidget>

#include <memory>

class QMenuBar;

namespace bayesboard {

class HandoutCommands;
class NoticeStrip;
class Outputs;
class TitleBar;
class WorkingPage;

/// What outlasts the widgets, which are made anew for each mode, look and language.
struct Workspace {
    explicit Workspace(Preferences chosen) : preferences(std::move(chosen)) {}

    Preferences preferences;
    Page page = Page::NaiveBayes;
    bool whatIfShowsBoard = false;
    Lesson lesson;
    Walkthrough walkthrough{lesson};
    Document document{lesson};
    Autosave autosave{document};
    Evaluator evaluator{lesson};
    /// Kept until the lesson changes, so that a look back at it loses nothing.
    std::unique_ptr<Practice> practice;
};

/// Everything in the window for one mode: it assembles the page, the menus and the strips for messages.
class Desk : public QWidget {
    Q_OBJECT

public:
    Desk(Workspace &workspace, Mode mode, QWidget &window);

    /// For the window to show, and to delete with the desk.
    QMenuBar &menus() const { return *m_menus; }
    FileCommands &files() const { return *m_files; }
    /// Commits what is half typed.
    void finishEditing();

signals:
    void modeChosen(bayesboard::Mode mode);
    void pageChosen(bayesboard::Page page);
    void preferencesChanged();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *makePage(Mode mode);
    QWidget *makeEvaluatePage(Mode mode);
    /// With Undo and Redo, which act on a QUndoStack or a QUndoGroup.
    template <typename Steps>
    QMenu *addEditMenu(Steps &steps);
    void addEditMenus(HandoutCommands &handouts);
    void addOutputs(Outputs &outputs);
    HandoutCommands &addHandouts();
    void addViewMenu(Mode mode);
    void addTabs();
    void askTitleAndNote();
    void showDocument();

    Workspace &m_workspace;
    QWidget &m_window;
    QMenuBar *m_menus;
    TitleBar *m_titleBar;
    NoticeStrip *m_note;
    QString m_shownNote;
    std::unique_ptr<FileCommands> m_files;
    /// Absent while practising.
    WorkingPage *m_working = nullptr;
};

} // namespace bayesboard
