#include "model/topics/lecture/presented_lesson.h"

#include "model/base/tr.h"
#include "model/explain/slides/folding.h"
#include "model/topics/lecture/topic_list.h"

namespace bayesboard {

void PresentedLesson::load(const LessonContent &content, const Scene &scene) {
    const QSignalBlocker quiet(this);
    m_topics.clear();
    m_lesson.replace(content);
    m_topics[m_page = scene.page] = makeTopic(scene.page, m_lesson);
    topic().setOptions(scene.options);
    setPage(scene.page);
}

void PresentedLesson::setPage(const QString &page) {
    const QSignalBlocker quiet(this);
    topic().setUse(Topic::Use::None);
    m_page = page;
    if (!m_topics.contains(page)) {
        m_topics[page] = makeTopic(page, m_lesson);
    }
    connect(&topic().player(), &StepPlayer::lessonChanged, this, &PresentedLesson::solved,
            Qt::UniqueConnection);
    connect(&topic(), &Topic::panelsChanged, this, &PresentedLesson::solved, Qt::UniqueConnection);
    topic().player().setPresenting();
    topic().setUse(Topic::Use::Showing);
}

Slide PresentedLesson::slide() const {
    const StepPlayer &player = topic().player();
    if (player.stepCount() == 0) {
        return {.title = Tr::tr("Nothing to work out yet"), .sentence = player.sentence()};
    }
    return {.title = player.titleAt(player.index()),
            .sentence = player.sentence(),
            .isQuestion = player.withheld() > 0,
            .board = forRoom(player.board()),
            .panels = topic().panels()};
}

} // namespace bayesboard
