#pragma once

#include "model/io/document/document_file.h"

#include <QDateTime>
#include <QLockFile>

#include "model/lesson/lecture.h"
#include <memory>

namespace bayesboard {

/// One window's copy of its unsaved work. A lock beside it tells others whether that window still lives.
class RecoveryCopy {
public:
    /// A new copy, with nothing in it yet.
    static std::unique_ptr<RecoveryCopy> create();
    /// The newest copy whose window is gone, if there is one. Nobody else gets it while it is held.
    static std::unique_ptr<RecoveryCopy> claimAbandoned();

    QString lessonPath() const { return m_stem + ".bayes"; }
    QString name() const;
    DocumentFile file() const;
    QDateTime time() const;

    /// Safe on any thread. Throws an InputError.
    void write(const Lecture &content, const QString &name, const DocumentFile &file);
    void erase() const;

private:
    explicit RecoveryCopy(const QString &stem);

    QString m_stem;
    QLockFile m_lock;
};

} // namespace bayesboard
