#include "model/network/joint_counts.h"

#include "model/table/event.h"

namespace bayesboard {

namespace {

/// So far below 0 that no sum of offsets brings it back.
constexpr qint64 noSetting = -(qint64{1} << 40);

/// What each label adds to a row's setting, by its code plus one, so that an unknown cell has a place too.
std::vector<qint64> offsetsOfLabels(const Column &column, const QList<Code> &states, qint64 stride) {
    std::vector<qint64> ofValue(valueCount(column) + 1, noSetting);
    for (int state = 0; state < states.size(); ++state) {
        ofValue[states[state] + 1] = state * stride;
    }
    std::vector<qint64> ofLabel{noSetting};
    for (const Code value : valuesOfLabels(column)) {
        ofLabel.push_back(ofValue[value + 1]);
    }
    return ofLabel;
}

} // namespace

const QList<Code> &statesOfColumn(const Table &table, const Counts &counts, int column) {
    return column == table.classIndex() ? counts.classes : counts.attributes[column].values();
}

std::vector<int> jointCounts(const Table &table, const Counts &counts, const QList<int> &columns) {
    std::vector<std::vector<qint64>> offsets(columns.size());
    qint64 settingsInAll = 1;
    for (qsizetype place = columns.size() - 1; place >= 0; --place) {
        const QList<Code> &states = statesOfColumn(table, counts, columns[place]);
        offsets[place] = offsetsOfLabels(table.column(columns[place]), states, settingsInAll);
        settingsInAll *= states.size();
    }
    std::vector<int> rows(settingsInAll);
    const Code *rowClass = counts.rowClasses.constData();
    // Chunk by chunk, so that the settings stay in the processor's cache.
    std::vector<qint64> settings;
    for (qsizetype chunk = 0; chunk < table.rowsOn().chunks().size(); ++chunk) {
        settings.assign(table.rowsOn().chunks()[chunk].size(), 0);
        for (qsizetype place = 0; place < columns.size(); ++place) {
            const qint64 *offsetOf = offsets[place].data() + 1;
            qint64 *setting = settings.data();
            for (const Code label : table.column(columns[place]).codes().chunks()[chunk]) {
                *setting++ += offsetOf[label];
            }
        }
        for (const qint64 setting : settings) {
            if (*rowClass++ != unknownCode && setting >= 0) {
                ++rows[setting];
            }
        }
    }
    return rows;
}

} // namespace bayesboard
