#pragma once

#include <QStringList>

namespace bayesboard {

/// How the Chinese in a text column falls into words.
enum class Chinese { ByCharacter, BySpaces };

/// BySpaces if most of the texts with Chinese in them have it cut up by spaces, into runs of under five.
Chinese chineseOf(const QStringList &texts);

/// Case-folded runs of letters and digits, with their inner apostrophes.
QStringList wordsOf(const QString &text, Chinese chinese);

} // namespace bayesboard
