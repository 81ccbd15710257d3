#include "model/topics/network/methods/tree_figure.h"

#include "model/base/names.h"
#include "model/explain/handout/fitting.h"
#include "model/topics/network/methods/notation.h"

namespace bayesboard {

namespace {

class BranchDrawer {
public:
    BranchDrawer(const Enumeration &enumeration, const QStringList &lit)
        : m_query(enumeration.query), m_plan(enumeration.plan), m_lit(lit), m_widths(m_plan.kept.size()) {}

    handout::Figure draw(const Branch &root) && {
        measure(root, 0);
        for (qsizetype level = 0; level < m_plan.kept.size(); ++level) {
            const Node &node = m_query.nodes[m_plan.kept[level]];
            const int state = root.states[m_plan.kept[level]];
            const QStringList heading{shortened(node.name, 12),
                                      state == unobserved ? QString()
                                                          : "= " + shortened(node.states[state].text, 10)};
            m_widths[level] =
                std::max({m_widths[level], widthOf(heading[0]) - gap / 2, widthOf(heading[1]) - gap / 2});
            m_middles << (level == 0 ? gap / 4 : m_middles.last() + m_widths[level - 1] / 2 + gap) +
                             m_widths[level] / 2;
            m_figure.drawing.words.append({{m_middles.last(), 1}, Span{heading[0]}});
            m_figure.drawing.words.append({{m_middles.last(), 2.1}, Span{heading[1]}});
        }
        place(root, -1);
        m_figure.drawing.size = {m_middles.last() + m_widths.last() / 2 + gap / 4, m_nextLeaf - pitch / 2};
        m_figure.description = m_figure.sketch.join('\n');
        return m_figure;
    }

private:
    static constexpr double gap = 1.6;
    static constexpr double pitch = 1.5;

    static double widthOf(const QString &text) { return 1.05 * handout::estimatedWidth(maths::name(text)); }

    QString textOf(const Branch &branch) const {
        const QString entry = plainText(entryTerm(m_query, branch.variable, branch.states).formula);
        return m_plan.hidden.contains(branch.variable)
                   ? shortened(m_query.nodes[branch.variable].states[branch.states[branch.variable]].text,
                               10) +
                         ' ' + entry
                   : entry;
    }

    void measure(const Branch &above, qsizetype level) {
        for (const Branch &branch : above.branches) {
            m_widths[level] = std::max(m_widths[level], widthOf(textOf(branch)));
            m_figure.sketch << QString(2 * level, ' ') +
                                   plainText(eventList(m_query, {branch.variable}, branch.states)) + ": " +
                                   plainText(entryTerm(m_query, branch.variable, branch.states).formula);
            measure(branch, level + 1);
        }
    }

    /// Returns where the line from above should end.
    QPointF place(const Branch &branch, qsizetype level) {
        QList<QPointF> ends;
        for (const Branch &below : branch.branches) {
            ends << place(below, level + 1);
        }
        const double y = ends.isEmpty() ? std::exchange(m_nextLeaf, m_nextLeaf + pitch)
                                        : (ends.first().y() + ends.last().y()) / 2;
        if (level < 0) {
            return {};
        }
        const double half = widthOf(textOf(branch)) / 2 + 0.2;
        handout::Drawing &drawing = m_figure.drawing;
        for (const QPointF &end : std::as_const(ends)) {
            drawing.lines.append({{{m_middles[level] + half, y}, end}});
        }
        if (m_lit.contains(branchKey(branch))) {
            drawing.patches.append({{m_middles[level] - half, y - 0.65, 2 * half, 1.3}, 1, 0.3});
        }
        drawing.words.append({{m_middles[level], y + 0.33}, Span{textOf(branch)}, 1, true, true});
        return {m_middles[level] - half, y};
    }

    const Query &m_query;
    const Plan &m_plan;
    const QStringList &m_lit;
    /// Of each column.
    QList<double> m_widths;
    QList<double> m_middles;
    double m_nextLeaf = 3.3;
    handout::Figure m_figure;
};

} // namespace

handout::Figure treeFigure(const Enumeration &enumeration, const Branch &root, const QStringList &lit) {
    return BranchDrawer(enumeration, lit).draw(root);
}

QString branchKey(const Branch &branch) {
    QString key = QString::number(branch.variable) + ':';
    for (const int state : branch.states) {
        key += state == unobserved ? "," : QString::number(state) + ',';
    }
    return key;
}

} // namespace bayesboard
