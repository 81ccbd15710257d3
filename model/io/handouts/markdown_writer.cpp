#include "model/explain/handout/fitting.h"
#include "model/explain/handout/pieces.h"
#include "model/io/handouts/latex_notation.h"
#include "model/io/handouts/writers.h"

#include <QRegularExpression>

namespace bayesboard::handout {
namespace {

class MarkdownWriter {
public:
    QString operator()(const Title &title) const {
        QString text = "# " + escaped(title.text) + " — " + escaped(title.tag);
        for (const QString &field : title.fields) {
            text += "\n\n" + escaped(field) + ' ' + formula(blank(15));
        }
        return text;
    }

    QString operator()(const Heading &heading) const {
        return (heading.level == Heading::Level::Section ? "## " : "### ") + escaped(heading.text);
    }

    QString operator()(const Paragraph &paragraph) const {
        QString text = paragraph.lead.isEmpty() ? QString() : "**" + escaped(paragraph.lead) + "** ";
        for (const Span &span : paragraph.text) {
            text += (span.classStyle ? classShape(*span.classStyle) + ' ' : QString()) + escaped(span.text);
        }
        return asParagraph(text);
    }

    QString operator()(const Formulas &formulas) const {
        QStringList lines;
        for (const Formula &line : formulas.lines) {
            lines << "> " + asParagraph(formula(line));
        }
        return lines.join("\n>\n");
    }

    QString operator()(const Tabular &table) const {
        QStringList parts;
        for (const Tabular &part : splitToFit(table, 52)) {
            QStringList alignments;
            for (qsizetype column = 0; column < part.headings.size(); ++column) {
                alignments << (part.isCentred(column) ? ":-:" : ":--");
            }
            QStringList lines{rowOf({part.headings}), tableLine(alignments)};
            for (const TabularRow &row : part.rows) {
                lines << rowOf(row);
            }
            parts << lines.join('\n');
        }
        return parts.join("\n\n");
    }

    QString operator()(const Chart &chart) const {
        QStringList lines{tableLine({{}, escaped(chart.title), {}}), tableLine({":--", ":--", "--:"})};
        for (const Bar &bar : chart.bars.bars) {
            lines << tableLine({formula(maths::className(bar.label.text, bar.label.style)),
                                QString(qRound(bar.length * 24), u'█'), escaped(bar.text)});
        }
        return lines.join('\n');
    }

    /// Indented code, which no name can close as it could a fence.
    QString operator()(const Figure &figure) const {
        return "**" + escaped(figure.title) + "**\n\n    " + figure.sketch.join("\n    ");
    }

    QString operator()(const Room &room) const { return QStringList(room.share, "&nbsp;").join("\n\n"); }
    QString operator()(const PageBreak &) const { return "---"; }

private:
    static QString escaped(const QString &text) {
        // Also what would make a link of an address, or an emoji of :name:.
        static const QRegularExpression markup(R"(([\\`*_{}\[\]<>#|$&~^@]|:(?=\S)|(?<=www)\.))");
        return printable(text).replace(markup, R"(\\1)");
    }

    /// Keeps the first characters from starting a list or a rule.
    static QString asParagraph(const QString &text) {
        static const QRegularExpression opening(R"(^(\d+(?=[.)](?: |$))|(?=[-+=])))");
        return text.trimmed().replace(opening, R"(\1\)");
    }

    /// Names stay outside the dollar signs, since viewers disagree on how to escape text inside them.
    static QString formula(const Formula &shown) {
        using enum Formula::Kind;
        QString text;
        switch (shown.kind) {
        case Row:
            for (const Formula &part : shown.parts) {
                text += formula(part);
            }
            return text;
        case Over:
            return "$\\displaystyle " + latexMaths(shown, {}) + '$';
        case Power:
            // The brackets of a power hold only numbers.
            return shown.parts[0].kind == Brackets
                       ? "$\\displaystyle " + latexMaths(shown, {}) + '$'
                       : formula(shown.parts[0]) + plainText(Formula{Power, shown.text, {Formula()}});
        case Index:
            return formula(shown.parts[0]) + "<sub>" + escaped(shown.text) + "</sub>";
        case Symbol:
            return '*' + shown.text + '*';
        case Class:
            return classShape(shown.classStyle) + ' ' + escaped(shown.text);
        default:
            return escaped(plainText(shown));
        }
    }

    static QString tableLine(const QStringList &cells) { return "| " + cells.join(" | ") + " |"; }

    static QString rowOf(const TabularRow &row) {
        QStringList cells;
        for (const Formula &cell : row.cells) {
            const QString text = formula(cell).trimmed();
            cells << (row.marked && isText(cell) && !text.isEmpty() ? "**" + text + "**" : text);
        }
        return tableLine(cells);
    }
};

} // namespace

QString markdownOf(const Handout &document) {
    QStringList blocks;
    for (const Block &block : document.blocks) {
        blocks << std::visit(MarkdownWriter(), block);
    }
    return blocks.join("\n\n") + '\n';
}

} // namespace bayesboard::handout
