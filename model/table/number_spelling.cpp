#include "model/table/number_spelling.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

namespace bayesboard {
namespace {

constexpr int longestNumber = 400;

// Sums of squares are long doubles, which with MSVC and on Apple's processors are no wider than doubles.
constexpr double largestNumber = sizeof(long double) > sizeof(double) ? std::numeric_limits<double>::max()
                                                                      : 1e150;

bool isAsciiDigit(QChar letter) {
    return letter >= '0' && letter <= '9';
}

bool belongsToNoNumber(QChar letter) {
    return letter >= 'A' && letter <= 'z' && letter != 'e' && letter != 'E';
}

/// With ASCII digits, and a leading hyphen for the minus of "−5", "(5)" and "5-".
QString withPlainSigns(const QString &text) {
    QString plain = narrowed(text).replace(u'−', '-');
    // Only with decimals: "(1)" and "2-" are more often labels than an accountant's numbers.
    if (plain.contains('.') || plain.contains(',')) {
        if (plain.startsWith('(') && plain.endsWith(')')) {
            return '-' + plain.sliced(1).chopped(1);
        }
        if (plain.endsWith('-')) {
            return '-' + plain.chopped(1);
        }
    }
    return plain;
}

/// Removes the marks between groups of thousands, if the whole part is so grouped.
QString ungrouped(QString text, QChar decimalMark) {
    const qsizetype begin = text.startsWith('-') || text.startsWith('+') ? 1 : 0;
    const qsizetype end = text.contains(decimalMark) ? text.indexOf(decimalMark) : text.size();
    const qsizetype first =
        std::find_if_not(text.cbegin() + begin, text.cbegin() + end, isAsciiDigit) - text.cbegin();
    if (first == end || first == begin || first - begin > 3 || text.at(begin) == '0' ||
        (end - first) % 4 != 0) {
        return text;
    }
    const QChar mark = text.at(first);
    for (qsizetype at = first; at < end; ++at) {
        if ((at - first) % 4 == 0 ? text.at(at) != mark : !isAsciiDigit(text.at(at))) {
            return text;
        }
    }
    return QStringView(u".,'’ \u00A0\u202F").contains(mark) ? text.first(end).remove(mark) + text.sliced(end)
                                                            : text;
}

std::optional<double> bareNumber(QStringView text) {
    if (text.isEmpty() || text.size() > longestNumber || text.front() > u'9') {
        return std::nullopt;
    }
    const QStringView number = text.sliced(text.startsWith(u'+') && !text.startsWith(u"+-") ? 1 : 0);
    std::array<char, longestNumber> ascii;
    char *const last =
        std::ranges::transform(number, ascii.data(), [](QChar letter) { return letter.toLatin1(); }).out;
    return asciiNumber({ascii.data(), last});
}

bool isCurrency(QChar letter) {
    return letter == u'$' ||
           (letter > u'~' && (letter == u'元' || letter.category() == QChar::Symbol_Currency));
}

/// Where a unit stands in a text: "NT$" in "-NT$ 5", or "%" in "15 %". Without one it is empty.
struct UnitPlace {
    qsizetype begin = 0;
    qsizetype end = 0;
};

UnitPlace unitPlace(QStringView text) {
    if (text.size() < 2) {
        return {};
    }
    if (text.back() == u'%' || text.back() == u'％' || isCurrency(text.back())) {
        return {text.size() - (text[text.size() - 2].isSpace() ? 2 : 1), text.size()};
    }
    const qsizetype begin = text.front() == u'-' || text.front() == u'+' || text.front() == u'−' ? 1 : 0;
    qsizetype sign = begin;
    while (sign < std::min(begin + 2, text.size() - 1) && text[sign] >= u'A' && text[sign] <= u'Z') {
        ++sign;
    }
    if (sign + 1 == text.size() || !isCurrency(text[sign])) {
        return {};
    }
    return {begin, sign + (text[sign + 1].isSpace() ? 2 : 1)};
}

std::optional<QString> respelledBare(const QString &text, QChar decimalMark) {
    if (text.size() > longestNumber || std::ranges::any_of(text, belongsToNoNumber) ||
        std::ranges::none_of(text, [](QChar letter) { return letter.isDigit(); })) {
        return std::nullopt;
    }
    QString plain = ungrouped(withPlainSigns(text), decimalMark);
    if (plain.contains(decimalMark == '.' ? ',' : '.')) {
        return std::nullopt;
    }
    plain.replace(',', '.');
    return bareNumber(plain) ? std::optional(plain) : std::nullopt;
}

} // namespace

std::optional<double> asciiNumber(QByteArrayView ascii) {
#ifdef __cpp_lib_to_chars
    double value = 0;
    const auto [end, error] = std::from_chars(ascii.cbegin(), ascii.cend(), value);
    const bool isNumber = error == std::errc() && end == ascii.cend();
#else
    // Apple's library lacks from_chars for doubles. Qt is more lenient, about spaces and a plus sign.
    bool isNumber = false;
    const double value = ascii.toDouble(&isNumber);
    isNumber = isNumber && ascii.trimmed().size() == ascii.size() && !ascii.startsWith('+');
#endif
    return isNumber && std::abs(value) <= largestNumber ? std::optional(value) : std::nullopt;
}

QString narrowed(QString text) {
    static constexpr char16_t firstWide = u'！';
    static constexpr char16_t lastWide = u'～';
    const auto isWide = [](QChar letter) { return letter >= firstWide && letter <= lastWide; };
    // Looking first spares most texts a copy.
    if (std::ranges::any_of(std::as_const(text), isWide)) {
        for (QChar &letter : text) {
            letter = isWide(letter) ? QChar(letter.unicode() - firstWide + '!') : letter;
        }
    }
    return text;
}

Amount amountOf(QStringView text) {
    const auto [begin, end] = unitPlace(text);
    return {text.first(begin).toString() + text.sliced(end).toString(),
            narrowed(text.sliced(begin, end - begin).trimmed().toString())};
}

bool hasUnit(QStringView text) {
    return unitPlace(text).end > 0;
}

std::optional<double> plainNumber(QStringView text) {
    if (text.isEmpty() || (isAsciiDigit(text.front()) && isAsciiDigit(text.back())) || !hasUnit(text)) {
        return bareNumber(text);
    }
    const auto [number, unit] = amountOf(text);
    // By way of the exponent, 7% is the same double as 0.07.
    return bareNumber(unit == u"%" ? number + "e-2" : number);
}

std::optional<QString> respelledNumber(const QString &text, QChar decimalMark) {
    if ((decimalMark == '.' || !text.contains('.')) && plainNumber(text)) {
        return text;
    }
    const auto [begin, end] = unitPlace(text);
    std::optional<QString> plain = respelledBare(end == 0 ? text : amountOf(text).number, decimalMark);
    if (plain && end > 0) {
        plain->insert(end == text.size() ? plain->size() : begin, text.sliced(begin, end - begin));
    }
    return plain && (end == 0 || plainNumber(*plain)) ? plain : std::nullopt;
}

std::optional<double> typedNumber(const QString &text) {
    const std::optional<QString> withPoint = respelledNumber(narrowed(text).trimmed(), '.');
    const std::optional<QString> withComma = respelledNumber(narrowed(text).trimmed(), ',');
    if (withPoint && withComma && withPoint != withComma && !text.contains('.')) {
        return std::nullopt;
    }
    return plainNumber(withPoint.value_or(withComma.value_or(QString())));
}

bool looksLikeNumber(const QString &text) {
    return respelledNumber(text, '.') || respelledNumber(text, ',');
}

} // namespace bayesboard
