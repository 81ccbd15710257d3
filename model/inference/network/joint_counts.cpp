#include "model/inference/network/joint_counts.h"

#include "model/inference/naive_bayes/estimate.h"
#include "model/table/event.h"
#include <numeric>

namespace bayesboard {

namespace {

/// By the label's code plus one, so that an unknown cell has a place too. −1 where there is no state.
std::vector<int> statesOfLabels(const Column &column, const QList<Code> &states) {
    std::vector<int> ofValue(valueCount(column) + 2, -1);
    for (int state = 0; state < states.size(); ++state) {
        ofValue[states[state] + 1] = state;
    }
    std::vector<int> ofLabel{-1};
    for (const Code value : valuesOfLabels(column)) {
        ofLabel.push_back(ofValue[value + 1]);
    }
    return ofLabel;
}

} // namespace

const QList<Code> &statesOfColumn(const Table &table, const Counts &counts, int column) {
    return column == table.classIndex() ? counts.classes : counts.attributes[column].values();
}

Family familyOf(const Table &table, const Counts &counts, const QList<int> &columns) {
    Family family{columns};
    for (const int column : columns) {
        family.values << statesOfColumn(table, counts, column);
    }
    return family;
}

std::vector<qint64> jointCounts(const Table &table, const Counts &counts, const QList<int> &columns) {
    std::vector<bool> isCounted(counts.rowClasses.size());
    std::transform(counts.rowClasses.begin(), counts.rowClasses.end(), isCounted.begin(),
                   [](Code code) { return code != unknownCode; });
    return jointCounts(table, isCounted, counts.rowCounts, familyOf(table, counts, columns));
}

std::vector<qint64> jointCounts(const Table &table, const std::vector<bool> &isCounted,
                                const RowCounts &rowCounts, const Family &family) {
    std::vector<int> settings(isCounted.size());
    std::ranges::transform(isCounted, settings.begin(), [](bool counts) { return counts ? 0 : -1; });
    size_t settingsInAll = 1;
    for (qsizetype place = 0; place < family.columns.size(); ++place) {
        const int index = family.columns[place];
        const QList<Code> &states = family.values[place];
        const std::vector<int> stateOf = statesOfLabels(table.column(index), states);
        const auto size = static_cast<int>(states.size());
        int *setting = settings.data();
        for (const QList<Code> &chunk : table.column(index).codes().chunks()) {
            for (const Code label : chunk) {
                const int state = stateOf[label + 1];
                *setting = state < 0 || *setting < 0 ? -1 : *setting * size + state;
                ++setting;
            }
        }
        settingsInAll *= size;
    }
    std::vector<qint64> rows(settingsInAll);
    for (qsizetype row = 0; row < std::ssize(settings); ++row) {
        if (settings[row] >= 0) {
            rows[settings[row]] += rowCounts.of(row);
        }
    }
    return rows;
}

Tallies talliesOf(const std::shared_ptr<const std::vector<qint64>> &rows, int states) {
    QList<qint64> totals;
    for (auto first = rows->begin(); first != rows->end(); first += states) {
        totals << std::accumulate(first, first + states, qint64{0});
    }
    return [=](qint64 row, int state) { return Tally{rows->at(row * states + state), totals[row], states}; };
}

Conditional countedTable(const Family &family, const Tallies &tallies, const Smoothing &rule) {
    QList<int> sizes;
    for (const QList<Code> &values : family.values.first(family.values.size() - 1)) {
        sizes << static_cast<int>(values.size());
    }
    const auto source = [family, sizes](qint64 row, int state) {
        RowShare share{.event = Event{{{family.columns.last(), family.values.last()[state]}}},
                       .known = family.columns};
        for (const int parentState : settingAt(sizes, row)) {
            const qsizetype place = share.given.matches.size();
            share.given.matches.append({family.columns[place], family.values[place][parentState]});
        }
        return sourceOf(share);
    };
    return {[=](qint64 row, int state) { return estimate(tallies(row, state), rule); }, tallies, source,
            rule};
}

JointCountCache::Rows JointCountCache::of(const Table &table, const Counts &counts,
                                          const QList<int> &columns) {
    if (m_table != table) {
        m_table = table;
        m_known.clear();
    }
    if (const Rows *known = m_known.object(columns)) {
        return *known;
    }
    auto rows = std::make_shared<const std::vector<qint64>>(jointCounts(table, counts, columns));
    m_known.insert(columns, new Rows(rows), std::ssize(*rows));
    return rows;
}

} // namespace bayesboard
