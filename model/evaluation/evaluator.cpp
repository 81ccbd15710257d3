#include "model/evaluation/evaluator.h"

#include "model/core/tr.h"

#include <QtConcurrentRun>

namespace bayesboard {

Review::Review(Evaluation result) : evaluation(std::move(result)) {
    const Confusion &matrix = evaluation.confusion;
    int most = 0;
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

Evaluator::Evaluator(Lesson &lesson, QObject *parent)
    : QObject(parent), m_lesson(lesson), m_seen(lesson.content()) {
    connect(&lesson, &Lesson::replaced, this, [this] {
        // A test file belongs to the table that it was chosen for.
        if (m_plan.method == TestMethod::TestFile) {
            m_plan = {};
        }
        m_plan.file = {};
    });
    connect(&lesson, &Lesson::changed, this, &Evaluator::followLesson);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Evaluator::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Evaluator::collect);
}

Evaluator::~Evaluator() {
    m_watcher.cancel();
}

void Evaluator::setPlan(const TestPlan &plan) {
    m_plan = plan;
    discard(State::Due);
}

void Evaluator::runIfDue() {
    if (m_state != State::Due || (m_plan.method == TestMethod::TestFile && m_plan.file.source.isEmpty())) {
        return;
    }
    if (isQuick()) {
        end(run(m_lesson.content(), m_lesson.counts(), m_plan, {}));
        return;
    }
    m_state = State::Running;
    m_watcher.setFuture(QtConcurrent::run(
        [content = m_lesson.content(), counts = m_lesson.counts(), plan = m_plan](QPromise<Ending> &promise) {
            promise.setProgressRange(0, 100);
            promise.addResult(run(content, counts, plan, [&](double fraction) {
                promise.setProgressValue(static_cast<int>(100 * fraction));
                return !promise.isCanceled();
            }));
        }));
    emit changed();
}

void Evaluator::cancel() {
    if (m_state == State::Running) {
        discard(State::Cancelled);
    }
}

void Evaluator::await() {
    if (m_state == State::Running) {
        m_watcher.waitForFinished();
        collect();
    }
}

Evaluator::Ending Evaluator::run(const LessonContent &content, const Counts &counts, const TestPlan &plan,
                                 const Progress &progress) {
    try {
        return {std::make_shared<Review>(evaluate(content, counts, plan, progress))};
    } catch (const Cancelled &) {
        return {};
    } catch (const EncodingError &error) {
        return {nullptr, error.message(), true};
    } catch (const InputError &error) {
        return {nullptr, error.message()};
    } catch (const std::bad_alloc &) {
        return {nullptr, Tr::tr("There is not enough memory to test this table.")};
    }
}

/// A progress bar for a few milliseconds would only flicker.
bool Evaluator::isQuick() const {
    constexpr qint64 mostFactors = 20'000;
    const Counts &counts = m_lesson.counts();
    qint64 factorsPerRow = m_lesson.table().columnCount();
    for (const WordCounts &text : counts.texts) {
        factorsPerRow += text.vocabulary().size();
    }
    return m_plan.method != TestMethod::TestFile &&
           m_lesson.table().rowCount() * factorsPerRow * counts.classes.size() <= mostFactors;
}

void Evaluator::followLesson() {
    const LessonContent before = std::exchange(m_seen, m_lesson.content());
    // With nothing changed at all, the lesson was opened anew or is being told in another language.
    if (before == m_seen || before.table != m_seen.table || before.settings != m_seen.settings ||
        (m_review && m_review->evaluation.plan.method != m_plan.method) || m_state != State::Done) {
        discard(State::Due);
    }
}

void Evaluator::discard(State next) {
    m_watcher.cancel();
    m_state = next;
    m_review.reset();
    m_needsEncoding = false;
    emit changed();
}

void Evaluator::collect() {
    if (m_state == State::Running && m_watcher.future().isFinished()) {
        end(m_watcher.future().takeResult());
    }
}

void Evaluator::end(const Ending &ending) {
    m_state = ending.review ? State::Done : State::Failed;
    m_review = ending.review;
    m_problem = ending.problem;
    m_needsEncoding = ending.needsEncoding;
    emit changed();
}

} // namespace bayesboard
