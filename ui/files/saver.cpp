#include "ui/files/saver.h"

#include "model/core/tr.h"
#include "model/files/save.h"
#include "ui/files/file_dialogs.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QScopeGuard>
#include <QWidget>

namespace bayesboard {

bool Saver::save() {
    const QString path = m_document.savePath();
    if (path.isEmpty()) {
        return saveAs();
    }
    emit aboutToRead();
    return write(path, [&] {
        m_document.saveTo(path);
        emit saved(path);
    });
}

bool Saver::saveAs() {
    emit aboutToRead();
    const QString path = askFileToWrite(&m_window, Tr::tr("Save the Lesson"), Tr::tr("Lessons"),
                                        m_document.suggestedPath("bayes"));
    return write(path, [&] {
        m_document.saveTo(path);
        emit saved(path);
    });
}

bool Saver::exportAs(const QString &suffix, const QString &filter) {
    emit aboutToRead();
    const QString path =
        askFileToWrite(&m_window, Tr::tr("Export the Table"), filter, m_document.suggestedPath(suffix));
    return write(path, [&] {
        QStringList messages{Tr::tr("The table was written to “%1”.").arg(QFileInfo(path).fileName())};
        for (const Notice &notice : bayesboard::saveAs(m_document.lesson().content(), path)) {
            messages << notice.message;
        }
        emit exported(messages);
    });
}

bool Saver::mayLeave() {
    emit aboutToRead();
    if (!m_document.isModified()) {
        return true;
    }
    const UnsavedChoice choice = askAboutUnsaved(&m_window, m_document.name());
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && save());
}

bool Saver::write(const QString &path, const std::function<void()> &writing) {
    if (path.isEmpty()) {
        return false;
    }
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
    try {
        writing();
        return true;
    } catch (const InputError &error) {
        emit failed(error.message());
        return false;
    }
}

} // namespace bayesboard
