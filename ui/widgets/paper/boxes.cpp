#include "ui/widgets/paper/boxes.h"

#include "model/explain/handout/pieces.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace bayesboard::handout {
namespace {

QStringList splitAtBoundaries(const QString &text, QTextBoundaryFinder::BoundaryType type) {
    QStringList parts;
    QTextBoundaryFinder finder(type, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position()) {
        parts << text.mid(start, finder.position() - start);
    }
    return parts;
}

/// The stretches that a line may break between. Those of P(C | x) or k + 1 stay together.
QStringList unbreakableWords(const QString &text) {
    // Qt itself keeps a plus or a minus with a number after it.
    static const QRegularExpression sign("^[|=+−×] ");
    // Qt sometimes offers a break after a decimal point.
    static const QRegularExpression unfinishedNumber(R"(\d[.,]$)");
    QStringList words;
    bool afterSign = false;
    for (const QString &word : splitAtBoundaries(text, QTextBoundaryFinder::Line)) {
        const bool isSign = word.contains(sign);
        if (words.isEmpty() ||
            !(isSign || afterSign || (word.front().isDigit() && words.last().contains(unfinishedNumber)))) {
            words.emplaceBack();
        }
        words.last() += word;
        afterSign = isSign && word.size() == 2;
    }
    return words;
}

class SentenceWrapper {
public:
    SentenceWrapper(Face face, qreal width, const Box &opening)
        : m_face(face), m_width(width), m_lines{opening} {}

    /// An opening quote or bracket at its end stays with the span that follows.
    void add(const Span &span, const Span &next) {
        const QStringList words = unbreakableWords(printable(span.text));
        const QChar::Category ending =
            span.text.isEmpty() ? QChar::Other_NotAssigned : span.text.back().category();
        const bool opens = ending == QChar::Punctuation_InitialQuote || ending == QChar::Punctuation_Open;
        const qreal following =
            opens ? advance(unbreakableWords(printable(next.text)).value(0)) + (next.classStyle ? em : 0) : 0;
        if (span.classStyle) {
            makeRoom(em + advance(words.value(0)));
            Box shape = typesetText(classShape(*span.classStyle), Face::Shape);
            shape.runs.first().classStyle = span.classStyle;
            m_lines.last().place(shape, {m_lines.last().width + 0.06 * em, -0.13 * em}, 0.62);
            m_lines.last().width += 0.14 * em;
        }
        for (const QString &word : words) {
            const bool isTooLong = advance(word) > m_width;
            for (const QString &part :
                 isTooLong ? splitAtBoundaries(word, QTextBoundaryFinder::Grapheme) : QStringList{word}) {
                // A full stop or comma that follows a class's name stays with it.
                if (opens && &word == &words.last() && !isTooLong) {
                    makeRoom(advance(part) + following);
                } else if (part.trimmed().size() != 1 || !part.front().isPunct() || isTooLong) {
                    makeRoom(advance(part.trimmed()));
                }
                write(part, span.classStyle);
            }
        }
    }

    const QList<Box> &lines() const { return m_lines; }

private:
    qreal advance(const QString &text) const { return typesetText(text, m_face).width; }

    void makeRoom(qreal needed) {
        if (m_lines.last().width > 0 && m_lines.last().width + needed > m_width) {
            m_lines.emplaceBack();
        }
    }

    /// Words join into one run, which a PDF reader selects as one and which may run right to left.
    void write(const QString &text, std::optional<int> classStyle) {
        Box &line = m_lines.last();
        if (!line.runs.isEmpty() && line.runs.last().face == m_face &&
            line.runs.last().classStyle == classStyle) {
            TextRun &run = line.runs.last();
            run.text += text;
            line.width = run.origin.x() + advance(run.text);
            return;
        }
        line.place(typesetText(text, m_face), {line.width, 0});
        line.runs.last().classStyle = classStyle;
    }

    Face m_face;
    qreal m_width;
    QList<Box> m_lines;
};

Box boxToWriteIn(int ems) {
    constexpr qreal edge = 0.03 * em;
    Box box{.width = ems * em, .ascent = 1.55 * em, .descent = 0.9 * em};
    box.rules = {{0, -box.ascent, box.width, edge},
                 {0, box.descent - edge, box.width, edge},
                 {0, -box.ascent, edge, box.height()},
                 {box.width - edge, -box.ascent, edge, box.height()}};
    return box;
}

} // namespace

QList<Box> wrappedLines(const Sentence &sentence, Face face, qreal width, const Box &opening) {
    SentenceWrapper wrapper(face, width, opening);
    for (qsizetype place = 0; place < sentence.size(); ++place) {
        wrapper.add(sentence[place], sentence.value(place + 1));
    }
    return wrapper.lines();
}

Box stackedLines(const QList<Box> &lines) {
    Box stack;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        stack.place(lines[i], {0, static_cast<qreal>(i) * 1.25 * em});
    }
    return stack;
}

Box typesetWithBlanks(const Formula &formula) {
    if (formula.kind != Formula::Kind::Row) {
        return blankWidth(formula) > 0 ? boxToWriteIn(blankWidth(formula)) : typeset(formula);
    }
    Box box;
    for (const Formula &part : formula.parts) {
        box.place(typesetWithBlanks(part), {box.width, 0});
    }
    return box;
}

Box shrunkTo(const Box &box, qreal width) {
    return box.width > width ? scaled(box, width / box.width) : box;
}

} // namespace bayesboard::handout
