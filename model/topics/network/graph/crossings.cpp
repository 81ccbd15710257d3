#include "model/topics/network/graph/crossings.h"

#include "model/base/dice.h"
#include <ranges>

namespace bayesboard {

namespace {

class Untangler {
public:
    Untangler(Layers layers, const Parents &parents)
        : m_layers(std::move(layers)), m_parents(parents), m_children(childrenOf(parents)),
          m_places(parents.size()) {}

    const Layers &layers() const { return m_layers; }

    void shuffle(Dice &dice) {
        for (QList<int> &layer : m_layers) {
            layer = dice.shuffled(layer);
        }
    }

    /// Returns how many crossings are left.
    qint64 improve() {
        constexpr int sweeps = 3;
        for (const QList<int> &layer : std::as_const(m_layers)) {
            number(layer);
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (QList<int> &layer : m_layers) {
                sortBy(layer, m_parents);
            }
            for (QList<int> &layer : std::views::reverse(m_layers)) {
                sortBy(layer, m_children);
            }
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (QList<int> &layer : m_layers) {
                swapPairs(layer);
            }
        }
        qint64 all = 0;
        for (const QList<int> &layer : std::as_const(m_layers)) {
            for (qsizetype right = 1; right < layer.size(); ++right) {
                for (qsizetype left = 0; left < right; ++left) {
                    all += crossings(layer[left], layer[right], m_parents);
                }
            }
        }
        return all;
    }

private:
    void number(const QList<int> &layer) {
        for (int place = 0; place < layer.size(); ++place) {
            m_places[layer[place]] = place;
        }
    }

    void sortBy(QList<int> &layer, const Parents &neighbours) {
        std::vector<std::tuple<double, int, int>> wanted;
        for (const int variable : std::as_const(layer)) {
            double mean = neighbours[variable].isEmpty() ? m_places[variable] : 0;
            for (const int other : neighbours[variable]) {
                mean += m_places[other] / static_cast<double>(neighbours[variable].size());
            }
            wanted.emplace_back(mean, m_places[variable], variable);
        }
        std::ranges::sort(wanted);
        std::ranges::copy(std::views::elements<2>(wanted), layer.begin());
        number(layer);
    }

    /// Of the arcs of two variables, with the first on the left.
    qint64 crossings(int left, int right, const Parents &neighbours) const {
        qint64 count = 0;
        for (const int first : neighbours[left]) {
            count += std::ranges::count_if(neighbours[right],
                                           [&](int second) { return m_places[second] < m_places[first]; });
        }
        return count;
    }

    void swapPairs(QList<int> &layer) {
        const auto both = [this](int left, int right) {
            return crossings(left, right, m_parents) + crossings(left, right, m_children);
        };
        for (qsizetype right = 1; right < layer.size(); ++right) {
            if (both(layer[right], layer[right - 1]) < both(layer[right - 1], layer[right])) {
                layer.swapItemsAt(right - 1, right);
            }
        }
        number(layer);
    }

    Layers m_layers;
    const Parents &m_parents;
    Parents m_children;
    std::vector<int> m_places;
};

} // namespace

Layers untangled(const Layers &layers, const Parents &parents) {
    const qsizetype attempts = std::clamp<qsizetype>(200'000 / (1 + parents.size() * parents.size()), 1, 40);
    Untangler untangler(layers, parents);
    Dice dice(std::mt19937::default_seed);
    qint64 fewest = untangler.improve();
    Layers best = untangler.layers();
    for (qsizetype attempt = 1; attempt < attempts && fewest > 0; ++attempt) {
        untangler.shuffle(dice);
        if (const qint64 crossings = untangler.improve(); crossings < fewest) {
            fewest = crossings;
            best = untangler.layers();
        }
    }
    return best;
}

} // namespace bayesboard
