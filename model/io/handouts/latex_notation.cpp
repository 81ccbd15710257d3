#include "model/io/handouts/latex_notation.h"

#include "model/base/names.h"
#include "model/explain/handout/pieces.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace bayesboard::handout {
namespace {

/// The signs that our own formulas and sentences use, which pdfLaTeX cannot read as they are.
const QHash<QChar, QString> &latexSigns() {
    static const QHash<QChar, QString> signs{{u'ε', R"(\varepsilon)"},
                                             {u'×', R"(\times)"},
                                             {u'∝', R"(\propto)"},
                                             {u'≈', R"(\approx)"},
                                             {u'→', R"(\to)"},
                                             {u'⋯', R"(\cdots)"},
                                             {u'⇒', R"(\Rightarrow)"},
                                             {u'≥', R"(\geq)"},
                                             {u'≤', R"(\leq)"},
                                             {u'≠', R"(\neq)"},
                                             {u'−', "-"},
                                             {u'μ', R"(\mu)"},
                                             {u'σ', R"(\sigma)"},
                                             {u'π', R"(\pi)"},
                                             {u'∏', R"(\prod)"},
                                             {u'∞', R"(\infty)"},
                                             {u'√', R"(\surd)"},
                                             {u'←', R"(\gets)"},
                                             {u'¬', R"(\neg)"},
                                             {u'Σ', R"(\sum)"},
                                             {u'⊥', R"(\perp)"},
                                             {u'∅', R"(\emptyset)"},
                                             {u'✓', R"(\checkmark)"}};
    return signs;
}

const QHash<QChar, QString> &latexEscapes() {
    static const QHash<QChar, QString> escapes{
        {'\\', R"(\textbackslash{})"},
        {'{', R"(\{)"},
        {'}', R"(\})"},
        {'$', R"(\$)"},
        {'&', R"(\&)"},
        {'#', R"(\#)"},
        {'%', R"(\%)"},
        {'_', R"(\_)"},
        {'^', R"(\textasciicircum{})"},
        {'~', R"(\textasciitilde{})"},
        {'<', R"(\textless{})"},
        {'>', R"(\textgreater{})"},
        {'|', R"(\textbar{})"},
        {'"', R"(\textquotedbl{})"},
        {'\'', R"(\textquotesingle{})"},
        {'`', R"(\textasciigrave{})"},
        // At the start of a table's row these would belong to the \\ before them.
        {'[', "{[}"},
        {']', "{]}"},
        {'*', "{*}"},
        {u'‘', "{`}"},
        {u'’', "{'}"},
        {u'“', "{``}"},
        {u'”', "{''}"},
        {u'›', R"(\guilsinglright{})"},
        {u'…', R"(\dots{})"},
        {u'–', R"(\textendash{})"},
        {u'—', R"(\textemdash{})"},
        {u'·', R"(\textperiodcentered{})"}};
    return escapes;
}

/// In the order of classShape. Where amssymb lacks a shape, another of its signs stands in.
QString latexShape(int classStyle) {
    static constexpr std::array shapes{"bullet",
                                       "blacktriangle",
                                       "blacksquare",
                                       "blacklozenge",
                                       "blacktriangledown",
                                       "bigstar",
                                       "maltese",
                                       "divideontimes",
                                       "circ",
                                       "vartriangle",
                                       "square",
                                       "lozenge",
                                       "triangledown",
                                       "star",
                                       "ominus",
                                       "circledcirc",
                                       "boxminus",
                                       "blacktriangleleft",
                                       "blacktriangleright"};
    return '\\' + QString(shapes.at(classStyle % shapes.size()));
}

QString latexClass(const QString &name, int classStyle, const std::optional<PageStyle> &style) {
    return style ? R"(\class{)" + QString::number(style->colourIndex(classStyle)) + "}{" +
                       latexShape(classStyle) + "}{" + latexText(name) + '}'
                 : latexText(name);
}

/// A letter straight after a command would become part of its name.
QString joinedLatex(const QString &first, const QString &second) {
    static const QRegularExpression command(R"(\\[A-Za-z]+$)");
    constexpr int longestCommand = 20;
    const bool runsOn =
        !second.isEmpty() && second.front().isLetter() && first.right(longestCommand).contains(command);
    return runsOn ? first + ' ' + second : first + second;
}

QString latexSigned(const QString &text) {
    QString signs;
    for (const QChar character : text) {
        if (latexSigns().contains(character)) {
            signs += latexSigns()[character] + ' ';
        } else if (latexEscapes().contains(character) && character != '<' && character != '>') {
            signs += R"(\text{)" + latexEscapes()[character] + '}';
        } else if (character == '?') {
            signs += "{?}"; // or it would cling to the sign before it, as a closing bracket does
        } else {
            signs += character;
        }
    }
    return signs.trimmed();
}

/// Anything but a number or a short index such as i + 1 may be a user's name.
QString subscriptText(const QString &text) {
    static const QRegularExpression index(R"(\A(?!.*[A-Za-z]{3})[-+=,.0-9A-Za-z]*\z)");
    return text.contains(index) ? text : R"(\text{)" + latexText(text) + '}';
}

} // namespace

QString latexText(const QString &text) {
    static const QString raised = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹";
    static const QString lowered = "-0123456789";
    QString escaped;
    QChar before;
    const QString shown = printable(text).removeIf(isIsolateMark);
    for (const QChar character : shown) {
        if (const qsizetype place = raised.indexOf(character); place >= 0) {
            const bool continues = raised.contains(before);
            escaped.chop(continues ? 2 : 0);
            escaped += QString(continues ? "" : R"(\ensuremath{^{)") + lowered[place] + "}}";
        } else if (character >= u'₀' && character <= u'₉') {
            escaped += R"(\ensuremath{{}_)" + QString::number(character.digitValue()) + '}';
        } else if (latexSigns().contains(character)) {
            escaped += R"(\ensuremath{)" + latexSigns()[character] + '}';
        } else if (character == before && (character == '-' || character == ',')) {
            escaped += R"(\kern0pt)" + QString(character); // or the pair would become one sign
        } else {
            escaped += latexEscapes().value(character, character);
        }
        before = character;
    }
    return escaped;
}

QString latexSentence(const Sentence &sentence, const std::optional<PageStyle> &style) {
    QString text;
    for (const Span &span : sentence) {
        text += span.classStyle ? latexClass(span.text, *span.classStyle, style) : latexText(span.text);
    }
    return text;
}

QString latexMaths(const Formula &formula, const std::optional<PageStyle> &style) {
    using enum Formula::Kind;
    QString text;
    switch (formula.kind) {
    case Row:
        for (const Formula &part : formula.parts) {
            text = joinedLatex(text, latexMaths(part, style));
        }
        return text;
    case Over:
        return R"(\frac{)" + latexMaths(formula.parts[0], style) + "}{" +
               latexMaths(formula.parts[1], style) + '}';
    case Power:
        return latexMaths(formula.parts[0], style) + "^{" + formula.text + '}';
    case Index:
        return latexMaths(formula.parts[0], style) + "_{" + subscriptText(formula.text) + '}';
    case Brackets:
        return R"(\left()" + latexMaths(formula.parts[0], style) + R"(\right))";
    case Root:
        return R"(\sqrt{)" + latexMaths(formula.parts[0], style) + '}';
    case Function:
        return '\\' + formula.text + ' ';
    case Operator:
        return ' ' + (formula.text == u"|" ? R"(\mid)" : latexSigned(formula.text)) + ' ';
    case Gap:
        return R"(\,)";
    case Name:
        return R"(\text{)" + latexText(nameInFormula(formula)) + '}';
    case Class:
        return R"(\text{)" + latexClass(nameInFormula(formula), formula.classStyle, style) + '}';
    default:
        return blankWidth(formula) > 0 ? R"(\blank{)" + QString::number(blankWidth(formula)) + '}'
                                       : latexSigned(formula.text);
    }
}

} // namespace bayesboard::handout
