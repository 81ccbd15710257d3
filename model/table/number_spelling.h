#pragma once

#include <QString>

#include <optional>

namespace bayesboard {

/// Turns the full-width letters, digits and signs that Chinese keyboards type into ASCII.
QString narrowed(QString text);

/// A text without its currency or per cent sign. The unit is empty if it has none.
struct Amount {
    QString number;
    QString unit;
};
Amount amountOf(QStringView text);
bool hasUnit(QStringView text);

/// The value of a finite number as C writes it.
std::optional<double> asciiNumber(QByteArrayView ascii);
/// The value of a finite number in the form that tables store: "-1234.5", "1e-7", "$4.50", or "15%" for 0.15.
std::optional<double> plainNumber(QStringView text);

/// The text as a plain number, if it is one with this decimal mark and perhaps groups of thousands:
/// "1.234,5" with a comma gives "1234.5".
std::optional<QString> respelledNumber(const QString &text, QChar decimalMark);

/// A number as a person types it, with a decimal point or comma. "1,000" could be either, and is neither.
std::optional<double> typedNumber(const QString &text);

/// Whether the text is a number in any of those spellings.
bool looksLikeNumber(const QString &text);

} // namespace bayesboard
