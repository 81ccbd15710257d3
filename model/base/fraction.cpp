#include "model/base/fraction.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <new>
#include <numbers>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace bayesboard {
namespace {

void *checkedBlock(void *block) {
    if (!block) {
        throw std::bad_alloc();
    }
    return block;
}

// GMP's own functions abort when the memory runs out. An exception leaks its scratch space and may spoil the
// number being written, so results are only ever written into a number that is under construction.
[[maybe_unused]] const bool throwsWhenFull = []() noexcept {
    mp_set_memory_functions(
        [](size_t size) { return checkedBlock(std::malloc(size)); },
        [](void *block, size_t, size_t size) { return checkedBlock(std::realloc(block, size)); }, nullptr);
    return true;
}();

QString digitsOf(const mpz_class &whole) {
    return QString::fromStdString(whole.get_str());
}

// GMP takes `long`, which is 32 bits on Windows, and a double would lose digits beyond 2^53.
void setWhole(mpz_class &whole, qint64 value) {
    if (std::in_range<int>(value)) {
        whole = static_cast<int>(value);
    } else {
        whole = std::to_string(value);
    }
}

} // namespace

Fraction::Fraction(qint64 numerator, qint64 denominator) {
    if (denominator == 0) {
        throw std::domain_error("zero denominator");
    }
    const qint64 common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    setWhole(m_value.get_num(), numerator / common);
    setWhole(m_value.get_den(), denominator / common);
}

Fraction Fraction::of(mpq_class reduced) {
    Fraction result;
    result.m_value = std::move(reduced);
    return result;
}

std::optional<Fraction> Fraction::parseDecimal(const QString &text) {
    // Three digits of exponent bound the size of the number, and so the time that it costs.
    static const QRegularExpression decimal(
        R"(^(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:[eE]([-+]?\d{1,3}))?\s*(%?)$)");
    const QRegularExpressionMatch match = decimal.match(text.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const mpz_class digits((match.captured(1) + match.captured(2)).toStdString(), 10);
    const qsizetype places = match.capturedLength(2) + 2 * match.capturedLength(4);
    return of(digits) * powerOfTen(match.captured(3).toInt() - static_cast<int>(places));
}

std::optional<Fraction> Fraction::parse(const QString &text) {
    constexpr int longestText = 2500;
    const QStringList parts = text.split('/');
    if (parts.size() > 2 || text.size() > longestText) {
        return std::nullopt;
    }
    const std::optional<Fraction> top = parseDecimal(parts.first());
    const std::optional<Fraction> bottom = parts.size() == 2 ? parseDecimal(parts.last()) : Fraction(1);
    if (!top || !bottom || bottom->isZero()) {
        return std::nullopt;
    }
    return *top / *bottom;
}

Fraction Fraction::powerOfTen(int exponent) {
    return (exponent < 0 ? Fraction(1, 10) : Fraction(10)).raisedTo(std::abs(exponent));
}

Fraction Fraction::raisedTo(int power) const {

    Fraction result;
    mpz_pow_ui(result.m_value.get_num_mpz_t(), m_value.get_num_mpz_t(), power);
    mpz_pow_ui(result.m_value.get_den_mpz_t(), m_value.get_den_mpz_t(), power);
    return result;
}

Fraction Fraction::complement() const {
    return m_value >= 1 ? Fraction() : of(1 - m_value);
}

QString Fraction::numerator() const {
    return digitsOf(m_value.get_num());
}

QString Fraction::denominator() const {
    return digitsOf(m_value.get_den());
}

bool Fraction::longerThan(int digits) const {
    mpz_class bound;
    mpz_ui_pow_ui(bound.get_mpz_t(), 10, digits);
    return m_value.get_num() >= bound || m_value.get_den() >= bound;
}

QString Fraction::toString() const {
    return QString::fromStdString(m_value.get_str());
}

double Fraction::toDouble() const {

    // GMP truncates, so the nearest double is this one or the next.
    const double below = m_value.get_d();
    const double above = std::nextafter(below, HUGE_VAL);
    return std::isfinite(above) && m_value - mpq_class(below) > mpq_class(above) - m_value ? above : below;
}

double Fraction::log() const {

    long topExponent = 0;
    long bottomExponent = 0;
    const double top = mpz_get_d_2exp(&topExponent, m_value.get_num_mpz_t());
    const double bottom = mpz_get_d_2exp(&bottomExponent, m_value.get_den_mpz_t());
    return std::log(top / bottom) + static_cast<double>(topExponent - bottomExponent) * std::numbers::ln2;
}

Rounded Fraction::rounded(int significantDigits) const {

    // The logarithm may miss by one next to a power of ten; exact comparison settles it.
    int exponent = static_cast<int>(std::floor(log() / std::numbers::ln10)) + 1;
    while (*this < powerOfTen(exponent)) {
        --exponent;
    }
    const Fraction scaled = *this * powerOfTen(significantDigits - 1 - exponent);
    const mpq_class raised = scaled.m_value + mpq_class(1, 2);
    const QString digits = digitsOf(raised.get_num() / raised.get_den());
    const bool carried = digits.size() > significantDigits;
    return {digits.left(significantDigits), carried ? exponent + 1 : exponent, scaled.isWhole()};
}

Fraction operator+(const Fraction &a, const Fraction &b) {
    return Fraction::of(a.m_value + b.m_value);
}

Fraction operator*(const Fraction &a, const Fraction &b) {
    return Fraction::of(a.m_value * b.m_value);
}

Fraction operator/(const Fraction &a, const Fraction &b) {
    if (b.isZero()) {
        throw std::domain_error("division by zero");
    }
    return Fraction::of(a.m_value / b.m_value);
}

std::strong_ordering operator<=>(const Fraction &a, const Fraction &b) {
    return cmp(a.m_value, b.m_value) <=> 0;
}

} // namespace bayesboard
