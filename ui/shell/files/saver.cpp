#include "ui/shell/files/saver.h"

#include "model/base/tr.h"
#include "ui/shell/files/file_dialogs.h"
#include "ui/widgets/common/wait_cursor.h"

#include <QFileInfo>
#include <QWidget>

namespace bayesboard {

Saver::Saver(Document &document, QWidget &window) : m_document(document), m_window(window) {
    connect(&document, &Document::exported, this, [this](const QString &path, const Notices &notices) {
        QStringList messages{Tr::tr("The table was written to “%1”.").arg(QFileInfo(path).fileName())};
        messages << messagesOf(notices);
        emit exported(messages);
    });
}

void Saver::save() {
    if (!m_gate()) {
        return;
    }
    finishWriting(); // a Save As under way decides the path
    QString path = m_document.needsNewFile() ? QString() : m_document.file().savePath;
    if (path.isEmpty()) {
        saveAs();
        return;
    }
    emit aboutToRead();
    if (m_document.isChangedOnDisk()) {
        const QString copy = m_document.pathForCopy();
        const ConflictChoice choice = askAboutChangedFile(&m_window, path, copy);
        if (choice == ConflictChoice::Cancel) {
            return;
        }
        path = choice == ConflictChoice::KeepBoth ? copy : path;
    }
    m_document.saveTo(path);
}

void Saver::saveAs() {
    if (!m_gate()) {
        return;
    }
    emit aboutToRead();
    const QString path = askFileToWrite(
        &m_window, m_document.lecture().hasScenes() ? Tr::tr("Save the Lecture") : Tr::tr("Save the Lesson"),
        Tr::tr("Lessons"), m_document.suggestedPath("bayes"));
    if (!path.isEmpty()) {
        m_document.saveTo(path);
    }
}

void Saver::exportAs(const FileFormat &format) {
    emit aboutToRead();
    const QString path = askFileToWrite(&m_window, Tr::tr("Export the Table"), format.name,
                                        m_document.suggestedPath(format.suffix()));
    if (!path.isEmpty()) {
        m_document.exportTo(path);
    }
}

bool Saver::mayLeave() {
    emit aboutToRead();
    if (!m_gate() || !finishWriting()) {
        return false;
    }
    if (!m_document.isModified()) {
        return true;
    }
    const UnsavedChoice choice = askAboutUnsaved(&m_window, m_document.name());
    if (choice == UnsavedChoice::Save) {
        save();
        finishWriting();
        return !m_document.isModified();
    }
    return choice == UnsavedChoice::Discard;
}

bool Saver::mayOpenLesson() {
    emit aboutToRead();
    if (!m_gate()) {
        return false;
    }
    return m_document.keepsLecture() ? !m_document.hasLooseDraft() || askToReplaceDraft(&m_window)
                                     : mayLeave();
}

bool Saver::finishWriting() {
    const WaitCursor waiting;
    return m_document.finishWriting();
}

} // namespace bayesboard
