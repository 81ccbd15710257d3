#include "model/topics/network/methods/estimate_figure.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/network/methods/notation.h"
#include <QLocale>

namespace bayesboard {

handout::Figure estimateFigure(const Sampling &run, qint64 setting, const std::optional<Real> &exact) {
    const QRectF plot(3.2, 0.7, 21, 8.6);
    const double decades = std::max(1.0, std::log10(run.query.samples.count));
    // A small probability gets an axis on which it can be seen.
    const double level = exact ? exact->toDouble() : run.history.value(run.history.size() - 1).y();
    const Fraction top =
        level > 0 && level < 0.04
            ? Fraction::powerOfTen(std::max(-6, static_cast<int>(std::ceil(std::log10(2.5 * level)))))
            : 1;
    const auto plotted = [&](double samples, double share) {
        return plot.bottomLeft() + QPointF(std::log10(samples) / decades * plot.width(),
                                           -std::min(1.0, share / top.toDouble()) * plot.height());
    };

    handout::Figure figure{shortened(plainText(posteriorName(run.query, setting)), 50),
                           handout::Drawing{.size = {plot.right() + 2.4, plot.bottom() + 2.9}}};
    handout::Drawing &drawing = figure.drawing;
    drawing.lines.append({{plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}});
    for (const Fraction &tick : {Fraction(0), top / 2, top}) {
        drawing.words.append(
            {plotted(1, tick.toDouble()) + QPointF(-1.6, 0.3), Span{plainText(decimalOf({tick}))}});
    }
    for (int power = 0; power <= decades; power += decades > 5 ? 2 : 1) {
        const QPointF foot = plotted(std::pow(10, power), 0);
        drawing.lines.append({{foot, foot + QPointF(0, 0.25)}});
        drawing.words.append({foot + QPointF(0, 1.3), Span{QLocale().toString(qRound(std::pow(10, power)))}});
    }
    drawing.words.append({{plot.center().x(), plot.bottom() + 2.6}, Span{Tr::tr("Samples")}});
    if (exact) {
        const QPointF start = plotted(1, level);
        figure.description = Tr::tr("exact: %1").arg(plainText(decimalOf({*exact})));
        drawing.lines.append({{start, {plot.right(), start.y()}}, 1});
        drawing.words.append({{plot.right() - 3.5, start.y() + (start.y() < plot.center().y() ? 1.7 : -1)},
                              Span{figure.description},
                              1,
                              true,
                              true});
    }
    handout::Drawing::Line estimates{.classStyle = 0};
    qint64 nextTold = 10;
    for (const QPointF &point : run.history) {
        estimates.points << plotted(point.x(), point.y());
        if (point.x() >= static_cast<double>(nextTold) || &point == &run.history.last()) {
            figure.sketch << Tr::tr("%1: %2").arg(QLocale().toString(qRound(point.x())),
                                                  QString::number(point.y(), 'g', shownDigits));
            nextTold = 10 * qRound64(point.x() * 0.95);
        }
    }
    drawing.lines << (run.history.isEmpty() ? QList<handout::Drawing::Line>() : QList{estimates});
    figure.sketch << (exact ? QStringList{figure.description} : QStringList());
    figure.description = figure.sketch.join('\n');
    return figure;
}

} // namespace bayesboard
