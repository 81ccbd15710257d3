#include "model/topics/network/graph/layers.h"

#include "model/topics/network/graph/star_layout.h"

#include "model/topics/network/graph/crossings.h"
#include <cmath>
#include <numeric>
#include <ranges>

namespace bayesboard {

namespace {

class Layering {
public:
    Layering(const Parents &parents, QList<QSizeF> sizes)
        : m_parents(parents), m_children(childrenOf(parents)), m_sizes(std::move(sizes)) {}

    QList<QRectF> boxes() {
        constexpr int sweeps = 12;
        chooseLayers();
        m_layers = untangled(m_layers, m_parents);
        for (QList<int> &layer : m_layers) {
            spread(layer);
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (QList<int> &layer : m_layers) {
                follow(layer, {&m_parents});
            }
            for (QList<int> &layer : std::views::reverse(m_layers)) {
                follow(layer, {&m_children});
            }
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (QList<int> &layer : m_layers) {
                follow(layer, {&m_parents, &m_children});
            }
        }
        return stacked();
    }

    /// By parent and child: the places of their lanes among the boxes.
    const QMap<std::pair<int, int>, QList<int>> &lanes() const { return m_lanes; }

private:
    static constexpr double sideGap = 22;
    static constexpr double layerGap = 38;

    /// Each as early as it can be, and then later where that shortens more arcs than it lengthens.
    static QList<int> depthsAlong(const QList<int> &order, const Parents &before, const Parents &after) {
        QList<int> depths(order.size());
        for (const int variable : order) {
            for (const int earlier : before[variable]) {
                depths[variable] = std::max(depths[variable], depths[earlier] + 1);
            }
        }
        for (const int variable : std::views::reverse(order)) {
            if (after[variable].size() > before[variable].size()) {
                depths[variable] =
                    depths[std::ranges::min(after[variable], {}, [&](int later) { return depths[later]; })] -
                    1;
            }
        }
        return depths;
    }

    /// Squared, since one long arc is harder to follow than several short ones.
    qint64 arcLength(const QList<int> &depths) const {
        qint64 length = 0;
        for (int child = 0; child < m_parents.size(); ++child) {
            for (const int parent : m_parents[child]) {
                const qint64 span = depths[child] - depths[parent];
                length += span * span;
            }
        }
        return length;
    }

    /// An arc that skips layers gets a thin empty box in each, so that there is a gap for it to pass through.
    void addLanes(QList<int> &depths) {
        constexpr qsizetype mostLanes = 300;
        constexpr QSizeF lane(4, 0);
        const qsizetype variables = depths.size();
        for (int child = 0; child < variables; ++child) {
            for (qsizetype place = 0; place < m_parents[child].size(); ++place) {
                const int parent = m_parents[child][place];
                int above = parent;
                while (depths[above] + 1 < depths[child] && depths.size() < variables + mostLanes) {
                    m_parents << QList{above};
                    m_sizes << lane;
                    depths << depths[above] + 1;
                    above = static_cast<int>(depths.size()) - 1;
                    m_lanes[{parent, child}] << above;
                }
                m_parents[child][place] = above;
            }
        }
        m_children = childrenOf(m_parents);
    }

    void chooseLayers() {
        const QList<int> order = parentsFirst(m_parents);
        QList<int> depths = depthsAlong(order, m_parents, m_children);
        // The same from the bottom up, if that makes the arcs shorter.
        QList<int> heights = depthsAlong({order.rbegin(), order.rend()}, m_children, m_parents);
        if (arcLength(heights) < arcLength(depths)) {
            const int top = std::ranges::max(heights);
            std::ranges::transform(heights, depths.begin(), [top](int height) { return top - height; });
        }
        addLanes(depths);
        m_middles.resize(depths.size());
        for (int variable = 0; variable < depths.size(); ++variable) {
            m_layers.resize(std::max<qsizetype>(m_layers.size(), depths[variable] + 1));
            m_layers[depths[variable]] << variable;
        }
    }

    /// Moves each variable towards the middle of its neighbours, and keeps them apart and in order.
    void follow(const QList<int> &layer, const QList<const Parents *> &relations) {
        for (const int variable : layer) {
            QList<int> neighbours;
            for (const Parents *relation : relations) {
                neighbours << relation->at(variable);
            }
            const double sum =
                std::accumulate(neighbours.begin(), neighbours.end(), 0.0,
                                [&](double total, int each) { return total + m_middles[each]; });
            m_middles[variable] =
                neighbours.isEmpty() ? m_middles[variable] : sum / static_cast<double>(neighbours.size());
        }
        spread(layer);
    }

    /// Neighbours that overlap move as one run, to where they want to be on average.
    void spread(const QList<int> &layer) {
        struct Run {
            qsizetype count = 0;
            double shift = 0;
        };
        QList<Run> runs;
        QList<double> packed;
        double edge = 0;
        for (const int variable : layer) {
            packed << edge + m_sizes[variable].width() / 2;
            edge += m_sizes[variable].width() + sideGap;
            Run run{1, m_middles[variable] - packed.last()};
            while (!runs.isEmpty() && runs.last().shift > run.shift) {
                const Run before = runs.takeLast();
                run.count += before.count;
                run.shift = std::lerp(run.shift, before.shift,
                                      static_cast<double>(before.count) / static_cast<double>(run.count));
            }
            runs << run;
        }
        qsizetype place = 0;
        for (const Run &run : std::as_const(runs)) {
            for (const qsizetype end = place + run.count; place < end; ++place) {
                m_middles[layer[place]] = packed[place] + run.shift;
            }
        }
    }

    QList<QRectF> stacked() const {
        QList<QRectF> all(m_sizes.size());
        double top = 0;
        for (const QList<int> &layer : m_layers) {
            double height = 0;
            for (const int variable : layer) {
                all[variable] = {
                    QPointF(std::round(m_middles[variable] - m_sizes[variable].width() / 2), top),
                    m_sizes[variable]};
                height = std::max(height, m_sizes[variable].height());
            }
            for (const int variable : layer) {
                all[variable].setHeight(all[variable].isEmpty()
                                            ? height
                                            : all[variable].height()); // a lane is as tall as its layer
            }
            // Arcs that fan out widely need height, or they would lie on one another.
            top += height + (m_layers.size() <= 3 ? layerGap + 20 : std::clamp(0.9 * height, 22.0, layerGap));
        }
        return all;
    }

    Parents m_parents;
    QList<QList<int>> m_children;
    QList<QSizeF> m_sizes;
    QList<double> m_middles;
    QList<QList<int>> m_layers;
    QMap<std::pair<int, int>, QList<int>> m_lanes;
};

} // namespace

LayeredLayout layeredLayout(const Parents &parents, const QList<QSizeF> &sizes) {
    if (const std::optional<QList<QRectF>> star = starLayout(parents, sizes)) {
        return {*star};
    }
    Layering layering(parents, sizes);
    const QList<QRectF> boxes = layering.boxes();
    LayeredLayout layout{boxes.first(sizes.size())};
    for (const auto &[arc, lanes] : layering.lanes().asKeyValueRange()) {
        for (const int lane : lanes) {
            layout.lanes[arc] << boxes[lane];
        }
    }
    return layout;
}

} // namespace bayesboard
