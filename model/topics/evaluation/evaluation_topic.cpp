#include "model/topics/evaluation/evaluation_topic.h"

#include "model/base/tr.h"
#include "model/topics/evaluation/evaluation_slides.h"
#include "model/topics/evaluation/evaluation_solution.h"

namespace bayesboard {

Review::Review(Evaluation result) : evaluation(std::move(result)) {
    const Confusion &matrix = evaluation.confusion;
    qint64 most = 0;
    for (int row = 0; row < matrix.classCount(); ++row) {
        for (int column = 0; column <= matrix.classCount(); ++column) {
            if (row != column && matrix.at(row, column) > most) {
                most = matrix.at(row, column);
                actual = row;
                predicted = column;
            }
        }
    }
}

EvaluationTopic::EvaluationTopic(Lesson &lesson) : Topic(lesson), m_seen(lesson.content()) {
    connect(&lesson, &Lesson::replaced, this, [this] {
        // A test file belongs to the table that it was chosen for.
        if (m_plan.method == TestMethod::TestFile) {
            m_plan = {};
        }
        m_plan.file = {};
        m_state = State::Due;
    });
}

bool EvaluationTopic::needsEncoding() const {
    return m_run.error<EncodingError>().has_value();
}

void EvaluationTopic::setPlan(const TestPlan &plan) {
    m_plan = plan;
    m_state = State::Due;
    invalidate();
}

QList<Panel> EvaluationTopic::panels() const {
    return review() ? evaluationPanels(review()->evaluation, player()) : QList<Panel>();
}

std::optional<handout::Chart> EvaluationTopic::answerChart() const {
    return review() ? std::optional(accuracyChart(review()->evaluation)) : std::nullopt;
}

QMap<QString, QString> EvaluationTopic::options() const {
    if (m_plan.method == TestMethod::Folds) {
        return {{"folds", QString::number(m_plan.folds)}, {"seed", QString::number(m_plan.seed)}};
    }
    return m_plan.method == TestMethod::TestFile
               ? QMap<QString, QString>{{"test", m_plan.file.source},
                                        {"encoding", m_plan.file.options.encoding}}
               : QMap<QString, QString>();
}

void EvaluationTopic::setOptions(const QMap<QString, QString> &options) {
    TestPlan plan;
    if (options.contains("folds")) {
        plan = {TestMethod::Folds, options["folds"].toInt(), options.value("seed", "1").toUInt()};
    } else if (options.contains("test")) {
        plan = {.method = TestMethod::TestFile,
                .file = Origin{.source = options["test"],
                               .options = ReadOptions{.encoding = options["encoding"]}}};
    }
    if (options != this->options()) {
        setPlan(plan);
    }
}

void EvaluationTopic::cancel() {
    if (m_state == State::Running) {
        m_run.cancel();
        m_state = State::Cancelled;
        announce();
    }
}

void EvaluationTopic::solve(Change) {
    const LessonContent before = std::exchange(m_seen, lesson().content());
    // With nothing changed at all, the lesson is being told in another language.
    if (m_state == State::Done && before != m_seen && before.table == m_seen.table &&
        before.settings == m_seen.settings && before.network.arcs == m_seen.network.arcs &&
        before.network.own.has_value() == m_seen.network.own.has_value()) {
        announce();
        return;
    }

    m_run.cancel();
    m_state =
        m_plan.method == TestMethod::TestFile && m_plan.file.source.isEmpty() ? State::Due : State::Running;
    if (m_state == State::Running) {
        m_run.start(
            isQuick() ? TaskLength::Short : TaskLength::Long,
            [content = m_seen, counts = lesson().counts(), plan = m_plan](const Progress &progress) {
                return Review(evaluate(content, counts, plan, progress));
            },
            [this] {
                m_state = review() ? State::Done : State::Failed;
                announce();
            });
    }
    if (m_state == State::Due || m_state == State::Running) {
        announce();
    }
}

bool EvaluationTopic::isQuick() const {
    constexpr qint64 mostFactors = 20'000;
    const Counts &counts = lesson().counts();
    qint64 factorsPerRow = lesson().table().columnCount();
    for (const WordCounts &text : counts.texts) {
        factorsPerRow += text.vocabulary().size();
    }
    return m_plan.method != TestMethod::TestFile &&
           lesson().table().rowCount() * factorsPerRow * counts.classes.size() <= mostFactors;
}

QString EvaluationTopic::status() const {
    switch (m_state) {
    case State::Running:
        return Tr::tr("Testing…");
    case State::Cancelled:
        return Tr::tr("The test was cancelled.");
    case State::Failed:
        return problem();
    default:
        return Tr::tr("Choose a test file: a table with the same column names, the class among them.");
    }
}

void EvaluationTopic::announce() {
    Solution solution = review() ? evaluationSolution(review()->evaluation) : Solution{.advice = status()};
    if (review()) {
        solution.presented = [done = review(), measures = solution.steps] {
            return presentedEvaluation(done->evaluation, measures);
        };
    }
    setSolution(solution);
}

} // namespace bayesboard
