#pragma once

#include <QString>

namespace bayesboard {

/// On failure it throws an InputError and leaves any old file as it was.
void writeOutputFile(const QString &path, const QByteArray &content);

} // namespace bayesboard
