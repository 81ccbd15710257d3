#include "model/io/handouts/beamer_writer.h"

#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/solution/report.h"
#include "model/io/handouts/latex_notation.h"
#include "model/io/handouts/latex_preamble.h"
#include "model/io/handouts/writers.h"

namespace bayesboard::handout {

namespace {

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
    // No table is split, since its frame is scaled to fit.
    constexpr double anyWidth = 500;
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

QString frameOf(const Slide &slide, const PageStyle &style) {
    constexpr double frameEms = 42;
    QStringList parts;
    if (const Blocks working = slide.text + roomBoardBlocks(slide.board); !working.isEmpty()) {
        for (const Block &block : working) {
            const bool isTable = std::holds_alternative<Tabular>(block);
            const QString body = latexBodyOf({block}, style, isTable ? 500 : frameEms).trimmed();
            parts << (isTable ? R"(\narrow{)" + QString(body).remove(R"(\smallskip)") + '}' : body);
        }
    }
    QStringList panels;
    for (const Panel &panel : slide.panels) {
        panels << R"(\raisebox{\dimexpr\ht\strutbox-\height}{)" + panelOf(panel.forms.first(), style) + '}';
    }
    for (qsizetype first = 0; first < panels.size(); first += 3) {
        parts << R"(\narrow{)" + panels.mid(first, 3).join("\\qquad\n") + '}';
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
