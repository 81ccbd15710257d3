#include "ui/widgets/slides/set_panel.h"

#include "model/base/names.h"
#include "model/explain/handout/pieces.h"
#include "ui/widgets/paper/block_strips.h"
#include "ui/widgets/paper/boxes.h"
#include "ui/widgets/theme/colours.h"

namespace bayesboard {

namespace {

using handout::Strip;

/// A book's table, as tight as can be read: a fraction has a slash.
class RoomTableSetter {
public:
    explicit RoomTableSetter(const TitledTable &form)
        : m_form(form), m_edges(form.table.headings.size() + 1) {
        addBoxes(form.table.headings, Face::SansBold);
        for (const handout::TabularRow &row : form.table.rows) {
            addBoxes(row.cells, Face::Sans);
        }
        std::partial_sum(m_edges.begin(), m_edges.end(), m_edges.begin());
    }

    SetPanel set() && {
        m_panel.width = m_edges.last();
        if (!m_form.title.isEmpty()) {
            const Box title = typesetText(m_form.title, Face::Sans);
            m_panel.strip.write(title, sidePadding, 0, colours().quiet);
            m_panel.strip.height += 0.25 * em;
            m_panel.width = std::max(m_panel.width, title.width + sidePadding);
        }
        addRow({}, m_boxes.first());
        for (qsizetype row = 0; row < m_form.table.rows.size(); ++row) {
            if (const handout::TabularRow &line = m_form.table.rows[row]; row == 0 || line.startsGroup) {
                addRule(row == 0 ? colours().ink : colours().faint);
            }
            addRow(m_form.table.rows[row], m_boxes[row + 1]);
        }
        addRule(colours().ink);
        return m_panel;
    }

private:
    static constexpr qreal sidePadding = 0.45 * em;

    void addBoxes(const QList<Formula> &cells, Face face) {
        constexpr qreal widest = 21 * em;
        QList<Box> &boxes = m_boxes.emplace_back();
        for (const Formula &cell : cells) {
            const Span text{shortened(handout::isText(cell) ? cell.text : plainText(cell), 80),
                            cell.kind == Formula::Kind::Class ? std::optional(cell.classStyle)
                                                              : std::nullopt};
            boxes << handout::stackedLines(handout::wrappedLines({text}, face, widest));
            m_edges[boxes.size()] = std::max(m_edges[boxes.size()], boxes.last().width + 2 * sidePadding);
        }
    }

    void addRule(const QColor &colour) {
        m_panel.strip.rule(0, m_panel.strip.height, m_edges.last(), 0.05 * em, colour);
    }

    void addRow(const handout::TabularRow &row, const QList<Box> &boxes) {
        constexpr qreal padding = 0.15 * em;
        Strip &strip = m_panel.strip;
        const qreal top = strip.height;
        const qreal height =
            std::max(std::ranges::max(boxes, {}, &Box::height).height(), 1.02 * em) + 2 * padding;
        const QColor colour = row.classStyle ? colours().ofClass(*row.classStyle) : colours().quiet;
        if (row.marked) {
            strip.rule(0, top, m_edges.last(), height, colours().current);
        }
        for (qsizetype column = 0; column < boxes.size(); ++column) {
            const QRectF cell(m_edges[column], top, m_edges[column + 1] - m_edges[column], height);
            const Light light = row.lights.value(column, Light::None);
            if (light != Light::None) {
                strip.fills.append({cell, washedPaper(colour, light == Light::Row ? 0.07 : 0.17)});
            }
            if (light == Light::Numerator) {
                const QRectF edge = cell.adjusted(1.2, 1.2, -1.2, -1.2);
                strip.strokes.append({handout::outlineOf(edge) << edge.topRight(), 0.11 * em, colour});
            }
            const bool isRowNumber =
                column == 0 && !m_form.table.centred && plainText(m_form.table.headings.first()).isEmpty();
            strip.write(boxes[column],
                        m_form.table.isCentred(column) ? cell.center().x() - boxes[column].width / 2
                                                       : cell.left() + sidePadding,
                        top + padding + 0.05 * em, isRowNumber ? colours().quiet : colours().ink);
            if (const LiveEditor editor = row.editors.value(column)) {
                m_panel.handles.append({cell, editor});
            }
        }
        strip.height = top + height;
    }

    const TitledTable &m_form;
    QList<QList<Box>> m_boxes;
    /// Of the columns, from the left.
    QList<qreal> m_edges;
    SetPanel m_panel;
};

SetPanel setForm(const TitledTable &table) {
    return RoomTableSetter(table).set();
}

/// Each bar has its number beside it, so the axis needs none.
SetPanel setForm(const handout::Chart &chart) {
    constexpr qreal length = 11 * em;
    constexpr qreal gap = 0.45 * em;
    QList<Box> names;
    qreal left = 0;
    for (const Bar &bar : chart.bars.bars) {
        names << handout::wrappedLines({{shortened(bar.label.text, 18), bar.label.style}}, Face::Sans,
                                       30 * em)
                     .first();
        left = std::max(left, names.last().width + gap);
    }
    Strip strip;
    strip.write(typesetText(chart.title, Face::SansBold), left, 0, colours().ink);
    const qreal axisTop = strip.height + 0.3 * em;
    const auto addBar = [&](qreal top, qreal share, const QString &text, const QColor &colour,
                            const QColor &ink) {
        strip.rule(left, top, share * length, 1.1 * em, colour);
        strip.write(typesetText(text, Face::Sans), left + share * length + gap, top + 0.08 * em, ink);
    };
    for (qsizetype place = 0; place < names.size(); ++place) {
        const Bar &bar = chart.bars.bars[place];
        const QColor colour = colours().ofClass(bar.label.style);
        const qreal top = strip.height + 0.4 * em;
        strip.write(names[place], left - gap - names[place].width, top + 0.08 * em, colours().ink);
        addBar(top, bar.length, bar.text, colour, colours().ink);
        if (!bar.textBefore.isEmpty()) {
            addBar(top + 1.2 * em, bar.lengthBefore.value_or(0), bar.textBefore, washedPaper(colour, 0.3),
                   colours().quiet);
        }
    }
    strip.rule(left, axisTop, 0.05 * em, strip.height + 0.1 * em - axisTop, colours().quiet);
    // As wide as its longest bar could be, so that it stands still from step to step.
    return {strip, std::max(strip.rightEdge(), left + length + 4.2 * em)};
}

SetPanel setForm(const handout::Figure &figure) {
    SetPanel panel;
    for (const handout::Drawing::Words &words : figure.drawing.words) {
        panel.scale = std::max(panel.scale, words.text.text.isEmpty() ? 1 : 1 / words.scale);
    }
    if (!figure.title.isEmpty()) {
        panel.strip.write(scaled(typesetText(figure.title, Face::SansBold), 1 / panel.scale), 0, 0,
                          colours().ink);
        panel.strip.height += 0.3 * em;
    }
    const QPointF corner(0, panel.strip.height);
    handout::addDrawing(panel.strip, figure.drawing, corner);
    panel.width = std::max(figure.drawing.size.width() * em, panel.strip.rightEdge());
    for (const auto &[rect, editor] : figure.drawing.handles) {
        panel.handles.append({{corner + rect.topLeft() * em, rect.size() * em}, editor});
    }
    return panel;
}

} // namespace

SetPanel setPanel(const PanelForm &form) {
    return std::visit([](const auto &each) { return setForm(each); }, form);
}

SetPanel setSentence(const Sentence &sentence, Face face, qreal scale, qreal width, const QColor &ink) {
    SetPanel panel{.scale = scale};
    if (!plainText(sentence).isEmpty()) {
        // A full stop may hang beyond the line's end.
        panel.strip.write(handout::stackedLines(handout::wrappedLines(sentence, face, width / scale - em)), 0,
                          0, ink);
        panel.width = panel.strip.rightEdge();
    }
    return panel;
}

} // namespace bayesboard
