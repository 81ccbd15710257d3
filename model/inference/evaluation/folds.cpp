#include "model/inference/evaluation/folds.h"

#include <random>

namespace bayesboard {

QList<Fold> stratifiedFolds(const Counts &counts, int folds, quint32 seed) {
    const QList<Code> &rowClasses = counts.rowClasses;
    std::vector<std::vector<int>> rowsOfClass(counts.classRows.size());
    for (const Code code : counts.classes) {
        rowsOfClass[code].reserve(counts.rowCounts.areGiven() ? 0 : counts.classRows[code]);
    }
    for (int row = 0; row < rowClasses.size(); ++row) {
        if (rowClasses[row] != unknownCode) {
            rowsOfClass[rowClasses[row]].push_back(row);
        }
    }
    std::mt19937 engine(seed);
    std::vector<int> firstFold(rowClasses.size());
    qint64 dealt = 0;
    for (std::vector<int> &rows : rowsOfClass) {
        // Fisher and Yates, spelt out: std::shuffle and the distributions differ between libraries.
        for (size_t left = rows.size(); left > 1; --left) {
            std::swap(rows[left - 1], rows[engine() % left]);
        }
        for (const int row : rows) {
            firstFold[row] = static_cast<int>(dealt % folds);
            dealt += counts.rowCounts.of(row);
        }
    }
    QList<Fold> result(folds);
    for (Fold &fold : result) {
        fold.lines.reserve(counts.linesUsed / folds + 1);
    }
    for (int row = 0; row < rowClasses.size(); ++row) {
        const qint64 rows = rowClasses[row] == unknownCode ? 0 : counts.rowCounts.of(row);
        for (int turn = 0; turn < std::min<qint64>(rows, folds); ++turn) {
            Fold &fold = result[(firstFold[row] + turn) % folds];
            fold.lines << row;
            if (counts.rowCounts.areGiven()) {
                fold.counts << (rows - turn + folds - 1) / folds;
            }
        }
    }
    return result;
}

} // namespace bayesboard
