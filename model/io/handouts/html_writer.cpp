#include "model/explain/handout/fitting.h"
#include "model/explain/handout/pieces.h"
#include "model/io/handouts/drawing_markup.h"
#include "model/io/handouts/html_style.h"
#include "model/io/handouts/writers.h"

namespace bayesboard::handout {
namespace {

class HtmlWriter {
public:
    explicit HtmlWriter(PageStyle style) : m_style(std::move(style)) {}

    QString write(const Blocks &blocks) {
        QString body;
        for (const Block &block : blocks) {
            body += std::visit(*this, block) + '\n';
        }
        return body;
    }

    QString articleEnd() const { return element("footer", escaped(m_footer)) + "\n</article>"; }

    QString operator()(const Title &title) {
        m_footer = title.footer;
        QString fields;
        for (const QString &field : title.fields) {
            fields += escaped(field) + "<i></i>";
        }
        return element("header", element("h1", escaped(title.text)) + element("span", escaped(title.tag))) +
               (fields.isEmpty() ? QString() : element("div", fields, "fields"));
    }

    QString operator()(const Heading &heading) const {
        return element(heading.level == Heading::Level::Section ? "h2" : "h3", escaped(heading.text));
    }

    QString operator()(const Paragraph &paragraph) const {
        QString text = paragraph.lead.isEmpty() ? QString() : element("b", escaped(paragraph.lead)) + ' ';
        for (const Span &span : paragraph.text) {
            text += span.classStyle ? classSpan(span.text, *span.classStyle) : escaped(span.text);
        }
        return element("p", text, paragraph.quiet ? "quiet" : "");
    }

    /// Browsers do not break a formula, so each piece is one of its own.
    QString operator()(const Formulas &formulas) const {
        QString lines;
        for (const Formula &line : formulas.lines) {
            QStringList pieces;
            for (const Formula &piece : piecesOf(line)) {
                pieces << mathElement(piece);
            }
            const QString lead = formulas.sideBySide ? QString() : pieces.takeFirst();
            lines += '\n' + lead + element("div", pieces.join(QString()));
        }
        return element("div", lines,
                       QString(formulas.sideBySide ? "maths across" : "maths") +
                           (formulas.lines.size() <= 4 ? " short" : ""));
    }

    QString operator()(const Tabular &table) const {
        QStringList parts;
        for (const Tabular &part : splitToFit(table, 45)) {
            QString rows;
            for (const TabularRow &row : part.rows) {
                rows += '\n' + rowOf(part, row, "td");
            }
            const QString content =
                element("thead", rowOf(part, {part.headings}, "th")) + element("tbody", rows);
            parts << element("div", element("table", content), part.isLong() ? "table" : "table short");
        }
        return parts.join('\n');
    }

    QString operator()(const Chart &chart) const {
        const auto percent = [](double share) { return QString::number(share * 100, 'f', 2) + '%'; };
        QString content = element("figcaption", escaped(chart.title));
        for (const Bar &bar : chart.bars.bars) {
            const QString drawn = QString(R"(<i class="%1" style="width: %2"></i>)")
                                      .arg(colourClass(bar.label.style), percent(bar.length));
            content += '\n' + classSpan(nameInFormula(maths::name(bar.label.text)), bar.label.style) +
                       element("div", drawn + escaped(bar.text), "bar");
        }
        QString ticks;
        for (const Tick &tick : chart.bars.ticks) {
            ticks += QString(R"(<span style="left: %1">%2</span>)")
                         .arg(percent(tick.position), escaped(tick.text));
        }
        return element("figure", content + '\n' + element("div", ticks, "axis"));
    }

    QString operator()(const Figure &figure) const {
        return element("figure", element("figcaption", escaped(figure.title)) + inlineSvgOf(figure, m_style),
                       "drawing");
    }

    QString operator()(const Room &room) const {
        return QString(R"(<div class="room" style="flex-grow: %1"></div>)").arg(room.share);
    }

    QString operator()(const PageBreak &) const { return articleEnd() + "\n<article>"; }

private:
    static QString escaped(const QString &text) { return printable(text).toHtmlEscaped(); }

    static QString element(const QString &tag, const QString &content, const QString &classes = {}) {
        return '<' + tag + (classes.isEmpty() ? QString() : " class=\"" + classes + '"') + '>' + content +
               "</" + tag + '>';
    }

    QString colourClass(int classStyle) const {
        return 'c' + QString::number(m_style.colourIndex(classStyle));
    }

    static QString shaped(const QString &name, int classStyle) {
        return classShape(classStyle) + "&#x202F;" + escaped(name);
    }

    QString classSpan(const QString &name, int classStyle) const {
        return element("span", shaped(name, classStyle), colourClass(classStyle));
    }

    /// Not mtext, which MathML counts as space: a sign between two of those would lose its own spacing.
    static QString nameMathml(const QString &content, const QString &colour) {
        return R"(<mi mathvariant="normal" class="name)" + colour + "\">" + content + "</mi>";
    }

    QString mathElement(const Formula &formula) const {
        return R"(<math displaystyle="true">)" + mathml(formula) + "</math>";
    }

    static QString uprightMathml(const Formula &formula) {
        if (const int ems = blankWidth(formula); ems > 0) {
            return QString(R"(<mrow class="blank"><mi></mi>)"
                           R"(<mspace width="%1em" height="1.3em" depth="0.8em"></mspace></mrow>)")
                .arg(ems);
        }
        if (!formula.text.isEmpty() && formula.text.front().isDigit()) {
            return element("mn", escaped(formula.text));
        }
        return R"(<mo stretchy="false" lspace="0" rspace="0">)" + escaped(formula.text) + "</mo>";
    }

    QString mathml(const Formula &formula) const {
        using enum Formula::Kind;
        QString parts;
        for (const Formula &part : formula.parts) {
            parts += mathml(part);
        }
        switch (formula.kind) {
        case Row:
            return element("mrow", parts);
        case Over:
            return element("mfrac", parts);
        case Power:
            return element("msup", parts + element("mn", QString(formula.text).replace('-', u'−')));
        case Index:
            return element("msub", parts + element("mn", escaped(formula.text)));
        case Brackets:
            return element("mrow", "<mo>(</mo>" + parts + "<mo>)</mo>");
        case Root:
            return element("msqrt", parts);
        case Function:
        case Symbol:
            return element("mi", escaped(formula.text));
        case Operator:
            return QString(R"(<mo stretchy="false" lspace="%1" rspace="%1">%2</mo>)")
                .arg(formula.text == u"|" ? "0.15em" : "0.26em", escaped(formula.text));
        case Gap:
            return R"(<mspace width="0.22em"></mspace>)";
        case Name:
            return nameMathml(escaped(nameInFormula(formula)), {});
        case Class:
            return nameMathml(shaped(nameInFormula(formula), formula.classStyle),
                              ' ' + colourClass(formula.classStyle));
        default:
            return uprightMathml(formula);
        }
    }

    QString cellOf(const Formula &cell) const {
        if (cell.kind == Formula::Kind::Class) {
            return classSpan(cell.text, cell.classStyle);
        }
        const bool isNumber = cell.kind == Formula::Kind::Upright && blankWidth(cell) == 0;
        return isText(cell) || isNumber ? element("span", escaped(cell.text)) : mathElement(cell);
    }

    QString rowOf(const Tabular &table, const TabularRow &row, const QString &tag) const {
        QString cells;
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            cells += element(tag, cellOf(row.cells[column]), table.isCentred(column) ? "centred" : "");
        }
        const QString classes = QString(row.startsGroup ? "group " : "") + (row.marked ? "marked" : "");
        return element("tr", cells, classes.trimmed());
    }

    PageStyle m_style;
    QString m_footer;
};

} // namespace

QString htmlOf(const Handout &document, const PageStyle &style) {
    HtmlWriter writer(style);
    const QString body = writer.write(document.blocks);
    return htmlPageOf(document.title, "<style>" + htmlStyleOf(style) + "</style>",
                      "<article>\n" + body + writer.articleEnd());
}

QString htmlBodyOf(const Blocks &blocks, const PageStyle &style) {
    return HtmlWriter(style).write(blocks);
}

QString htmlStyleOf(const PageStyle &style) {
    QString css =
        htmlStyle +
        QString("@page { size: %1; margin: 17mm 20mm; }\n").arg(style.paper == Paper::A4 ? "A4" : "letter");
    for (qsizetype i = 0; i < style.classColours.size(); ++i) {
        css += QString(".c%1 { color: %2; }\n").arg(QString::number(i), style.classColours[i].name());
    }
    return css;
}

QString htmlPageOf(const QString &title, const QString &head, const QString &body) {
    return "<!DOCTYPE html>\n<html lang=\"" + languageTag() +
           "\">\n<head>\n<meta charset=\"utf-8\"/>\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n<title>" +
           printable(title).toHtmlEscaped() + "</title>\n" + head + "\n</head>\n<body>\n" + body +
           "\n</body>\n</html>\n";
}

} // namespace bayesboard::handout
