#pragma once

#include "model/base/progress.h"

#include <QMap>
#include <QString>

#include <memory>

struct zip;

namespace bayesboard {

/// The zip archive that a workbook is.
class Package {
public:
    /// Throws an InputError if it is damaged or would unzip past the limit.
    Package(const QString &path, Progress progress);

    bool contains(const QString &part) const;

    struct Relation {
        QString type;
        QString part;
    };
    /// The parts that this one refers to, by id. The package's own are those of "".
    QMap<QString, Relation> relationsOf(const QString &part);

private:
    friend class XmlPart;

    void countUnzipped(qint64 bytes);

    std::unique_ptr<zip, void (*)(zip *)> m_archive;
    Progress m_progress;
    qint64 m_statedBytes = 0;
    qint64 m_unzippedBytes = 0;
};

} // namespace bayesboard
