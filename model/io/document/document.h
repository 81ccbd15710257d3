#pragma once

#include "model/base/background_task.h"
#include "model/io/document/document_file.h"
#include "model/io/origin.h"
#include "model/lesson/lesson.h"
#include "model/lesson/new_lessons.h"
#include "model/lesson/open_lecture.h"

namespace bayesboard {

/// The open lesson or lecture as a file: where it came from, where it is saved, and whether it has changed
/// since.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Lesson &lesson, QObject *parent = nullptr);

    ~Document() override;

    Lesson &lesson() const { return m_lesson; }
    OpenLecture &lecture() { return m_lecture; }
    const OpenLecture &lecture() const { return m_lecture; }
    bool isModified() const { return !m_lesson.undoStack().isClean(); }
    /// Its title, or else its file's name.
    QString name() const;
    const DocumentFile &file() const { return m_file; }
    /// Whether saving would erase what another window or program has written to the lesson's file.
    bool isChangedOnDisk() const;
    /// A name beside the lesson's file that no file has.
    QString pathForCopy() const;
    /// Whether it has become another kind of thing than its file holds, and so should not be saved over that
    /// unasked: a lecture, or a lesson that has given up its rows.
    bool needsNewFile() const;
    /// Whether a lesson that is opened becomes the draft of a lecture, which stays open.
    bool keepsLecture() const {
        return m_lecture.hasScenes() && !(m_source.startsWith(u"example:") && isUntouched(m_source));
    }
    /// Whether the draft has been edited, and is in no scene.
    bool hasLooseDraft() const;
    /// Where to offer to save or export.
    QString suggestedPath(const QString &suffix) const;

    /// The path or example:NAME that was last opened.
    const QString &source() const { return m_source; }
    /// Its lesson file, or else the example that it came from. Empty for anything else, such as a table,
    /// which would have to be read in the same way again.
    QString reopenableSource() const {
        return !m_file.savePath.isEmpty()         ? m_file.savePath
               : m_source.startsWith(u"example:") ? m_source
                                                  : QString();
    }
    /// Whether this is that example, just as it comes.
    bool isUntouched(const QString &example) const {
        return m_source == example && !isModified() && m_file.path.isEmpty();
    }

    void startEmpty(Start from = Start::Rows);
    /// Leaves the lecture, and goes on with the lesson in hand.
    void closeLecture();
    void open(const Origin &origin, const OpenedSource &source);
    /// Puts in a pasted table or network as one undo step, and keeps the rest of the lesson.
    void paste(const LessonContent &pasted);
    /// Takes up work that was never saved.
    void restore(const Lecture &content, const DocumentFile &file);
    /// Ends in saved(), or in writeFailed() with nothing changed. For a large table that comes later, and
    /// edits made meanwhile stay unsaved.
    void saveTo(const QString &path);
    /// Likewise ends in exported() or writeFailed().
    void exportTo(const QString &path);
    /// Waits for the saving or export under way, if any. False if that failed.
    bool finishWriting();

    bool canRevert() const { return isModified() && m_original; }
    /// Back to the file as it was last opened or saved, as one more step that can be undone.
    void revert();

signals:
    void changed();
    void saved(const QString &path);
    void exported(const QString &path, const bayesboard::Notices &notices);
    void writeFailed(const QString &reason);

private:
    struct Written {
        Notices notices;
        QString stamp;
    };

    void takeDraft(const LessonContent &content);
    /// `done` is called if the file was written.
    void write(const Lecture &content, const QString &path, const std::function<void(const Written &)> &done);
    void start(const Lecture &content, const DocumentFile &file);

    Lesson &m_lesson;
    OpenLecture m_lecture{m_lesson};
    /// As it was opened.
    LessonContent m_freshDraft = LessonContent();
    QString m_source;
    DocumentFile m_file;
    std::optional<Lecture> m_original;
    /// False for restored work whose file has changed since.
    bool m_isBasedOnOriginal = true;
    BackgroundTask<Written> m_writing;
};

} // namespace bayesboard
