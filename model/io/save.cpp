#include "model/io/save.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/io/common/output_file.h"
#include "model/io/common/read_errors.h"
#include "model/io/export_losses.h"
#include "model/io/formats.h"
#include "model/io/lesson_json/lecture_json.h"
#include <QDir>
#include <QFileInfo>

namespace bayesboard {

Notices saveAs(const LessonContent &content, const QString &path) {
    return saveLecture({content}, path);
}

Notices saveLecture(const Lecture &lecture, const QString &path) {
    const LessonContent &content = lecture.draft;
    const QString name = QDir::toNativeSeparators(path);
    const QFileInfo target(path);
    const std::optional<FileFormat> format = writtenFormat(target.suffix());
    if (!format) {
        throw InputError(Tr::tr("%1 was not saved. To choose a format, end the name with one of %2.")
                             .arg(name, writtenSuffixes()));
    }

    Notices notices = format->holdsTable() ? exportLosses(content) : Notices();
    const QString title = content.title.isEmpty() ? target.completeBaseName() : content.title;
    writeOutputFile(path, [&](QIODevice &file) {
        if (format->holdsTable() && isOnlyNetwork(content)) {
            throw InputError(Tr::tr("This is a network, with no table. Write it as .bif or .bayes."));
        }
        if (!lecture.hasScenes()) {
            notices << format->write(content, title.isEmpty() ? "table" : title, file);
        } else if (format->kind == SourceKind::Lesson) {
            writeLecture(lecture, file);
        } else {
            throw InputError(Tr::tr("A lecture can only be written as .bayes."));
        }
        if (file.pos() > limits::inputBytes) {
            //: %2 is whole sentences
            throw InputError(Tr::tr("%1 was not saved, because it could not be opened again. %2")
                                 .arg(name, inputLimitMessage()));
        }
    });
    return notices;
}

} // namespace bayesboard
