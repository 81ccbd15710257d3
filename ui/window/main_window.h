#pragma once

#include "model/lesson/walkthrough.h"
#include "ui/files/file_commands.h"

#include <QMainWindow>

#include <memory>

namespace bayesboard {

class NaiveBayesPage;
class NoticeStrip;
class TitleBar;

/// Assembles the lesson, its page, the menus and the strips for messages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Lesson &lesson() { return m_lesson; }
    Walkthrough &walkthrough() { return m_walkthrough; }
    FileCommands &files() { return *m_files; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMenus();
    void askTitleAndNote();
    void showDocument();

    Lesson m_lesson;
    Walkthrough m_walkthrough{m_lesson};
    std::unique_ptr<FileCommands> m_files;
    NaiveBayesPage *m_page;
    TitleBar *m_titleBar;
    NoticeStrip *m_note;
    QString m_shownNote;
};

} // namespace bayesboard
