#include "model/report/output_file.h"

#include "model/core/input_error.h"
#include "model/core/tr.h"

#include <QSaveFile>

namespace bayesboard {

void writeOutputFile(const QString &path, const QByteArray &content) {
    QSaveFile file(path);
    // In Qt 6.4 commit() overlooks a failure to write the last buffer.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() ||
        !file.commit()) {
        throw InputError(Tr::tr("“%1” could not be written: %2.").arg(path, file.errorString()));
    }
}

} // namespace bayesboard
