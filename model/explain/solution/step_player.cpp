#include "model/explain/solution/step_player.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace bayesboard {
namespace {

/// Long enough to read it aloud.
std::chrono::milliseconds readingTime(const Sentence &sentence) {
    return std::chrono::milliseconds(1000 + 25 * plainText(sentence).size());
}

} // namespace

StepPlayer::StepPlayer(Lesson &lesson) : m_lesson(lesson) {
    connect(&m_timer, &QTimer::timeout, this, &StepPlayer::playOn);
}

void StepPlayer::setSolution(Solution solution, Change change) {
    m_solution = std::move(solution);
    if (m_isPresenting && m_solution.presented) {
        m_solution.steps = m_solution.presented();
    }
    m_names = namesOf(m_solution.steps);
    if (change == Change::Replaced) {
        forgetPlace();
    }
    const int withheld = m_withheld;
    show(indexOfPlace());
    if (change == Change::Edited) {
        m_withheld = std::min(withheld, static_cast<int>(m_step.blanks.size()));
    }
    if (change == Change::Replaced || atEnd()) {
        setPlaying(false);
    }
    emit lessonChanged(change);
}

bool StepPlayer::hasReached(const QString &kind, const QString &subject) const {
    const QList<LazyStep> &steps = m_solution.steps;
    const auto place =
        std::ranges::find_if(steps,
                             [&](const LazyStep &step) {
                                 return step.kind == kind && (subject.isEmpty() || step.subject == subject);
                             }) -
        steps.begin();
    return !m_concealed && place < stepCount() && (m_index > place || (m_index == place && m_withheld == 0));
}

Board StepPlayer::board() const {
    const Board whole = m_step.sharedBoard ? m_step.sharedBoard(false) : m_step.board;
    return m_withheld == 0 ? whole : withBlanks(whole, m_step.blanks.last(m_withheld));
}

Sentence StepPlayer::sentence() const {
    if (stepCount() == 0) {
        return {{m_solution.advice}};
    }
    return m_withheld == 0 ? m_step.sentence : m_step.blanks[m_step.blanks.size() - m_withheld].prompt;
}

void StepPlayer::goTo(int index) {
    setPlaying(false);
    if (stepCount() > 0 && (std::clamp(index, 0, stepCount() - 1) != m_index || m_withheld > 0)) {
        show(std::clamp(index, 0, stepCount() - 1));
        emit stepped();
    }
}

bool StepPlayer::goTo(const StepName &name) {

    for (StepName tried = name; tried.turn >= 0; --tried.turn) {
        if (m_names.contains(tried)) {
            goTo(static_cast<int>(m_names.indexOf(tried)));
            return true;
        }
    }
    return false;
}

void StepPlayer::next() {
    setPlaying(false);
    if (!atEnd()) {
        advance();
        emit stepped();
    }
}

void StepPlayer::setAsking(bool asking) {
    if (std::exchange(m_asking, asking) != asking) {
        emit stepped();
    }
}

void StepPlayer::withhold(int answers) {
    m_withheld = std::min(answers, static_cast<int>(m_step.blanks.size()));
    emit stepped();
}

void StepPlayer::setConcealed(bool concealed) {
    if (std::exchange(m_concealed, concealed) != concealed) {
        emit stepped();
    }
}

void StepPlayer::setPlaying(bool playing) {
    if (playing == isPlaying() || (playing && stepCount() == 0)) {
        return;
    }
    if (playing) {
        if (atEnd()) {
            goTo(0);
        }
        m_timer.start(readingTime(sentence()));
    } else {
        m_timer.stop();
    }
    emit playingChanged(playing);
}

void StepPlayer::hover(const std::optional<RowCondition> &source) {
    if (std::exchange(m_hovered, source) != source) {
        emit pointedChanged();
    }
}

void StepPlayer::trace(const QStringList &keys) {
    if (std::exchange(m_traced, keys) != keys) {
        emit pointedChanged();
    }
}

void StepPlayer::focus(const std::optional<RowCondition> &source) {
    // A key pressed after the mouse came to rest takes over from it.
    const std::optional<RowCondition> before = pointed();
    m_focused = source;
    if (source) {
        m_hovered.reset();
    }
    if (pointed() != before) {
        emit pointedChanged();
    }
}

QList<RowCondition> StepPlayer::lit() const {
    if (const std::optional<RowCondition> source = pointed()) {
        return {*source};
    }
    QList<RowCondition> rows = m_concealed ? QList<RowCondition>() : m_step.litRows;
    if (m_withheld > 0) {
        const QList<Blank> answered = m_step.blanks.first(m_step.blanks.size() - m_withheld);
        rows.removeIf(
            [&](const RowCondition &each) { return std::ranges::count(answered, each, &Blank::rows) == 0; });
    }
    return rows;
}

int StepPlayer::indexOfPlace() const {
    if (!m_place) {
        return m_solution.opensAtLastStep ? stepCount() - 1 : 0;
    }
    const auto distance = [&](int index) {
        const LazyStep &step = m_solution.steps[index];
        const bool isOfSubject = !step.subject.isEmpty() && step.subject == m_place->subject;
        return std::tuple(step.kind != m_place->kind, !isOfSubject, std::abs(index - m_index));
    };
    int nearest = 0;
    for (int index = 1; index < stepCount(); ++index) {
        nearest = distance(index) < distance(nearest) ? index : nearest;
    }
    return nearest;
}

void StepPlayer::show(int index) {
    m_hovered.reset();
    m_focused.reset();
    m_traced.clear();
    m_withheld = 0;
    m_step = {};
    if (stepCount() > 0) {
        const LazyStep &step = m_solution.steps.at(index);
        m_index = index;
        m_place = Place{step.kind, step.subject};
        m_step = step.make();
    }
}

void StepPlayer::advance() {
    constexpr int mostAskedOneByOne = 4;
    if (m_withheld > 0) {
        m_withheld = m_withheld > mostAskedOneByOne ? 0 : m_withheld - 1;
        return;
    }
    show(m_index + 1);
}

void StepPlayer::playOn() {
    advance();
    if (atEnd()) {
        setPlaying(false);
    } else {
        m_timer.start(readingTime(sentence()));
    }
    emit stepped();
}

QList<Definition> termsOfStep(const StepPlayer &player) {
    const QList<Definition> used = termsIn(player.solution().steps.value(player.index()).title + ' ' +
                                           plainText(player.sentence()) + ' ' + plainText(player.board()));
    return used.isEmpty() ? glossary() : used;
}

} // namespace bayesboard
