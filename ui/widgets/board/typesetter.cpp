#include "ui/widgets/board/typesetter.h"

#include "model/base/names.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include "ui/widgets/theme/shaped_text.h"

#include <QCache>
#include <QPainter>

#include "ui/widgets/theme/look.h"
#include <algorithm>

namespace bayesboard {
namespace {

/// The height of a minus sign, on which fraction bars lie.
constexpr qreal mathsAxis = 0.34 * em;
constexpr qreal barThickness = 0.055 * em;
constexpr qreal scriptScale = 0.72;
constexpr int longestName = 28;

QFont faceFont(Face face) {
    constexpr auto pixels = static_cast<int>(em);
    QFont font;
    switch (face) {
    case Face::Upright:
    case Face::Italic:
        font = fonts::maths(pixels, face == Face::Italic);
        break;
    case Face::Shape:
        font = fonts::shapes(pixels);
        break;
    case Face::Sans:
    case Face::SansBold:
        font = fonts::text(pixels, face == Face::SansBold ? QFont::Bold : QFont::Normal);
        break;
    }
    font.setPixelSize(pixels); // whatever the zoom
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal advanceOf(const QString &text, Face face) {
    static QCache<std::pair<QString, int>, qreal> known(20'000);
    const std::pair key{text, static_cast<int>(face)};
    if (const qreal *width = known.object(key)) {
        return *width;
    }
    const qreal width = QFontMetricsF(faceFont(face)).horizontalAdvance(text);
    known.insert(key, new qreal(width));
    return width;
}

Box padded(const Box &box, qreal left, qreal right) {
    Box result;
    result.place(box, {left, 0});
    result.width += right;
    return result;
}

Box setFormula(const Formula &formula, int depth);

Box setFraction(const Formula &formula, int depth) {
    const qreal scale = depth == 0 ? 1 : smallPrint(scriptScale);
    const Box numerator = setFormula(formula.parts[0], depth + 1);
    const Box denominator = setFormula(formula.parts[1], depth + 1);
    const qreal barWidth = (std::max(numerator.width, denominator.width) + 0.3 * em) * scale;
    const qreal clearance = 0.08 * em * scale;
    Box box;
    box.place(numerator,
              {(barWidth - numerator.width * scale) / 2, -mathsAxis - clearance - numerator.descent * scale},
              scale);
    box.place(
        denominator,
        {(barWidth - denominator.width * scale) / 2, -mathsAxis + 2 * clearance + denominator.ascent * scale},
        scale);
    box.rules << QRectF(0, -mathsAxis - barThickness / 2, barWidth, barThickness);
    box.width = barWidth;
    return padded(box, 0.06 * em, 0.06 * em);
}

Box setBrackets(const Box &inside) {
    const qreal scale = std::max(1.0, inside.height() / (1.05 * em));
    const qreal baseline = scale > 1 ? inside.descent - 0.19 * em * scale : 0;
    Box box;
    const auto addBracket = [&](const QString &bracket) {
        Box glyph = typesetText(bracket, Face::Upright);
        glyph.runs.first().stretch = scale;
        glyph.ascent = inside.ascent + baseline;
        glyph.descent = inside.descent - baseline;
        box.place(glyph, {box.width, baseline});
    };
    addBracket("(");
    box.place(inside, {box.width, 0});
    addBracket(")");
    return box;
}

Box setRoot(const Box &inside) {
    Box box = typesetText("√", Face::Upright);
    box.rules << QRectF(box.width - 0.04 * em, -0.84 * em, inside.width + 0.08 * em, barThickness);
    box.place(inside, {box.width, 0});
    box.ascent += 0.1 * em;
    return box;
}

Box setClass(const Formula &formula) {
    Box box;
    box.place(typesetText(classShape(formula.classStyle), Face::Shape), {0.06 * em, -0.13 * em}, 0.62);
    box.place(typesetText(shortened(formula.text, longestName), Face::Upright), {box.width + 0.14 * em, 0});
    for (TextRun &run : box.runs) {
        run.classStyle = formula.classStyle;
    }
    return box;
}

Box setFormula(const Formula &formula, int depth) {
    using enum Formula::Kind;
    Box box;
    switch (formula.kind) {
    case Row:
        for (const Formula &part : formula.parts) {
            box.place(setFormula(part, depth), {box.width, 0});
        }
        break;
    case Over:
        return setFraction(formula, depth);
    case Power:
        box = setFormula(formula.parts[0], depth);
        box.place(typesetText(QString(formula.text).replace('-', u'−'), Face::Upright),
                  {box.width + 0.03 * em, 0.4 * em - box.ascent}, smallPrint(0.68));
        break;
    case Index:
        box = setFormula(formula.parts[0], depth);
        box.place(typesetText(formula.text, Face::Upright), {box.width, 0.2 * em}, smallPrint(0.68));
        break;
    case Brackets:
        return setBrackets(setFormula(formula.parts[0], depth));
    case Root:
        return setRoot(setFormula(formula.parts[0], depth));
    case Function:
    case Upright:
        return typesetText(formula.text, Face::Upright);
    case Symbol:
        return padded(typesetText(formula.text, Face::Italic), 0, 0.04 * em);
    case Operator: {
        const qreal space = (formula.text == u"|" ? 0.1 : 0.26) * em;
        return padded(typesetText(formula.text, Face::Upright), space, space);
    }
    case Gap:
        box.width = 0.22 * em;
        break;
    case Name:
        return typesetText(shortened(formula.text, longestName), Face::Upright);
    case Class:
        return setClass(formula);
    }
    return box;
}

} // namespace

void Box::place(const Box &other, QPointF origin, qreal scale) {
    for (TextRun run : other.runs) {
        run.origin = origin + run.origin * scale;
        run.scale *= scale;
        runs << run;
    }
    for (const QRectF &rule : other.rules) {
        rules << QRectF(origin + rule.topLeft() * scale, rule.size() * scale);
    }
    width = std::max(width, origin.x() + other.width * scale);
    ascent = std::max(ascent, other.ascent * scale - origin.y());
    descent = std::max(descent, other.descent * scale + origin.y());
}

qreal smallPrint(qreal usual) {
    return look().presentation ? std::max(usual, roomSmallPrint) : usual;
}

Box typeset(const Formula &formula) {
    return setFormula(formula, 0);
}

Box typesetText(const QString &text, Face face) {
    return {advanceOf(text, face), 0.8 * em, 0.22 * em, {{{}, text, face}}};
}

Box scaled(const Box &box, qreal scale) {
    Box result;
    result.place(box, {}, scale);
    return result;
}

void drawBox(QPainter &painter, const Box &box, QPointF origin, const QColor &ink) {
    const QTransform base = painter.transform();
    for (const TextRun &run : box.runs) {
        const QPointF at = origin + run.origin;
        painter.setTransform(
            QTransform(base).translate(at.x(), at.y()).scale(run.scale, run.scale * run.stretch));
        painter.setPen(run.classStyle ? colours().ofClass(*run.classStyle)
                       : run.isQuiet  ? colours().quiet
                                      : ink);
        ShapedText::of(run.text, faceFont(run.face)).draw(painter, {});
    }
    // Bars are snapped to whole pixels, or they would come out in different greys.
    painter.setTransform({});
    const qreal density = painter.device()->devicePixelRatio();
    for (const QRectF &rule : box.rules) {
        const QRectF bar = base.mapRect(rule.translated(origin));
        painter.fillRect(QRectF(bar.x(), qRound(bar.y() * density) / density, bar.width(),
                                std::max(1, qRound(bar.height() * density)) / density),
                         ink);
    }
    painter.setTransform(base);
}

} // namespace bayesboard
