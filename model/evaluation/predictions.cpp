#include "model/evaluation/predictions.h"

#include "model/bayes/derivation_notices.h"
#include "model/core/tr.h"
#include "model/evaluation/classifier.h"
#include "model/files/row_writer.h"
#include "model/files/text/csv_writer.h"
#include "model/table/names.h"

#include <algorithm>

namespace bayesboard {

Predictions predictCases(const LessonContent &content, const Counts &counts, const Cases &cases) {
    constexpr int digits = 12; // the last few of a double's are rounding
    const QStringList classes = content.table.classColumn().labelTexts();
    QStringList names = cases.read.columnNames();
    names << distinctName(names, "prediction");
    for (const Code code : counts.classes) {
        names << distinctName(names, "P(" + classes[code] + ')');
    }
    QByteArrayList headings;
    std::ranges::transform(names, std::back_inserter(headings), csvCell);
    QByteArrayList spellings;
    std::ranges::transform(classes, std::back_inserter(spellings), csvCell);

    Predictions result{"\uFEFF" + headings.join(',') + "\r\n",
                       tableNotices(content.table, counts) + cases.notices};
    const RowWriter rows(cases.read, csvCell, "", ",");
    Classifier classifier({content.table, counts, content.settings, cases.aligned});
    int undecided = 0;
    for (int row = 0; row < cases.read.rowCount(); ++row) {
        const Verdict &verdict = classifier.classify(row);
        undecided += verdict.predicted == unknownCode ? 1 : 0;
        result.csv += rows.row(row) + ',' + spellings.value(verdict.predicted);
        const std::vector<double> posteriors = verdict.posteriors();
        for (const Code code : counts.classes) {
            result.csv +=
                ',' + (posteriors.empty() ? QByteArray() : QByteArray::number(posteriors[code], 'g', digits));
        }
        result.csv += "\r\n";
    }
    result.notices << unusedPriorsNotices(content.settings.priors, content.table, counts);
    if (undecided > 0) {
        result.notices.append(
            {"undecided",
             Tr::tr("%Ln case(s) have no prediction, because of a tie or because every score is 0.", nullptr,
                    undecided)});
    }
    return result;
}

} // namespace bayesboard
