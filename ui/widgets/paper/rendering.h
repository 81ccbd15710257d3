#pragma once

#include "model/explain/exercises/worksheets.h"
#include "model/explain/handout/handout.h"
#include "model/io/formats.h"

namespace bayesboard::handout {

/// The document as a file of any format but JSON. Only PDF needs a QGuiApplication.
QByteArray rendered(const Handout &document, const FileFormat &format, Paper paper);

/// The sheets in any format. Where one can hold either, `asKey` says which.
QByteArray rendered(const Worksheets &sheets, const FileFormat &format, Paper paper, bool asKey,
                    const QString &note = {});

} // namespace bayesboard::handout
