#pragma once

#include "model/bayes/derivation.h"
#include "model/handout/handout.h"
#include "model/lesson/lesson_content.h"

#include <QJsonObject>

// Each takes a derivation that has rows.
namespace bayesboard::why {

/// The weights, the flips and the comparison, to follow a working.
handout::Blocks whyBlocks(const LessonContent &content, const Counts &counts, const Derivation &derivation);

/// The same as a document of its own, which first says what the case is.
handout::Handout whyHandout(const QString &title, const LessonContent &content, const Counts &counts,
                            const Derivation &derivation);

/// As docs/what-if.md describes.
QJsonObject whyJson(const LessonContent &content, const Counts &counts, const Derivation &derivation);

} // namespace bayesboard::why
