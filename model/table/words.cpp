#include "model/table/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <string>
#include <utility>

namespace bayesboard {

Chinese chineseOf(const QStringList &texts) {
    static const QRegularExpression spaced(R"(\p{Han}\s+\p{Han})",
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression longRun(R"((?:(?=\p{L})\p{Han}){5})");
    qsizetype lead = 0;
    for (const QString &text : texts) {
        if (std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Han; })) {
            lead += text.contains(spaced) && !text.contains(longRun) ? 1 : -1;
        }
    }
    return lead > 0 ? Chinese::BySpaces : Chinese::ByCharacter;
}

QStringList wordsOf(const QString &text, Chinese chinese) {
    QStringList words;
    std::u32string word;
    const auto endWord = [&] {
        if (word.ends_with(U'\'')) {
            word.pop_back();
        }
        if (!word.empty()) {
            words << QString::fromStdU32String(std::exchange(word, {}));
        }
    };
    for (const char32_t letter : text.toCaseFolded().toStdU32String()) {
        const bool continues = !word.empty() && !word.ends_with(U'\'');
        if (chinese == Chinese::ByCharacter && QChar::script(letter) == QChar::Script_Han &&
            QChar::isLetterOrNumber(letter)) {
            endWord();
            word = letter;
            endWord();
        } else if (QChar::isLetterOrNumber(letter) || (continues && QChar::isMark(letter))) {
            word += letter;
        } else if (continues && (letter == U'\'' || letter == U'’')) {
            word += U'\'';
        } else {
            endWord();
        }
    }
    endWord();
    return words;
}

} // namespace bayesboard
