#include "model/files/save.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/files/lesson_file.h"
#include "model/files/read_errors.h"

#include <QDir>
#include <QSaveFile>

namespace bayesboard {

Notices saveAs(const LessonContent &content, const QString &path) {
    const QString name = QDir::toNativeSeparators(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"bayes") {
        throw InputError(Tr::tr("%1 was not saved. End the name with .bayes, .csv or .arff to choose a format.").arg(name));
    }
    QSaveFile file(path);
    const auto failure = [&] {
        return InputError(Tr::tr("%1 could not be saved (%2). Any earlier file is unchanged. Try another folder or disk.")
                              .arg(name, file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly)) {
        throw failure();
    }
    Notices notices;
    writeLesson(content, file);
    if (!file.commit()) {
        throw failure();
    }
    return notices;
}

} // namespace bayesboard
