#include "model/explain/solution/topic.h"

namespace bayesboard {

Topic::Topic(Lesson &lesson) : m_player(lesson) {
    connect(&lesson, &Lesson::replaced, this, [this] { m_change = Change::Replaced; });
    connect(&lesson, &Lesson::changed, this, &Topic::invalidate);
}

void Topic::setUse(Use use) {
    m_use = use;
    m_player.setPlaying(false);
    if (m_isStale) {
        m_practice.setActive(false);
        invalidate();
    }
    m_practice.setActive(use == Use::Practising);
}

void Topic::setSolution(Solution solution) {
    m_player.setSolution(std::move(solution), std::exchange(m_change, Change::Edited));
}

void Topic::invalidate() {
    m_isStale = m_use == Use::None;
    if (!m_isStale) {
        solve(m_change);
    }
}

} // namespace bayesboard
