#pragma once

#include "model/io/document/autosave.h"
#include "ui/shell/files/file_commands.h"
#include "ui/shell/page/page_stack.h"
#include "ui/shell/window/presentation.h"
#include <QMainWindow>
#include <QTimer>

namespace bayesboard {

class CommandBar;

class NoticeStrip;

/// The window: one lesson or lecture, its file, the messages about it, and a list of pages that show it. All
/// of these last until it closes. It knows no page by name.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QList<PageType> &pages, Preferences preferences = {});
    ~MainWindow() override;

    Lesson &lesson() { return m_lesson; }
    FileCommands &files() { return m_files; }
    const Preferences &preferences() const { return m_preferences; }
    /// Of the page or the slide that shows.
    Topic &topic() const;
    /// Null unless it is presenting.
    Presenter *presenter() const { return m_presentation.presenter(); }

    Mode mode() const { return m_mode; }
    /// Presenting starts from the first step, or where it was left, and takes the whole screen once the
    /// window shows.
    void setMode(Mode mode);

    /// By its code.
    const QString &page() const { return m_workspace->code(); }
    void setPage(const QString &code);
    /// Shows what suits the document as it now is. It follows by itself, once the event that changed that has
    /// ended.
    void followDocument();

    /// For a first launch: a way to the start of the course, beside the finished example.
    void offerCourse();

signals:
    /// A good moment to save the preferences.
    void preferencesChanged();
    void modeChanged();

protected:
    void closeEvent(QCloseEvent *event) override;

    void paintEvent(QPaintEvent *event) override;

private:
    void startPresenting();
    /// With the document as it now is. False if the user would rather go on.
    bool restartPresenting();
    void takeScreen(bool isWhole);

    void followPreferences();
    /// Drops every view, and takes up the wanted look.
    void restyle();
    void showPage();
    void showDocument();
    void finishEditing();

    Preferences m_preferences;
    Lesson m_lesson;
    Document m_document{m_lesson};
    Autosave m_autosave{m_document};

    /// The messages, and under them the pages.
    QBoxLayout *m_body;
    FileCommands m_files;
    Exporter m_exporter{m_document, *this};
    NoticeStrip *m_note;
    Workspace *m_workspace;
    Presentation m_presentation{m_document, *m_workspace, m_preferences};
    CommandBar *m_commands = nullptr;

    Mode m_mode = Mode::Lesson;
    /// The language preference that is in force, which --language may overrule for one run.
    QString m_language;

    QString m_shownNote;
    /// Where the window was before it took the screen.
    QByteArray m_deskGeometry;
};

} // namespace bayesboard
