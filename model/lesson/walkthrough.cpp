#include "model/lesson/walkthrough.h"

#include "model/working/board_contents.h"
#include "model/working/outline.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace bayesboard {
namespace {

/// Long enough to read the step's sentence aloud.
std::chrono::milliseconds readingTime(const Step &step) {
    return std::chrono::milliseconds(1000 + 25 * plainText(step.sentence).size());
}

} // namespace

Walkthrough::Walkthrough(Lesson &lesson, QObject *parent) : QObject(parent), m_lesson(lesson) {
    connect(&lesson, &Lesson::replaced, this, [this] {
        m_kind = StepKind::Decision;
        m_replaced = true;
    });
    connect(&lesson, &Lesson::changed, this, &Walkthrough::followEdit);
    connect(&m_player, &QTimer::timeout, this, &Walkthrough::playOn);
    followEdit();
}

int Walkthrough::stepCount() const {
    return bayesboard::stepCount(m_lesson.derivation());
}

bool Walkthrough::hasReached(StepKind kind) const {
    return stepCount() > 0 && (m_kind > kind || (m_kind == kind && m_withheld.isEmpty()));
}

Board Walkthrough::board() const {
    Board shown = boardAt(m_lesson.derivation(), m_index);
    veil(shown, m_lesson.derivation(), m_withheld);
    return shown;
}

Sentence Walkthrough::sentence() const {
    return m_withheld.isEmpty() ? m_step.sentence : ask(m_lesson.derivation(), m_withheld.first());
}

Standings Walkthrough::standings(StepKind workedOutAt) const {
    // A running score would answer the room's question before it is put.
    return standingsAt(m_lesson.derivation(), m_asking && !hasReached(workedOutAt) ? 0 : m_index);
}

void Walkthrough::goTo(int index) {
    setPlaying(false);
    if (stepCount() > 0 && (std::clamp(index, 0, stepCount() - 1) != m_index || !m_withheld.isEmpty())) {
        show(std::clamp(index, 0, stepCount() - 1));
        emit stepped();
    }
}

void Walkthrough::next() {
    setPlaying(false);
    if (!atEnd()) {
        advance();
        emit stepped();
    }
}

void Walkthrough::setAsking(bool asking) {
    if (std::exchange(m_asking, asking) != asking) {
        m_withheld.clear();
        emit stepped();
    }
}

void Walkthrough::setPlaying(bool playing) {
    if (playing == isPlaying() || (playing && stepCount() == 0)) {
        return;
    }
    if (playing) {
        if (atEnd()) {
            goTo(0);
        }
        m_player.start(readingTime(m_step));
    } else {
        m_player.stop();
    }
    emit playingChanged(playing);
}

void Walkthrough::hover(const std::optional<Source> &source) {
    if (std::exchange(m_hovered, source) != source) {
        emit pointedChanged();
    }
}

void Walkthrough::focus(const std::optional<Source> &source) {
    // A key pressed after the mouse came to rest takes over from it.
    const std::optional<Source> before = pointed();
    m_focused = source;
    if (source) {
        m_hovered.reset();
    }
    if (pointed() != before) {
        emit pointedChanged();
    }
}

QList<Source> Walkthrough::lit() const {
    const std::optional<Source> source = pointed();
    return source ? QList<Source>{*source}
                  : m_step.sources.first(std::max<qsizetype>(0, m_step.sources.size() - m_withheld.size()));
}

void Walkthrough::followEdit() {
    const Derivation &derivation = m_lesson.derivation();
    int index = stepIndex(derivation, m_kind);
    if (m_kind == StepKind::Factor) {
        const auto same = std::ranges::find(derivation.evidence, m_factorName, &Evidence::columnName);
        index = same == derivation.evidence.end()
                    ? std::min(m_index, stepIndex(derivation, StepKind::Product) - 1)
                    : stepOfEvidence(derivation, static_cast<int>(same - derivation.evidence.begin()));
    }
    const qsizetype withheld = m_replaced ? 0 : m_withheld.size();
    show(index);
    if (withheld > 0 && stepCount() > 0) {
        const QList<Question> questions = questionsAt(derivation, m_index);
        m_withheld = questions.last(std::min(withheld, questions.size()));
    }
    if (m_replaced || atEnd()) {
        setPlaying(false);
    }
    emit lessonChanged(std::exchange(m_replaced, false) ? Change::Replaced : Change::Edited);
}

void Walkthrough::show(int index) {
    m_hovered.reset();
    m_focused.reset();
    m_withheld.clear();
    if (stepCount() == 0) {
        m_step = {};
        return;
    }
    const Derivation &derivation = m_lesson.derivation();
    m_index = index;
    m_step = stepAt(derivation, index);
    m_kind = m_step.kind;
    if (m_kind == StepKind::Factor) {
        m_factorName = derivation.evidence[evidenceAt(derivation, index).first].columnName;
    }
}

void Walkthrough::advance() {
    constexpr qsizetype mostAskedOneByOne = 4;
    if (!m_withheld.isEmpty()) {
        m_withheld.remove(0, m_withheld.size() > mostAskedOneByOne ? m_withheld.size() : 1);
        return;
    }
    show(m_index + 1);
    if (m_asking) {
        m_withheld = questionsAt(m_lesson.derivation(), m_index);
    }
}

void Walkthrough::playOn() {
    advance();
    if (atEnd()) {
        setPlaying(false);
    } else {
        m_player.start(readingTime(m_step));
    }
    emit stepped();
}

} // namespace bayesboard
