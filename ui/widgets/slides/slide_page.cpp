#include "ui/widgets/slides/slide_page.h"

#include "ui/widgets/board/sheet_painter.h"
#include "ui/widgets/theme/colours.h"
#include <QPainter>

namespace bayesboard {

bool SlidePage::hasCurrent() const {
    return std::ranges::count(sheet.items, Stage::Current, &Placed::stage) > 0;
}

void SlidePage::draw(QPainter &painter, const QRectF &target) const {
    painter.save();
    painter.fillRect(target, colours().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = target.height() / size.height();
    const QTransform page =
        QTransform::fromTranslate(target.x(), target.y()).scale(scale, scale) * painter.transform();
    SheetMarks marks{.changedColour = washed(colours().changed, 0.25)};
    Board board = shown.board;
    for (const Term *term : termsOf(board)) {
        if (!term->before.isEmpty() && term->stage == Stage::Settled && !term->key.isEmpty()) {
            marks.changedKeys << term->key;
        }
    }
    painter.setTransform(toBoard * page);
    drawSheet(painter, sheet, {{}, sheet.size}, marks);
    for (const Part &part : parts) {
        painter.setTransform(part.transform() * page);
        drawStrip(painter, part.panel.strip, 0);
    }
    painter.restore();
}

LiveEditor SlidePage::editorAt(QPointF point) const {
    for (const Part &part : parts) {
        for (const auto &[rect, editor] : part.panel.handles) {
            if (part.transform().mapRect(rect).contains(point)) {
                return editor;
            }
        }
    }
    return {};
}

std::optional<RowCondition> SlidePage::sourceAt(QPointF point) const {
    const auto found = std::ranges::find_if(sheet.items, [&](const Placed &item) {
        return item.source && toBoard.mapRect(item.frame).contains(point);
    });
    return found == sheet.items.end() ? std::nullopt : found->source;
}

QString SlidePage::text() const {
    QStringList lines{plainText(asShown(shown.board))};
    for (const Part &part : parts) {
        QStringList words;
        for (const handout::Strip::Writing &writing : part.panel.strip.writings) {
            for (const TextRun &run : writing.box.runs) {
                words << (run.face == Face::Shape ? QStringList() : QStringList{run.text.trimmed()});
            }
        }
        lines << words.join(' ');
    }
    return lines.join('\n');
}

} // namespace bayesboard
