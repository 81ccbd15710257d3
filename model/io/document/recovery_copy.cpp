#include "model/io/document/recovery_copy.h"

#include "model/io/save.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace bayesboard {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString &stem) : m_stem(stem), m_lock(stem + ".lock") {
    // A lock is stale when its process is gone, however long a lecture lasts.
    m_lock.setStaleLockTime(0);
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::create() {
    return std::unique_ptr<RecoveryCopy>(
        new RecoveryCopy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))));
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::claimAbandoned() {
    const QDir folder = recoveryFolder();
    for (const QFileInfo &file : folder.entryInfoList({"*.bayes"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(folder.filePath(file.completeBaseName())));
        if (copy->m_lock.tryLock(0)) {
            return copy;
        }
    }
    return nullptr;
}

QString RecoveryCopy::name() const {
    return QSettings(m_stem + ".ini", QSettings::IniFormat).value("name").toString();
}

DocumentFile RecoveryCopy::file() const {
    const QSettings about(m_stem + ".ini", QSettings::IniFormat);
    const QString savePath = about.value("savePath").toString();
    return {about.value("path", savePath).toString(), savePath, about.value("stamp").toString()};
}

QDateTime RecoveryCopy::time() const {
    return QFileInfo(lessonPath()).lastModified();
}

void RecoveryCopy::write(const Lecture &content, const QString &name, const DocumentFile &file) {
    if (!m_lock.isLocked()) {
        QFileInfo(m_stem).dir().mkpath(".");
        // Where no lock can be made, the writing fails too, and says why.
        m_lock.tryLock(0);
    }
    saveLecture(content, lessonPath());
    QSettings about(m_stem + ".ini", QSettings::IniFormat);
    about.setValue("name", name);
    about.setValue("path", file.path);
    about.setValue("savePath", file.savePath);
    about.setValue("stamp", file.stamp);
}

void RecoveryCopy::erase() const {
    QFile::remove(lessonPath());
    QFile::remove(m_stem + ".ini");
}

} // namespace bayesboard
