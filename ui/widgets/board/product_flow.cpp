#include "ui/widgets/board/sheet_flow.h"

#include <algorithm>

namespace bayesboard {
namespace {

class ProductFlow {
public:
    ProductFlow(Sheet &sheet, const SetBoard::Headings &headings, const QList<SetBoard::SetProduct> &products,
                const std::pair<QString, QString> &signs)
        : m_sheet(sheet), m_corners(headings), m_headings(headings.factors), m_products(products),
          m_relation(typesetText(signs.first, Face::Upright)),
          m_sign(typesetText(signs.second, Face::Upright)), m_widths(m_headings.size() + 1),
          m_leadWidth(headings.lead.box.width + 2 * padding) {
        for (qsizetype column = 0; column < m_headings.size(); ++column) {
            m_widths[column] = std::max(m_headings[column].box.width - headingOverhang, 1.2 * em);
        }
        for (const SetBoard::SetProduct &product : products) {
            m_leadWidth = std::max(m_leadWidth, product.lead.width + 2 * padding);
            for (qsizetype column = 0; column < m_widths.size(); ++column) {
                const Box &box = product.terms[column].box;
                m_widths[column] = std::max(m_widths[column], box.width);
                m_ascent = std::max(m_ascent, box.ascent);
                m_descent = std::max(m_descent, box.descent);
            }
        }
    }

    void flow(qreal width) {
        for (qsizetype first = 0; first < m_widths.size();) {
            qsizetype end = first + 1;
            for (qreal x = m_leadWidth + advance(first);
                 end < m_widths.size() && x + advance(end) <= width;) {
                x += advance(end++);
            }
            addBand(first, end);
            first = end;
        }
    }

private:
    bool isResult(qsizetype column) const { return column == m_headings.size(); }

    qreal advance(qsizetype column) const {
        return (isResult(column) ? 0 : signWidth) + m_widths[column] + 2 * padding;
    }

    void addBand(qsizetype first, qsizetype end) {
        Band band{.top = m_sheet.size.height()};
        for (qsizetype column = first; column < end && !isResult(column); ++column) {
            band.headingHeight = std::max(band.headingHeight, m_headings[column].box.height() + 2 * padding);
        }
        qreal x = m_leadWidth;
        for (qsizetype column = first; column < end && !isResult(column); x += advance(column++)) {
            Placed heading = m_headings[column];
            heading.origin = {x + signWidth + padding + (m_widths[column] - heading.box.width) / 2,
                              band.top + band.headingHeight - padding - heading.box.descent};
            band.headings << heading;
        }
        if (m_corners.lead.box.width > 0 && !band.headings.isEmpty()) {
            const qreal baseline = band.headings.first().origin.y();
            band.headings.emplaceBack(m_corners.lead).origin = {padding, baseline};
            if (isResult(end - 1)) {
                band.headings.emplaceBack(m_corners.result).origin = {x + signWidth + 2 * padding, baseline};
            }
        }
        m_sheet.size.rheight() += band.headingHeight + 0.06 * em;
        for (const SetBoard::SetProduct &product : m_products) {
            addProduct(product, first, end);
        }
        band.bottom = m_sheet.size.height();
        m_sheet.bands << band;
        m_sheet.size.rheight() += 0.35 * em;
    }

    void addProduct(const SetBoard::SetProduct &product, qsizetype first, qsizetype end) {
        const qreal top = m_sheet.size.height();
        const qreal height = m_ascent + m_descent + 2 * padding;
        const qreal baseline = top + padding + m_ascent;
        const auto add = [&](Placed item, qreal left, qreal width, bool centred) {
            item.origin = {left + (centred ? (width - item.box.width) / 2 : 0), baseline};
            item.frame = {left, top, width, height};
            m_sheet.size.setWidth(std::max(m_sheet.size.width(), item.frame.right()));
            if (item.stage != Stage::Hidden) {
                m_sheet.items << item;
            }
        };
        if (product.terms[first].stage != Stage::Hidden) {
            add({.box = first == 0 ? product.lead : product.owner}, padding, m_leadWidth, false);
        }
        qreal x = m_leadWidth;
        for (qsizetype column = first; column < end; x += advance(column++)) {
            Placed term = product.terms[column];
            if (isResult(column)) {
                add(term, x + padding, term.veilWidth.value_or(term.box.width) + padding, false);
                continue;
            }
            if (term.stage == Stage::Pending) {
                term.box = m_questionMark;
                term.ink = Ink::Quiet;
            }
            add({.box = column == 0 ? m_relation : m_sign, .ink = term.ink}, x, signWidth, true);
            add(term, x + signWidth, m_widths[column] + 2 * padding, true);
        }
        m_sheet.size.rheight() += height + 0.14 * em;
    }

    static constexpr qreal padding = 0.2 * em;
    static constexpr qreal signWidth = 1.1 * em;

    Sheet &m_sheet;
    const SetBoard::Headings &m_corners;
    const QList<Placed> &m_headings;
    const QList<SetBoard::SetProduct> &m_products;
    const Box m_questionMark = typesetText("?", Face::Upright);
    Box m_relation;
    Box m_sign;
    /// Of each factor column, and then of the results.
    QList<qreal> m_widths;
    qreal m_leadWidth = 0;
    qreal m_ascent = 0;
    qreal m_descent = 0;
};

} // namespace

void flowProducts(Sheet &sheet, const SetBoard::Headings &headings,
                  const QList<SetBoard::SetProduct> &products, const std::pair<QString, QString> &signs,
                  qreal width) {
    if (!products.isEmpty()) {
        ProductFlow(sheet, headings, products, signs).flow(width);
    }
}

} // namespace bayesboard
