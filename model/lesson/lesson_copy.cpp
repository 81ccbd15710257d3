#include "model/lesson/lesson_copy.h"

namespace bayesboard {

LessonCopy::LessonCopy(Lesson &original) : m_original(original) {
    connect(&original, &Lesson::changed, this, [this] {
        m_isStale = true;
        follow();
    });
}

void LessonCopy::setInUse(bool inUse) {
    m_isInUse = inUse;
    follow();
}

void LessonCopy::follow() {
    if (!m_isInUse || !std::exchange(m_isStale, false)) {
        return;
    }
    if (std::exchange(m_copied, m_original.content()) == m_original.content()) {
        retranslate(); // the language may be what has changed
        return;
    }
    becomeCopyOf(m_original);
}

} // namespace bayesboard
