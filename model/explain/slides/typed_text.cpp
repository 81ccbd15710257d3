#include "model/explain/slides/typed_text.h"

#include <QRegularExpression>

namespace bayesboard {

namespace {

/// Reads by recursive descent. It never fails: a bracket that is not closed ends with the line.
class FormulaReader {
public:
    explicit FormulaReader(const QString &typed) {
        static const QRegularExpression token(
            R"(\\[A-Za-z]+|\\.|\.\.\.|[<>!]=|[-=]>|\d+(?:\.\d+)?%?|[\p{L}\p{M}]+|\X)");
        for (const QRegularExpressionMatch &match : token.globalMatch(typed)) {
            const QString text = spellings().value(match.captured(), match.captured());
            if (!text.isEmpty()) {
                m_tokens << text;
            }
        }
    }

    Formula rowUntil(const QString &closing, int depth = 0) {
        using namespace maths;
        Formula line;
        while (!m_tokens.isEmpty() && !take(closing)) {
            if (m_tokens.first().trimmed().isEmpty()) {
                m_tokens.removeFirst();
                const bool isBetweenWords = !line.parts.empty() &&
                                            line.parts.back().kind != Formula::Kind::Operator &&
                                            line.parts.back().kind != Formula::Kind::Gap &&
                                            !isOperator(m_tokens.value(0)) && m_tokens.value(0) != u"/";
                if (isBetweenWords) {
                    line.parts.push_back(gap());
                }
            } else if (!line.parts.empty() && line.parts.size() < std::size_t{deepest} * 10 &&
                       depth < deepest && take("/")) {
                take(" ");
                line.parts.back() = over(line.parts.back(), factor(++depth));
            } else if (line.parts.empty() && !closing.isEmpty() && take("−")) {
                line.parts.push_back(upright("−"));
            } else {
                line.parts.push_back(factor(depth));
            }
        }
        return line;
    }

private:
    static constexpr int deepest = 30;

    static const QHash<QString, QString> &spellings() {
        static const QHash<QString, QString> all{{"-", "−"},
                                                 {"*", "×"},
                                                 {"<=", "≤"},
                                                 {">=", "≥"},
                                                 {"!=", "≠"},
                                                 {"->", "→"},
                                                 {"=>", "⇒"},
                                                 {"...", "⋯"},
                                                 {R"(\times)", "×"},
                                                 {R"(\cdot)", "·"},
                                                 {R"(\mid)", "|"},
                                                 {R"(\propto)", "∝"},
                                                 {R"(\approx)", "≈"},
                                                 {R"(\le)", "≤"},
                                                 {R"(\leq)", "≤"},
                                                 {R"(\ge)", "≥"},
                                                 {R"(\geq)", "≥"},
                                                 {R"(\ne)", "≠"},
                                                 {R"(\neq)", "≠"},
                                                 {R"(\to)", "→"},
                                                 {R"(\neg)", "¬"},
                                                 {R"(\perp)", "⊥"},
                                                 {R"(\cap)", "∩"},
                                                 {R"(\cup)", "∪"},
                                                 {R"(\sum)", "Σ"},
                                                 {R"(\prod)", "Π"},
                                                 {R"(\dots)", "…"},
                                                 {R"(\ldots)", "…"},
                                                 {R"(\cdots)", "⋯"},
                                                 {R"(\epsilon)", "ε"},
                                                 {R"(\varepsilon)", "ε"},
                                                 {R"(\mu)", "μ"},
                                                 {R"(\sigma)", "σ"},
                                                 {R"(\pi)", "π"},
                                                 {R"(\alpha)", "α"},
                                                 {R"(\theta)", "θ"},
                                                 {R"(\ln)", "ln"},
                                                 {R"(\log)", "log"},
                                                 {R"(\exp)", "exp"},
                                                 {R"(\%)", "%"},
                                                 {R"(\,)", " "},
                                                 {R"(\left)", ""},
                                                 {R"(\right)", ""},
                                                 {R"(\text)", ""}};
        return all;
    }

    static bool isOperator(const QString &token) {
        return token.size() == 1 && QStringView(u"=≈∝+−×·<>≤≥≠→⇒|⊥∩∪").contains(token);
    }

    bool take(const QString &token) {
        if (m_tokens.isEmpty() || m_tokens.first() != token) {
            return false;
        }
        m_tokens.removeFirst();
        return true;
    }

    /// With its scripts, and its arguments if it is a function: P(A), x_1.
    Formula factor(int depth) {
        Formula whole = atom(depth);
        while (whole.kind != Formula::Kind::Operator && !m_tokens.isEmpty() && ++depth < deepest) {
            if (const QString next = m_tokens.first(); next == u"^" || next == u"_") {
                m_tokens.removeFirst();
                // A script is written out as it is, so it keeps only what no format takes for markup.
                static const QRegularExpression other("[^-+=,.0-9A-Za-z]");
                const QString script = plainText(atom(depth)).replace(u'−', '-').remove(other);
                whole = {next == u"^" ? Formula::Kind::Power : Formula::Kind::Index, script, {whole}};
            } else if (next == u"(") {
                whole = maths::row({whole, atom(depth)});
            } else {
                break;
            }
        }
        return whole;
    }

    Formula atom(int depth) {
        using namespace maths;
        const QString token = m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
        if (depth < deepest && (token == u"{" || token == u"(")) {
            const Formula inside = rowUntil(token == u"{" ? "}" : ")", depth + 1);
            const bool isTall = std::ranges::count(inside.parts, Formula::Kind::Over, &Formula::kind) > 0;
            return token == u"{" ? inside
                   : isTall      ? brackets(inside)
                                 : row({upright("("), inside, upright(")")});
        }
        if (depth < deepest && token == uR"(\frac)") {
            const Formula above = atom(depth + 1);
            return over(above, atom(depth + 1));
        }
        if (depth < deepest && token == uR"(\sqrt)") {
            return root(atom(depth + 1));
        }
        if (isOperator(token)) {
            return op(token);
        }
        static const QRegularExpression variable("^[A-Za-zεμσπ]$");
        static const QRegularExpression figures(R"(^([0-9.]+%?|[…⋯¬])$)");
        return token.contains(variable)  ? symbol(token)
               : token.contains(figures) ? upright(token)
                                         : name(token);
    }

    QStringList m_tokens;
};

} // namespace

Formula typedFormula(const QString &typed) {
    return FormulaReader(typed.simplified()).rowUntil({});
}

handout::Blocks typedBlocks(const QString &text) {
    static const QRegularExpression formula(R"(^\$+(.*?)\$*$)");
    handout::Blocks blocks;
    for (const QString &whole : text.split('\n')) {
        const QString line = whole.trimmed();
        if (const QRegularExpressionMatch match = formula.match(line); match.hasMatch()) {
            if (blocks.isEmpty() || !std::holds_alternative<handout::Formulas>(blocks.last())) {
                blocks << handout::Formulas();
            }
            std::get<handout::Formulas>(blocks.last()).lines << typedFormula(match.captured(1));
        } else if (line.startsWith(u"- ")) {
            blocks << handout::Paragraph{.text = {{"•  " + line.sliced(2)}}};
        } else if (!line.isEmpty()) {
            blocks << handout::Paragraph{{{line}}};
        }
    }
    return blocks;
}

} // namespace bayesboard
