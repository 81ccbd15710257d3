#include "model/handout/writers/drawing_markup.h"

#include "model/handout/curve_drawing.h"
#include "model/handout/pieces.h"
#include "model/handout/writers/latex_notation.h"

#include <QLineF>

namespace bayesboard::handout {
namespace {

QString coordinate(double value) {
    return QString::number(value, 'f', 2);
}

/// Ten to the em, as browsers round the sizes of very small fonts.
QString svgLength(double ems) {
    return coordinate(ems * 10);
}

QString svgColour(std::optional<int> classStyle, const PageStyle &style) {
    return classStyle ? 'c' + QString::number(style.colourIndex(*classStyle)) : QString("quiet");
}

/// A picture's y axis points up.
QString latexPoint(QPointF point) {
    return '(' + coordinate(point.x()) + ',' + coordinate(-point.y()) + ')';
}

QString latexLine(const Drawing::Line &line, const PageStyle &style) {
    QString text =
        line.classStyle
            ? QString(R"(\color{class%1}\linethickness{.9pt})").arg(style.colourIndex(*line.classStyle))
            : QString(R"(\color{quiet}\linethickness{.4pt})");
    // Only \qbezier takes any slope. It sets dots, and is told how many, to spare TeX's memory.
    const double dotsPerEm = line.classStyle ? 30 : 40;
    for (qsizetype i = 1; i < line.points.size(); ++i) {
        const QLineF piece(line.points[i - 1], line.points[i]);
        text += QString("%\n\\qbezier[%1]").arg(qRound(piece.length() * dotsPerEm) + 1) +
                latexPoint(piece.p1()) + latexPoint(piece.center()) + latexPoint(piece.p2());
    }
    return R"(\put(0,0){)" + text + "}\n";
}

QString latexWords(const Drawing::Words &words, const PageStyle &style) {
    return QString(R"(\put%1{\makebox[0pt][%2]{%3\color{quiet}%4}})")
               .arg(latexPoint(words.at), words.centred ? "c" : "l",
                    words.scale < 0.7 ? R"(\tiny)" : R"(\footnotesize)",
                    // A shape alone is followed by a thin space, which another before it balances.
                    (words.text.text.isEmpty() ? R"(\,)" : "") + latexSentence({words.text}, style)) +
           '\n';
}

} // namespace

QString inlineSvgOf(const Curves &curves, const PageStyle &style) {
    const Drawing drawing = drawingOf(curves);
    QStringList spoken{curves.title};
    for (const Curve &curve : curves.curves) {
        spoken << curve.description;
    }
    QString svg = QString(R"(<svg role="img" aria-label="%1" viewBox="0 0 %2 %3" style="width: %4em">)")
                      .arg(printable(spoken.join("; ")).toHtmlEscaped(), svgLength(drawing.size.width()),
                           svgLength(drawing.size.height()), coordinate(drawing.size.width()));
    for (const Drawing::Line &line : drawing.lines) {
        QStringList points;
        for (const QPointF &point : line.points) {
            points << svgLength(point.x()) + ',' + svgLength(point.y());
        }
        svg += QString("\n<polyline class=\"%1\" stroke-width=\"%2\" points=\"%3\"/>")
                   .arg(svgColour(line.classStyle, style), line.classStyle ? "1.1" : "0.5", points.join(' '));
    }
    for (const Drawing::Words &words : drawing.words) {
        const Span &span = words.text;
        const QString shape = span.classStyle ? classShape(*span.classStyle) + ' ' : QString();
        svg += QString("\n<text class=\"%1\" x=\"%2\" y=\"%3\" style=\"font-size: %4px\" "
                       "text-anchor=\"%5\">%6</text>")
                   .arg(svgColour(span.classStyle, style), svgLength(words.at.x()), svgLength(words.at.y()),
                        svgLength(words.scale), words.centred ? "middle" : "start",
                        (shape + printable(span.text)).trimmed().toHtmlEscaped());
    }
    return svg + "\n</svg>";
}

QString latexPictureOf(const Curves &curves, const PageStyle &style) {
    const Drawing drawing = drawingOf(curves);
    QString text = "{\\setlength{\\unitlength}{1em}\\begin{picture}(" + coordinate(drawing.size.width()) +
                   ',' + coordinate(drawing.size.height()) + ')' + latexPoint({0, drawing.size.height()}) +
                   '\n';
    for (const Drawing::Line &line : drawing.lines) {
        text += latexLine(line, style);
    }
    for (const Drawing::Words &words : drawing.words) {
        text += latexWords(words, style);
    }
    return text + "\\end{picture}}";
}

} // namespace bayesboard::handout
