#pragma once

#include "model/handout/format.h"
#include "model/handout/handout.h"

namespace bayesboard::handout {

/// The document as a file of any format but JSON. Only PDF needs a QGuiApplication.
QByteArray rendered(const Handout &document, Format format, Paper paper);

} // namespace bayesboard::handout
