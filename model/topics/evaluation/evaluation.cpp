#include "model/topics/evaluation/evaluation.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/evaluation/classifier.h"
#include "model/inference/evaluation/folds.h"
#include "model/inference/evaluation/held_out.h"
#include "model/inference/naive_bayes/derivation_notices.h"
#include "model/lesson/new_case.h"
#include "model/topics/evaluation/cases.h"

#include <QScopeGuard>
#include <QThread>

#include "model/base/limits.h"
#include "model/inference/evaluation/arc_classifier.h"
#include "model/inference/naive_bayes/risk.h"
#include <algorithm>
#include <atomic>
#include <future>

namespace bayesboard {
namespace {

/// Runs the rows through the classifier and writes down what became of them.
class EvaluationRun {
public:
    EvaluationRun(Evaluation &result, const Counts &counts, Progress progress, QList<Arc> arcs = {})
        : m_result(result), m_counts(counts), m_progress(std::move(progress)), m_arcs(std::move(arcs)) {
        listRowsAndClasses();
        m_tested = result.rows.data();
        m_ranked.resize(m_codes.size() == 2 && counts.classes.size() == 2 ? result.rows.size() : 0);
    }

    void run() {
        constexpr qsizetype fewestScoresPerThread = 30'000;
        const auto threads = static_cast<int>(std::clamp<qsizetype>(
            m_result.rows.size() * m_codes.size() / fewestScoresPerThread, 1, QThread::idealThreadCount()));
        std::vector<std::future<void>> others;
        const auto stopTheOthers = qScopeGuard([this] { m_stopped = true; });
        while (std::ssize(others) + 1 < threads) {
            others.push_back(std::async([=, this] { test(threads, {}); }));
        }
        test(threads, m_progress);
        for (std::future<void> &other : others) {
            other.get();
        }
        for (const TestedRow &tested : std::as_const(m_result.rows)) {
            m_result.confusion.add(tested.actual, tested.predicted, m_result.countOf(tested));
        }
        m_result.roc = rocOf(std::move(m_ranked));
    }

private:
    void listRowsAndClasses() {
        const Column &classes = m_result.cases.classColumn();
        std::vector<bool> tested(classes.labels().size());
        const auto list = [&](int row, int fold) {
            m_result.rows.append({row, fold});
            tested[classes.codes()[row]] = true;
        };
        m_result.rows.reserve(m_result.cases.rowCount());
        for (int fold = 0; fold < m_result.folds.size(); ++fold) {
            m_foldStarts.push_back(m_result.rows.size());
            for (const int row : m_result.folds.at(fold).lines) {
                list(row, fold);
            }
        }
        m_result.caseCounts = RowCounts(m_result.cases);
        for (int row = 0; row < m_result.cases.rowCount() && m_result.folds.isEmpty(); ++row) {
            if (m_result.cases.isCounted(row) && m_result.caseCounts.of(row) > 0) {
                list(row, 0);
            }
        }
        for (Code code = 0; code < classes.labels().size(); ++code) {
            m_places << static_cast<qint16>(m_codes.size());
            if (tested[code] || m_counts.classRows.value(code) > 0) {
                m_codes << code;
                m_result.classes << classes.labels()[code];
            }
        }
        m_result.confusion = Confusion(static_cast<int>(m_codes.size()));
        m_result.commonest =
            m_places[std::ranges::max_element(m_counts.classRows) - m_counts.classRows.begin()];
    }

    /// Each thread takes the next folds or rows until none is left. The caller's progress stands for all.
    void test(int threads, const Progress &progress) {
        const Table &table = m_result.content.table;
        const Training training{table, m_counts, m_result.content.settings,
                                m_result.plan.method == TestMethod::TestFile ? m_result.cases : table};
        m_arcs.isEmpty() ? testWith(Classifier(training), threads, progress)
                         : testWith(ArcClassifier(training, m_arcs), threads, progress);
    }

    void testWith(auto &&classifier, int threads, const Progress &progress) {
        const Evaluation &result = m_result;
        const bool byFolds = result.plan.method == TestMethod::Folds;
        const bool holdsOut = result.plan.method != TestMethod::TestFile;
        const qsizetype groups = byFolds ? result.folds.size() : result.rows.size();
        const qsizetype stretch = groups / 100 + 1;
        const auto after = [&](qsizetype group) {
            return (group + 1) % stretch == 0 ? m_next.fetch_add(stretch) : group + 1;
        };
        qint64 done = 0;
        for (qsizetype group = m_next.fetch_add(stretch); group < groups && !m_stopped;
             group = after(group)) {
            // The rows that a line stands for are alike, so one of them is held out for them all.
            const HeldRows rows = byFolds ? result.folds[group].held() : HeldRows{{&m_tested[group].row, 1}};
            if (holdsOut) {
                classifier.holdOut(rows);
            }
            for (size_t i = 0; i < rows.size() && !m_stopped; ++i) {
                if (constexpr int reportEvery = 256; done++ % reportEvery == 0) {
                    reportProgress(progress, done * threads, result.rows.size());
                }
                record((byFolds ? m_foldStarts[group] : group) + i, classifier.classify(rows.lines[i]));
            }
            if (holdsOut) {
                classifier.putBack(rows);
            }
        }
    }

    /// Writes to the row's own places only, so that threads may call it at once.
    void record(size_t place, const Verdict &verdict) {
        TestedRow &tested = m_tested[place];
        tested.actual = m_places.at(m_result.cases.classColumn().codes()[tested.row]);
        tested.predicted = static_cast<qint16>(m_result.confusion.classCount());
        if (verdict.predicted != unknownCode) {
            tested.predicted = m_places.at(verdict.predicted);
            tested.posterior = static_cast<float>(verdict.posterior());
            tested.isCertain = verdict.isCertain();
        }
        if (!m_ranked.empty()) {
            // With both scores 0 nothing speaks for either class.
            const double odds = verdict.logs[m_codes.at(0)] - verdict.logs[m_codes.at(1)];
            m_ranked[place] = {std::isnan(odds) ? 0 : odds, tested.actual == 0, m_result.countOf(tested)};
        }
    }

    Evaluation &m_result;
    const Counts &m_counts;
    Progress m_progress;
    QList<Arc> m_arcs;
    TestedRow *m_tested = nullptr;
    /// Among the rows tested.
    std::vector<qsizetype> m_foldStarts;
    /// From a class's code to its place in the matrix, and back.
    QList<qint16> m_places;
    QList<Code> m_codes;
    std::vector<RankedRow> m_ranked;
    /// The first fold or row that no thread has taken.
    std::atomic<qsizetype> m_next = 0;
    std::atomic<bool> m_stopped = false;
};

Notices classNotices(const Evaluation &result, const Counts &counts) {
    const bool fromFile = result.plan.method == TestMethod::TestFile;
    const QStringList names = result.content.table.classColumn().labelTexts();
    QStringList unlearnt;
    for (const Label &label : result.classes) {
        if (counts.classRows.value(names.indexOf(label.text)) == (fromFile ? 0 : 1)) {
            unlearnt << label.text;
        }
    }
    Notices notices;
    if (!unlearnt.isEmpty()) {
        notices.append(
            {"unlearnt-class",
             (fromFile ? Tr::tr("These classes have no training rows, so they are never predicted: %1.")
                       : Tr::tr("A class with one row takes no part while that row is held out, so the row "
                                "cannot be right. This happens to: %1."))
                 .arg(listed(unlearnt))});
    }
    if (const auto skipped = static_cast<int>(result.cases.rowCount() - result.rows.size());
        fromFile && skipped > 0) {
        notices.append(
            {"untested-rows",
             Tr::tr("%Ln row(s) of the test file have no class or are switched off, and are not tested.",
                    nullptr, skipped)});
    }
    notices << unusedPriorsNotices(result.content.settings.priors, result.content.table, counts)
            << unusedLossesNotices(result.content.settings.losses);
    return notices;
}

} // namespace

void Confusion::add(int actual, int predicted, qint64 rows) {
    m_cells[actual * m_predicted.size() + predicted] += rows;
    m_actual[actual] += rows;
    m_predicted[predicted] += rows;
    m_accuracy.of += rows;
    m_accuracy.count += actual == predicted ? rows : 0;
}

qint64 Evaluation::countOf(const TestedRow &tested) const {
    if (folds.isEmpty() || !caseCounts.areGiven()) {
        return caseCounts.of(tested.row);
    }
    const Fold &fold = folds[tested.fold];
    return fold.counts[std::ranges::lower_bound(fold.lines, tested.row) - fold.lines.begin()];
}

QList<TestedRow> Evaluation::rowsIn(int actual, int predicted) const {
    QList<TestedRow> found;
    std::ranges::copy_if(rows, std::back_inserter(found), [&](const TestedRow &row) {
        return row.actual == actual && row.predicted == predicted;
    });
    std::ranges::sort(found, {}, [](const TestedRow &tested) { return std::pair(tested.row, tested.fold); });
    return found;
}

int mostFolds(const Counts &counts) {
    return static_cast<int>(std::clamp<qint64>(counts.rowsUsed, 2, limits::rows));
}

std::optional<QString> planProblem(const Table &table, const Counts &counts, const TestPlan &plan) {
    if (table.isGiven() || table.holdsProbabilities()) {
        return Tr::tr(
            "Testing needs rows to classify, and this lesson has only their totals or probabilities.");
    }
    if (counts.rowsUsed == 0) {
        return Tr::tr("There are no rows to test. A row needs a value under “%1”.")
            .arg(shortened(table.classColumn().name));
    }
    if (plan.method != TestMethod::TestFile && counts.rowsUsed == 1) {
        return Tr::tr("With its only row held out, the table has nothing to learn from. Add rows.");
    }
    if (plan.method == TestMethod::Folds && (plan.folds < 2 || plan.folds > counts.rowsUsed)) {
        return Tr::tr("%1 rows cannot be dealt into %2 folds. Choose from 2 to %1 folds.")
            .arg(QString::number(counts.rowsUsed), QString::number(plan.folds));
    }
    qint64 shares = 0;
    for (qsizetype row = 0; plan.method == TestMethod::Folds && row < counts.rowClasses.size(); ++row) {
        shares += std::min<qint64>(counts.rowCounts.of(row), plan.folds);
    }
    if (shares > limits::rows) {
        return Tr::tr("So many folds would take more than %L1 tests. Choose fewer, or leave one out.")
            .arg(limits::rows);
    }
    return std::nullopt;
}

Evaluation evaluate(const LessonContent &content, const Counts &counts, const TestPlan &plan,
                    const Progress &progress) {
    if (const std::optional<QString> problem = planProblem(content.table, counts, plan)) {
        throw InputError(*problem);
    }
    Evaluation result{.plan = plan,
                      .content = content,
                      .counts = counts,
                      .cases = content.table,
                      .notices = tableNotices(content.table, counts)};
    const double reading = plan.method == TestMethod::TestFile ? 0.6 : 0;
    if (plan.method == TestMethod::TestFile) {
        const Cases cases =
            readCases(plan.file, content.table, counts, CaseClasses::Needed, stageOf(progress, 0, reading));
        result.cases = cases.aligned;
        result.notices << cases.notices;
    } else if (plan.method == TestMethod::Folds) {
        result.folds = stratifiedFolds(counts, plan.folds, plan.seed);
    }
    const QList<Arc> arcs = usedArcs(content.table, counts, content.network);
    const double naiveEnd = arcs.isEmpty() ? 1 : std::lerp(reading, 1, 0.2);
    Evaluation withArcs = result;
    EvaluationRun(result, counts, stageOf(progress, reading, naiveEnd)).run();
    if (!arcs.isEmpty()) {
        EvaluationRun(withArcs, counts, stageOf(progress, naiveEnd, 1), arcs).run();
        result.withArcs = withArcs.confusion.accuracy();
    }
    if (result.rows.isEmpty()) {
        throw InputError(Tr::tr("%1: %2").arg(
            plan.file.source, Tr::tr("There are no rows to test. A row needs a value under “%1”.")
                                  .arg(shortened(content.table.classColumn().name))));
    }
    result.notices << classNotices(result, counts);
    return result;
}

LessonContent heldOutLesson(const Evaluation &evaluation, const TestedRow &tested) {
    LessonContent lesson = evaluation.content;
    lesson.newCase = caseOfRow(evaluation.cases, tested.row);
    if (evaluation.plan.method != TestMethod::TestFile) {
        lesson.table = tableWithout(lesson.table, evaluation.folds.value(tested.fold, {{tested.row}}).held());
    }
    return lesson;
}

} // namespace bayesboard
