#include "model/io/common/output_file.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace bayesboard {
namespace {

/// A file that remembers why a write failed. After a write that half succeeds, Qt says only “Unknown error”.
template <typename File>
class CheckedFile final : public File {
public:
    using File::File;

    /// Empty if all was written. In Qt 6.4 commit() alone overlooks a failure to write the last buffer.
    QString flushProblem() { return m_problem.isEmpty() && !this->flush() ? qt_error_string() : m_problem; }

protected:
    qint64 writeData(const char *data, qint64 size) override {
        const qint64 written = m_problem.isEmpty() ? File::writeData(data, size) : -1;
        if (written != size && m_problem.isEmpty()) {
            m_problem = qt_error_string();
        }
        return written;
    }

private:
    QString m_problem;
};

bool isStream(const QFileInfo &file) {
    // These stand for whatever the program was given to write to, which may be a plain file.
    static const QRegularExpression descriptor("^/(dev/(stdout|stderr|fd/)|proc/)");
    return (file.exists() && !file.isFile()) || file.absoluteFilePath().contains(descriptor);
}

} // namespace

void writeOutputFile(const QString &path, const std::function<void(QIODevice &)> &write) {
    const auto problemWriting = [&](auto &file, QIODevice::OpenMode mode) {
        if (!file.open(mode)) {
            return file.errorString();
        }
        write(file);
        return file.flushProblem();
    };
    const QString name = QDir::toNativeSeparators(path);
    if (isStream(QFileInfo(path))) {
        CheckedFile<QFile> stream(path);
        if (const QString problem = problemWriting(stream, QIODevice::Append); !problem.isEmpty()) {
            throw InputError(Tr::tr("“%1” could not be written: %2.").arg(name, problem));
        }
        return;
    }
    CheckedFile<QSaveFile> file(path);
    if (const QString problem = problemWriting(file, QIODevice::WriteOnly);
        !problem.isEmpty() || !file.commit()) {
        throw InputError(Tr::tr("%1 could not be saved (%2). Any earlier file is unchanged. Close it in any "
                                "other program, or try another folder or disk.")
                             .arg(name, problem.isEmpty() ? file.errorString() : problem));
    }
}

void writeOutputFile(const QString &path, const QByteArray &content) {
    writeOutputFile(path, [&](QIODevice &device) { device.write(content); });
}

} // namespace bayesboard
