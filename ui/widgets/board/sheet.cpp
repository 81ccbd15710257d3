#include "ui/widgets/board/sheet.h"

#include "model/base/names.h"
#include "ui/widgets/board/sheet_flow.h"
#include "ui/widgets/theme/look.h"

namespace bayesboard {
namespace {

constexpr qreal reminderScale = 0.74;
constexpr qreal headingScale = 0.66;

Box boxOf(const Term &term) {
    Box box = typeset(term.formula);
    if (!term.before.isEmpty()) {
        Box before = scaled(typesetText(term.before, Face::Sans), roomSmallPrint);
        before.runs.first().isQuiet = true;
        Box both{.width = std::max(before.width, box.width)};
        both.place(box, {(both.width - box.width) / 2, 0});
        both.place(before, {both.width - before.width, box.descent + 0.15 * em + before.ascent});
        return both;
    }
    if (!term.placeholder) {
        return box;
    }
    const Box placeholder = typeset(*term.placeholder);
    const bool isLoneMark = term.placeholder->parts.empty();
    Box room{box.width, box.ascent, box.descent};
    room.place(placeholder, {isLoneMark ? std::max(0.0, box.width - placeholder.width) / 2 : 0, 0});
    return room;
}

Placed setTerm(const Term &term, qreal scale = 1) {
    return {.box = scaled(boxOf(term), scale),
            .stage = term.stage,
            .key = term.key,
            .source = term.isShown() ? term.source : std::nullopt,
            .veilWidth = term.placeholder && term.before.isEmpty()
                             ? std::optional(typeset(*term.placeholder).width * scale + 0.3 * em)
                             : std::nullopt,
            .origins = term.isShown() ? term.origins : QStringList()};
}

QList<SetBoard::SetLine> setLines(const QList<Line> &lines) {
    QList<SetBoard::SetLine> set;
    for (const Line &line : lines) {
        const bool reminder = line.role == Line::Role::Reminder;
        const qreal scale = reminder && !look().presentation ? reminderScale : 1;
        set.append({line.role, scaled(typeset(line.lead), scale)});
        for (const Term &term : line.terms) {
            set.last().terms << setTerm(term, scale);
            set.last().terms.last().ink = reminder ? Ink::Quiet : Ink::Normal;
        }
    }
    return set;
}

Placed setHeading(const FactorHeading &heading) {
    constexpr int longest = 18;
    QStringList lines{shortened(heading.name, longest)};
    if (!heading.value.isEmpty()) {
        lines << shortened(heading.value, longest + 2);
    }
    // As wide as it will be in bold, so that the columns stand still from step to step.
    constexpr qreal spelledEpsilon = 2.95 * em;
    Box box{.width = heading.widens ? (spelledEpsilon + headingOverhang) / headingScale : 0};
    for (const QString &line : std::as_const(lines)) {
        box.width = std::max(box.width, typesetText(line, Face::SansBold).width);
    }
    qreal baseline = -1.25 * em * static_cast<qreal>(lines.size() - 1);
    for (const QString &line : std::as_const(lines)) {
        const Box text = typesetText(line, heading.current ? Face::SansBold : Face::Sans);
        box.place(text, {(box.width - text.width) / 2, baseline});
        baseline += 1.25 * em;
    }
    return {.box = scaled(box, smallPrint(headingScale)), .ink = heading.current ? Ink::Normal : Ink::Quiet};
}

/// Puts each product's keys in place of its lead, in columns under their headings.
void setKeys(const Board &board, SetBoard::Headings &headings, QList<SetBoard::SetProduct> &products) {
    for (SetBoard::SetProduct &product : products) {
        product.lead = {};
    }
    qreal left = 0;
    for (qsizetype column = 0; column < board.keyHeadings.size(); ++column) {
        const Box heading = setHeading({.name = board.keyHeadings[column], .current = true}).box;
        QList<Box> cells;
        qreal width = heading.width;
        for (const Product &product : board.products) {
            width = std::max(width, cells.emplaceBack(typeset(product.keys[column])).width);
        }
        headings.lead.box.place(heading, {left + (width - heading.width) / 2, 0});
        for (qsizetype row = 0; row < cells.size(); ++row) {
            products[row].lead.place(cells[row], {left + (width - cells[row].width) / 2, 0});
            products[row].owner = products[row].lead;
        }
        left += width + 0.6 * em;
    }
    headings.result = setHeading({.name = board.resultHeading, .current = true});
}

} // namespace

SetBoard::SetBoard(const Board &board)
    : m_above(setLines(board.above)), m_aside(setLines(board.aside)), m_signs(board.signs),
      m_below(setLines(board.below)) {
    for (const FactorHeading &heading : board.headings) {
        m_headings.factors << setHeading(heading);
    }
    for (const Product &product : board.products) {
        SetProduct set{typeset(product.lead), typeset(product.owner)};
        for (const Term &factor : product.factors) {
            const QPoint cell(static_cast<int>(set.terms.size()), static_cast<int>(m_products.size()));
            set.terms << setTerm(factor);
            set.terms.last().cell = cell;
        }
        set.terms << setTerm(product.result);
        m_products << set;
    }
    if (!board.keyHeadings.isEmpty()) {
        setKeys(board, m_headings, m_products);
    }
}

Sheet SetBoard::layOut(qreal width) const {
    Sheet sheet;
    flowLines(sheet, m_above, width);
    flowProducts(sheet, m_headings, m_products, m_signs, width);
    const qreal productsEnd = sheet.size.height();
    if (!sheet.bands.isEmpty() &&
        sheet.bands.last().headings.isEmpty()) { // the results, which are hidden while the aside shows
        sheet.size.setHeight(sheet.bands.last().top);
    }
    flowLines(sheet, m_aside, width);
    const qreal asideEnd = sheet.size.height();
    sheet.size.setHeight(productsEnd);
    flowLines(sheet, m_below, width);
    sheet.size.setHeight(std::max(sheet.size.height(), asideEnd));
    return sheet;
}

SetBoard SetBoard::withoutReminder() const {
    SetBoard bare = *this;
    bare.m_above.removeIf([](const SetLine &line) { return line.role == Line::Role::Reminder; });
    return bare;
}

std::optional<qreal> SetBoard::scaleToFit(QSizeF room, qreal smallestSize) const {
    const qreal smallest = smallestSize / em;

    const qreal largest = std::max(20.0, std::min(room.height() / 15, room.width() / 30)) / em;
    constexpr qsizetype mostThatCouldFit = 150;
    if (m_products.size() * m_headings.factors.size() > mostThatCouldFit) {
        return std::nullopt;
    }
    const auto largestFit = [&](qsizetype bands) -> std::optional<qreal> {
        const auto fits = [&](qreal scale) {
            const Sheet sheet = layOut(room.width() / scale);
            return sheet.bands.size() <= bands && sheet.size.height() * scale <= room.height() &&
                   sheet.size.width() * scale <= room.width() + 1;
        };
        if (!fits(smallest)) {
            return std::nullopt;
        }
        qreal low = smallest;
        qreal high = largest;
        while (high - low > 0.02) {
            const qreal middle = (low + high) / 2;
            (fits(middle) ? low : high) = middle;
        }
        return low;
    };
    const std::optional<qreal> unwrapped = largestFit(1);
    return unwrapped ? unwrapped : largestFit(m_headings.factors.size());
}

} // namespace bayesboard
