#include "model/explain/board/formula.h"

#include "model/base/names.h"

namespace bayesboard {
namespace {

bool isNumber(const QString &script) {
    return std::ranges::all_of(script,
                               [](QChar each) { return each == '-' || (each >= '0' && each <= '9'); });
}

QString superscript(const QString &number) {
    static const QString plain = "-0123456789";
    static const QString raised = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹";
    QString text;
    for (const QChar character : number) {
        text += raised[plain.indexOf(character)];
    }
    return text;
}

QString subscript(QString digits) {
    for (QChar &digit : digits) {
        digit = QChar(u'₀' + digit.digitValue());
    }
    return digits;
}

QString operandText(const Formula &formula) {
    const QString text = plainText(formula);
    const bool isOnePiece = formula.kind == Formula::Kind::Power || formula.kind == Formula::Kind::Brackets;
    return !isOnePiece && (text.contains(' ') || text.contains('/')) ? '(' + text + ')' : text;
}

QString rowText(const Formula &formula) {
    QString text;
    for (const Formula &part : formula.parts) {
        text += plainText(part);
    }
    return text;
}

} // namespace

QString plainText(const Formula &formula) {
    using enum Formula::Kind;
    switch (formula.kind) {
    case Row:
        return rowText(formula);
    case Over:
        return operandText(formula.parts[0]) + '/' + operandText(formula.parts[1]);
    case Power:
        return plainText(formula.parts[0]) +
               (isNumber(formula.text) ? superscript(formula.text) : '^' + formula.text);
    case Index:
        return plainText(formula.parts[0]) +
               (isNumber(formula.text) ? subscript(formula.text) : '_' + formula.text);
    case Brackets:
        return '(' + rowText(formula) + ')';
    case Root:
        return "√(" + rowText(formula) + ')';
    case Operator:
        return ' ' + formula.text + ' ';
    case Gap:
        return " ";
    case Name:
    case Class:
        return isolated(formula.text.simplified());
    case Function:
    case Upright:
    case Symbol:
        break;
    }
    return formula.text;
}

QString classShape(int classStyle) {
    // Nineteen shapes against seven colours: no pair comes round again before the 134th class.
    static const QString shapes = "●▲■◆▼★✚✖○△□◇▽☆◐◭◧◀▶";
    return shapes[classStyle % shapes.size()];
}

Formula commaList(const std::vector<Formula> &items) {
    Formula list;
    for (const Formula &item : items) {
        if (!list.parts.empty()) {
            list.parts.push_back(maths::row({maths::upright(","), maths::gap()}));
        }
        list.parts.push_back(item);
    }
    return list;
}

namespace maths {

Formula row(std::vector<Formula> parts) {
    return {Formula::Kind::Row, {}, std::move(parts)};
}

Formula over(Formula numerator, Formula denominator) {
    return {Formula::Kind::Over, {}, {std::move(numerator), std::move(denominator)}};
}

Formula power(Formula base, int exponent) {
    return {Formula::Kind::Power, QString::number(exponent), {std::move(base)}};
}

Formula indexed(const QString &letter, int number) {
    return {Formula::Kind::Index, QString::number(number), {symbol(letter)}};
}

Formula brackets(Formula inside) {
    return {Formula::Kind::Brackets, {}, {std::move(inside)}};
}

Formula root(Formula inside) {
    return {Formula::Kind::Root, {}, {std::move(inside)}};
}

Formula function(const QString &name) {
    return {Formula::Kind::Function, name};
}

Formula upright(const QString &text) {
    return {Formula::Kind::Upright, text};
}

Formula whole(qint64 value) {
    return upright(QString::number(value));
}

Formula symbol(const QString &text) {
    return {Formula::Kind::Symbol, text};
}

Formula op(const QString &text) {
    return {Formula::Kind::Operator, text};
}

Formula gap() {
    return {Formula::Kind::Gap};
}

Formula name(const QString &text) {
    return {Formula::Kind::Name, text};
}

Formula className(const QString &text, int classStyle) {
    return {Formula::Kind::Class, text, {}, classStyle};
}

Formula probability(Formula event) {
    return row({symbol("P"), upright("("), std::move(event), upright(")")});
}

Formula probability(Formula event, Formula condition) {
    return probability(row({std::move(event), op("|"), std::move(condition)}));
}

} // namespace maths
} // namespace bayesboard
