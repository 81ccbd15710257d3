#include "model/explain/handout/fitting.h"
#include "model/explain/handout/pieces.h"
#include "model/io/handouts/drawing_markup.h"
#include "model/io/handouts/latex_notation.h"
#include "model/io/handouts/latex_preamble.h"
#include "model/io/handouts/writers.h"

#include <algorithm>

namespace bayesboard::handout {
namespace {

class LatexWriter {
public:
    LatexWriter(std::optional<PageStyle> style, double ems) : m_style(std::move(style)), m_ems(ems) {}

    QString write(const Blocks &blocks) const {
        QString text;
        bool afterParagraph = false;
        for (const Block &block : blocks) {
            // A display that starts a paragraph of its own would have an empty line above it.
            if (!text.isEmpty()) {
                text += std::holds_alternative<Formulas>(block) ? "\n" : "\n\n";
            }
            if (afterParagraph && std::holds_alternative<Tabular>(block)) {
                text += "\\nopagebreak\\smallskip\n";
            }
            text += std::visit(*this, block);
            afterParagraph = std::holds_alternative<Paragraph>(block);
        }
        return text + '\n';
    }

    QString operator()(const Title &title) const {
        QStringList fields;
        for (const QString &field : title.fields) {
            fields << latexText(field) +
                          (fields.isEmpty() ? R"(\enspace\hrulefill\hrulefill)" : R"(\enspace\hrulefill)");
        }
        const QString text = QString(R"(\sheet{%1}{%2}{%3})")
                                 .arg(latexText(title.text), latexText(title.tag), latexText(title.footer));
        return fields.isEmpty() ? text
                                : text + "\n\n\\medskip{\\sffamily\\color{quiet}" +
                                      fields.join(R"(\qquad )") + "\\par}\\smallskip";
    }

    QString operator()(const Heading &heading) const {
        const QString text = '{' + latexText(heading.text) + '}';
        if (!m_style) {
            return R"(\textbf)" + text;
        }
        return (heading.level == Heading::Level::Section ? R"(\section*)" : R"(\subsection*)") + text;
    }

    QString operator()(const Paragraph &paragraph) const {
        QString text = latexSentence(paragraph.text, m_style);
        if (!paragraph.lead.isEmpty()) {
            text.prepend(R"(\smallskip\textsf{\textbf{)" + latexText(paragraph.lead) + R"(}}\enspace )");
        }
        return paragraph.quiet && m_style ? R"({\small\color{quiet})" + text + R"(\par})" : text;
    }

    QString operator()(const Formulas &formulas) const {
        double widest = 0;
        double widestLead = 0;
        for (const Formula &line : formulas.lines) {
            widest = std::max(widest, estimatedWidth(line));
            widestLead = std::max(widestLead, estimatedWidth(piecesOf(line).first()));
        }
        const int across =
            formulas.sideBySide ? std::max(1, static_cast<int>((m_ems - 2) / (widest + 2))) : 1;
        QString text;
        for (qsizetype i = 0; i < formulas.lines.size(); ++i) {
            if (i > 0) {
                const bool isFew = formulas.lines.size() <= 8LL * across;
                const QString rowEnd = isFew ? " \\\\*\n" : " \\\\\n";
                text += i % across == 0 ? rowEnd : " &\n";
            }
            text += "  " + alignedLine(formulas.lines[i], m_ems - 2.5 - widestLead);
        }
        return "\\begin{align*}\n" + text + "\n\\end{align*}";
    }

    QString operator()(const Tabular &table) const {
        QStringList parts;
        for (const Tabular &part : splitToFit(table, m_ems)) {
            parts << tablePart(part);
        }
        return parts.join("\n\n");
    }

    QString operator()(const Chart &chart) const {
        QString text = "\\begin{tabular}{@{}r@{\\enspace}l@{}}\n& \\textsf{\\textbf{" +
                       latexText(chart.title) + "}} \\\\[2pt]\n";
        for (const Bar &bar : chart.bars.bars) {
            text += '$' + latexMaths(maths::className(bar.label.text, bar.label.style), m_style) + "$ & " +
                    QString(R"(\chartbar{%1}{%2}{%3} \\[2pt])")
                        .arg(QString::number(m_style.value_or(PageStyle()).colourIndex(bar.label.style)),
                             QString::number(bar.length, 'f', 4), latexText(bar.text)) +
                    '\n';
        }
        text += R"(& \rlap{\color{quiet}\rule[1em]{20em}{.4pt}})";
        for (const Tick &tick : chart.bars.ticks) {
            text +=
                QString(R"(\charttick{%1}{%2})").arg(QString::number(tick.position), latexText(tick.text));
        }
        return text + "\n\\end{tabular}\\medskip";
    }

    QString operator()(const Figure &figure) const {
        // One box, so that no page ends between the title and the picture.
        return R"(\parbox{\linewidth}{\textsf{\textbf{)" + latexText(figure.title) + "}}\\\\\n" +
               latexPictureOf(figure.drawing, m_style.value_or(PageStyle())) + '}';
    }

    QString operator()(const Room &room) const {
        return QString(R"(\nopagebreak\vspace{\stretch{%1}})").arg(room.share);
    }
    QString operator()(const PageBreak &) const { return R"(\newpage)"; }

private:
    QString alignedLine(const Formula &line, double room) const {
        QList<Formula> pieces = piecesOf(line);
        QString text = latexMaths(pieces.takeFirst(), m_style) + " &";
        QList<double> widths;
        std::ranges::transform(pieces, std::back_inserter(widths), estimatedWidth);
        const QList<qsizetype> starts = rowStarts(widths, room, 1);
        for (qsizetype i = 0; i < pieces.size(); ++i) {
            if (i > 0 && starts.contains(i)) {
                text += starts.size() <= 4 ? " \\\\*\n    &\\quad " : " \\\\\n    &\\quad ";
            }
            text += latexMaths(pieces[i], m_style);
        }
        return text;
    }

    QString cellOf(const Formula &cell) const {
        if (isText(cell)) {
            const bool isClass = cell.kind == Formula::Kind::Class;
            return latexSentence({{cell.text, isClass ? std::optional(cell.classStyle) : std::nullopt}},
                                 m_style);
        }
        const bool isNumber = cell.kind == Formula::Kind::Upright && blankWidth(cell) == 0;
        return isNumber ? latexText(cell.text) : R"(\tall{)" + latexMaths(cell, m_style) + '}';
    }

    static QString columnType(const Tabular &table, qsizetype column) {
        const double widest = widestText(table, column);
        const auto wraps = [widest](const Formula &cell) {
            return isText(cell) && estimatedWidth(cell) > widest;
        };
        if (wraps(table.headings[column]) || std::ranges::any_of(table.rows, [&](const TabularRow &row) {
                return wraps(row.cells[column]);
            })) {
            return QString(R"(>{%1\arraybackslash}p{%2em})")
                .arg(table.isCentred(column) ? R"(\centering)" : R"(\raggedright)", QString::number(widest));
        }
        return table.isCentred(column) ? "c" : "l";
    }

    QString tablePart(const Tabular &table) const {
        QString columns;
        QStringList headings;
        for (qsizetype column = 0; column < table.headings.size(); ++column) {
            columns += columnType(table, column);
            headings << R"(\textsf{\textbf{)" + cellOf(table.headings[column]) + "}}";
        }
        // A short table stays on one page; a long one repeats its headings on each.
        const bool isLong = table.isLong();
        const QString environment = isLong ? "longtable" : "tabular";
        QString text = "\\begin{" + environment + "}{" + columns + "}\n\\toprule\n" + headings.join(" & ") +
                       " \\\\\n\\midrule\n" + (isLong ? "\\endhead\n" : "");
        for (const TabularRow &row : table.rows) {
            QStringList cells;
            for (const Formula &cell : row.cells) {
                cells << cellOf(cell);
            }
            // The braces keep a first cell in round brackets from being read as an option of the rule above.
            text += QString(row.startsGroup ? "\\midrule[.2pt]\n" : "") +
                    (row.marked ? R"(\rowcolor{marked})" : "") + (cells[0].startsWith('(') ? "{}" : "") +
                    cells.join(" & ") + " \\\\\n";
        }
        return text + "\\bottomrule\n\\end{" + environment + "}\\smallskip";
    }

    std::optional<PageStyle> m_style;
    double m_ems;
};

} // namespace

QString latexOf(const Handout &document, const PageStyle &style) {
    constexpr double pageEms = 47;
    QString body = LatexWriter(style, pageEms).write(document.blocks);
    if (std::ranges::any_of(document.blocks,
                            [](const Block &block) { return std::holds_alternative<Room>(block); })) {
        // The questions that have room to work go to a next page together, though that leaves a page short.
        body.prepend("\\allowdisplaybreaks[1]\\postdisplaypenalty=10000 \\topskip=10pt plus 1000pt\n");
    }
    return latexPreamble(body, style) + "\n\\begin{document}\n\n" + withFallbackFonts(body) +
           "\n\\end{document}\n";
}

QString latexExcerptOf(const Blocks &blocks) {
    constexpr double slideEms = 30;
    return LatexWriter(std::nullopt, slideEms).write(blocks);
}

QString latexBodyOf(const Blocks &blocks, const PageStyle &style, double ems) {
    return LatexWriter(style, ems).write(blocks);
}

} // namespace bayesboard::handout
