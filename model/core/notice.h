#pragma once

#include <QList>
#include <QString>

namespace bayesboard {

/// A sentence shown beside the result. Scripts rely on the code, so a released code never changes.
struct Notice {
    QString code;
    QString message;

    bool operator==(const Notice &) const = default;
};

using Notices = QList<Notice>;

} // namespace bayesboard
