#pragma once

#include "model/explain/board/glossary.h"
#include <QWidget>

namespace bayesboard {

/// Keys or terms with their meanings, as HTML.
QString tableOfTerms(const QString &heading, QList<Definition> entries, bool isCentred = false);

/// In a dialog, which is so high before the zoom.
void showHelpPage(QWidget &window, const QString &title, const QString &html, int height);

} // namespace bayesboard
