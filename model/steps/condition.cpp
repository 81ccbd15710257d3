#include "model/steps/condition.h"

#include "model/table/names.h"

namespace bayesboard {
namespace {

struct SignedValue {
    QString sign;
    QString value;
};

/// The ranges "< 70" and "≥ 80" bring their own sign.
SignedValue withSign(const QString &value) {
    if (value.startsWith(u"< ") || value.startsWith(u"≥ ")) {
        return {value.first(1), value.sliced(2)};
    }
    return {"=", value};
}

} // namespace

Formula conditionFormula(const QString &column, const QString &value) {
    const auto [sign, rest] = withSign(value);
    return maths::row({maths::name(column), maths::op(sign), maths::name(rest)});
}

QString conditionText(const QString &column, const QString &value, int characters) {
    const auto [sign, rest] = withSign(value);
    return shortened(column, characters) + ' ' + sign + ' ' + shortened(rest, characters);
}

FactorHeading conditionHeading(const QString &column, const QString &value) {
    const auto [sign, rest] = withSign(value);
    return {column, sign + ' ' + rest};
}

} // namespace bayesboard
