#pragma once

#include <QList>
#include <random>

namespace bayesboard {

/// Random choices that a seed fixes on any machine: the standard fixes mt19937's numbers, but not its
/// distributions.
class Dice {
public:
    explicit Dice(quint32 seed) : m_engine(seed) {}

    /// From `least` to `most`, both included.
    int between(qsizetype least, qsizetype most) {
        return static_cast<int>(least + static_cast<qsizetype>(m_engine() % (most - least + 1)));
    }
    /// From 0 up to 1.
    double share() { return std::ldexp(static_cast<double>(m_engine()), -32); }
    bool chance(double probability) { return share() < probability; }
    /// From −1 to 1, and most often near 0.
    double jitter() {
        const double first = share();
        return first - share();
    }

    template <typename Item>
    Item pick(const QList<Item> &items) {
        return items[between(0, items.size() - 1)];
    }

    template <typename Item>
    QList<Item> shuffled(QList<Item> items) {
        for (qsizetype place = 1; place < items.size(); ++place) {
            items.swapItemsAt(place, between(0, place));
        }
        return items;
    }

private:
    std::mt19937 m_engine;
};

} // namespace bayesboard
