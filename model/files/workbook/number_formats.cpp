#include "model/files/workbook/number_formats.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace bayesboard {
namespace {

using Shown = NumberFormats::Shown;

constexpr qint64 secondsPerDay = 86'400;

Shown shownByBuiltInFormat(int id) {
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (id == 46) {
        return Shown::Duration;
    }
    if (within(18, 21) || within(32, 35) || within(45, 47)) {
        return Shown::Time;
    }
    // From 27 on they are those of the Chinese, Japanese and Korean editions.
    return within(14, 22) || within(27, 36) || within(50, 58) ? Shown::Date : Shown::Number;
}

Shown shownByFormatCode(const QString &code) {
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm)");
    const QString letters = code.left(1000).toLower().remove(literals).section(';', 0, 0);
    if (letters.contains('[')) {
        return Shown::Duration;
    }
    const bool hasTime = letters.contains('h') || letters.contains('s');
    if (letters.contains('y') || letters.contains('d') || (letters.contains('m') && !hasTime)) {
        return Shown::Date;
    }
    return hasTime ? Shown::Time : Shown::Number;
}

QString clockText(qint64 seconds) {
    const auto twoDigits = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const QString minutes = twoDigits(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    return seconds % 60 == 0 ? minutes : minutes + ':' + twoDigits(seconds % 60);
}

} // namespace

void NumberFormats::readStyles(XmlPart &styles) {
    QHash<int, Shown> custom;
    while (styles.nextElement()) {
        const bool ofFormats = styles.is(u"numFmts");
        if (!ofFormats && !styles.is(u"cellXfs")) {
            continue;
        }
        for (; styles.nextChild(); styles.skip()) {
            const int id = styles.attribute(u"numFmtId").toInt();
            if (ofFormats) {
                custom[id] = shownByFormatCode(styles.attribute(u"formatCode"));
            } else {
                m_styles.push_back(custom.value(id, shownByBuiltInFormat(id)));
            }
        }
    }
}

QString NumberFormats::text(const QString &stored, int style) const {
    constexpr double daysToYear10000 = 2'958'466;
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value)) {
        return stored;
    }
    const Shown shown = style >= 0 && style < std::ssize(m_styles) ? m_styles[style] : Shown::Number;
    if (shown == Shown::Number || value < 0 || value >= daysToYear10000) {
        return QString::number(value, 'g', 15);
    }
    const qint64 seconds = std::llround(value * secondsPerDay);
    if (shown != Shown::Date) {
        return clockText(shown == Shown::Time ? seconds % secondsPerDay : seconds);
    }
    const QString date = dateText(seconds / secondsPerDay);
    return seconds % secondsPerDay == 0 ? date : date + ' ' + clockText(seconds % secondsPerDay);
}

QString NumberFormats::dateText(qint64 days) const {
    // Excel counts a 29 February 1900 that never was, as day 60.
    const QDate dayZero = m_from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 60 ? 31 : 30);
    return dayZero.addDays(days).toString(Qt::ISODate);
}

} // namespace bayesboard
