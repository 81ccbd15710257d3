#include "model/io/handouts/beamer_writer.h"

#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/slides/folding.h"
#include "model/explain/solution/report.h"
#include "model/io/handouts/latex_notation.h"
#include "model/io/handouts/latex_preamble.h"
#include "model/io/handouts/writers.h"

namespace bayesboard::handout {

namespace {

/// No table is split, since its frame is scaled to fit.
constexpr double anyWidth = 500;

/// Its products become a table, which keeps their headings.
Blocks roomBoardBlocks(const Board &shown) {
    using namespace maths;
    Board board = asShown(shown);
    Tabular products{.headings = {textCell({})}, .centred = true};
    for (const FactorHeading &heading : std::as_const(board.headings)) {
        products.headings << textCell(QString(heading.name + ' ' + heading.value).trimmed());
    }
    products.headings << textCell({});
    for (const Product &product : std::as_const(board.products)) {
        TabularRow line{{product.lead}};
        for (const Term &factor : product.factors) {
            line.cells << row(
                {op(line.cells.size() == 1 ? board.signs.first : board.signs.second), factor.formula});
        }
        line.cells << product.result.formula;
        products.rows << line;
    }
    return boardBlocks({.above = board.above}) + (board.products.isEmpty() ? Blocks() : Blocks{products}) +
           boardBlocks({.above = board.below});
}

QString panelOf(const PanelForm &form, const PageStyle &style) {

    if (const auto *titled = std::get_if<TitledTable>(&form)) {
        Tabular table = titled->table;
        for (TabularRow &row : table.rows) {
            row.marked |= row.lights.contains(Light::Numerator) && !table.centred;
            for (Formula &cell : row.cells) {
                cell = cell.kind == Formula::Kind::Class ? cell : textCell(plainText(cell));
            }
        }
        return R"(\shortstack[l]{\color{quiet})" + latexText(titled->title) + R"(\strut\\\color{black})" +
               latexBodyOf({table}, style, anyWidth).remove(R"(\smallskip)").trimmed() + '}';
    }
    if (const auto *figure = std::get_if<Figure>(&form)) {
        return QString(R"(\parbox[b]{%1em}{)").arg(figure->drawing.size.width()) +
               latexBodyOf({*figure}, style, anyWidth).trimmed() + '}';
    }
    Chart chart = std::get<Chart>(form);
    for (Bar &bar : chart.bars.bars) {
        bar.text += bar.textBefore.isEmpty() ? QString() : " (" + bar.textBefore + ')';
    }
    return latexBodyOf({chart}, style, anyWidth).remove(R"(\medskip)").trimmed();
}

bool isTall(const PanelForm &form) {
    constexpr qsizetype tallEms = 14;
    const auto *titled = std::get_if<TitledTable>(&form);
    const auto *figure = std::get_if<Figure>(&form);
    return (titled && 3 * titled->table.rows.size() > 2 * tallEms) ||
           (figure && figure->drawing.size.height() > tallEms + 3);
}

QString fromTheTop(const QString &box) {
    return R"(\raisebox{\dimexpr\ht\strutbox-\height}{)" + box + '}';
}

QString withinFrame(const QString &line) {
    return R"(\narrow{)" + line + '}';
}

/// The text and the board, and under them the panels.
QStringList columnOf(const Slide &slide, const PageStyle &style, double ems) {
    QStringList parts;
    for (const Block &block : slide.text + roomBoardBlocks(slide.board)) {
        parts << (std::holds_alternative<Tabular>(block)
                      ? withinFrame(latexBodyOf({block}, style, anyWidth).remove(R"(\smallskip)").trimmed())
                      : latexBodyOf({block}, style, ems).trimmed());
    }
    QStringList panels;
    for (const Panel &panel : slide.panels) {
        panels << fromTheTop(panelOf(panel.forms.first(), style));
    }
    for (qsizetype first = 0; first < panels.size(); first += 2) {
        parts << withinFrame(panels.mid(first, 2).join("\\qquad\n"));
    }
    return parts;
}

QString frameOf(Slide slide, const PageStyle &style) {
    constexpr double frameEms = 42;
    constexpr double besideEms = 32;
    QStringList parts;
    if (!slide.panels.isEmpty() && isTall(slide.panels.first().forms.first()) && !isEmpty(slide.board)) {
        const QString left = fromTheTop(panelOf(slide.panels.takeFirst().forms.first(), style));
        parts << withinFrame(left + "\\quad\n" +
                             fromTheTop(QString(R"(\parbox{%1em}{\setlength{\parskip}{6pt})").arg(besideEms) +
                                        columnOf(slide, style, besideEms).join("\n\n") + '}'));
    } else {
        parts = columnOf(slide, style, frameEms);
    }
    const QString sentence = latexSentence(slide.sentence, style);
    parts << (slide.isQuestion ? R"({\Large\bfseries )" + sentence + R"(\par})" : sentence);
    return QString("\\begin{frame}{%1}{%2}\n\\fitted{%\n%3}\n\\end{frame}\n")
        .arg(latexText(slide.title), latexText(slide.heading), parts.join("\n\n"));
}

} // namespace

QString beamerOf(const QList<Slide> &slides, const QString &title, const PageStyle &style) {
    QString body = R"(\title{)" + latexText(title) + "}\n";
    for (const Slide &slide : slides) {
        body += '\n' + frameOf(slide, style);
    }
    return latexPreamble(body, style, LatexClass::Beamer) + "\n\\begin{document}\n" +
           withFallbackFonts(body) + "\n\\end{document}\n";
}

} // namespace bayesboard::handout
