#include "model/io/workbook/package.h"

#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/workbook/workbook.h"

#include <QDir>
#include <QUrl>

#include "model/io/workbook/xml_part.h"
#include <zip.h>

namespace bayesboard {

Package::Package(const QString &path, Progress progress)
    : m_archive(nullptr, zip_discard), m_progress(std::move(progress)) {
    int code = 0;
    m_archive.reset(zip_open(path.toUtf8().constData(), ZIP_RDONLY, &code));
    if (!m_archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const QString reason = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw damagedWorkbookError(reason);
    }
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_archive.get(), index, 0, &entry) != 0) {
            continue;
        }
        if (std::cmp_greater(entry.size, limits::inputBytes - m_statedBytes)) {
            throw InputError(inputLimitMessage());
        }
        m_statedBytes += static_cast<qint64>(entry.size);
    }
}

bool Package::contains(const QString &part) const {
    return zip_name_locate(m_archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QMap<QString, Package::Relation> Package::relationsOf(const QString &part) {
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    QMap<QString, Relation> relations;
    if (!contains(list)) {
        return relations;
    }
    for (XmlPart xml(*this, list); xml.nextElement();) {
        if (xml.is("Relationship")) {
            const QString target =
                QUrl::fromPercentEncoding(xml.attribute("Target").toUtf8()).replace('\\', '/');
            relations[xml.attribute("Id")] = {
                xml.attribute("Type").section('/', -1),
                QDir::cleanPath(target.startsWith('/') ? target.sliced(1) : folder + target)};
        }
    }
    return relations;
}

void Package::countUnzipped(qint64 bytes) {
    m_unzippedBytes += bytes;
    reportProgress(m_progress, m_unzippedBytes, m_statedBytes);
}

} // namespace bayesboard
