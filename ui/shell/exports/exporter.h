#pragma once

#include "model/explain/solution/topic.h"
#include "model/io/document/document.h"
#include "ui/shell/exports/worksheet_dialog.h"

namespace bayesboard {

/// Takes things out of the window: into files, onto paper or to the clipboard. It lasts as long as the
/// window, and with it the user's choices.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Document &document, QWidget &window);

    Document &document() const { return m_document; }

    /// Brings the topic up to date, and does the work if it then has steps. An InputError ends in failed().
    void attempt(Topic &topic, const std::function<void()> &work);

    /// Asks for a path whose name ends in `ending`, and writes there.
    void save(const QString &ending, const QString &suffix, const std::function<QByteArray()> &content);
    /// The same for the lesson itself, in a format that may not hold all of it.
    void saveLesson(const QString &ending, const QString &suffix);
    void print(const handout::Handout &pages);
    /// Without a topic, those of the lecture.
    void askForWorksheets(const Topic *topic);
    /// As PDF or Beamer source. An InputError ends in failed().
    void saveSlides(const Lecture &lecture, const QString &suffix);

    /// It is off again for each new note, so that one lesson's choice never gives away another's answer.
    bool includesNote() const {
        return !m_includedNote.isEmpty() && m_includedNote == m_document.lesson().content().note;
    }
    void setIncludesNote(bool includes) {
        m_includedNote = includes ? m_document.lesson().content().note : QString();
    }

signals:
    /// Whatever is half typed should be committed now.
    void aboutToRead();
    void done(const QStringList &messages);
    void failed(const QString &reason);

private:
    /// An InputError ends in failed().
    void reportFailure(const std::function<void()> &work);

    /// Empty if the user cancels.
    QString askPath(const QString &title, const QString &suggested) const;
    QString suggestedPath(const QString &ending, const QString &suffix) const;
    void saveWorksheets(const Worksheets &sheets);
    /// Beside the sheets, unless a file is there already. Empty if the user cancels.
    QString askKeyPath(const QString &path, const QString &suffix) const;

    Document &m_document;
    QWidget &m_window;
    QString m_includedNote;
    WorksheetChoices m_worksheetChoices;
};

} // namespace bayesboard
