#include "model/files/import/number_spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bayesboard {
namespace {

/// Spares most labels the costlier tests.
bool mayBeNumber(const QString &text) {
    constexpr int longestNumber = 400;
    return !text.isEmpty() && text.size() <= longestNumber && std::ranges::all_of(text, [](QChar letter) {
        return (letter >= '0' && letter <= '9') || QStringView(u".,-+eE−'’ \u00A0\u202F").contains(letter);
    });
}

} // namespace

std::optional<double> plainNumber(const QString &text) {
    bool isNumber = false;
    const double value = mayBeNumber(text) && !text.contains(u'−') ? text.toDouble(&isNumber) : 0;
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<QString> respelledNumber(const QString &text, QChar decimalMark) {
    if (!mayBeNumber(text)) {
        return std::nullopt;
    }
    if ((decimalMark == '.' || !text.contains('.')) && plainNumber(text)) {
        return text;
    }
    static const QRegularExpression grouped(R"(^[-+−]?[1-9]\d{0,2}(\D)\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$)");
    QString plain = text;
    if (const QString mark = grouped.match(text).captured(1);
        !mark.isEmpty() && mark != decimalMark && !QStringView(u"-+−eE").contains(mark)) {
        plain.remove(mark);
    }
    if (plain.contains(decimalMark == '.' ? ',' : '.')) {
        return std::nullopt;
    }
    plain.replace(',', '.').replace(u'−', '-');
    return plainNumber(plain) ? std::optional(plain) : std::nullopt;
}

bool looksLikeNumber(const QString &text) {
    return respelledNumber(text, '.') || respelledNumber(text, ',');
}

} // namespace bayesboard
