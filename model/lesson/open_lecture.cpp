#include "model/lesson/open_lecture.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

namespace bayesboard {

namespace {

/// A scene of text has no lesson, and leaves the draft in the Lesson.
LessonContent &lessonAt(Lecture &lecture, int scene) {
    if (scene != OpenLecture::draft) {
        if (std::optional<LessonContent> &lesson = lecture.scenes[scene].lesson) {
            return *lesson;
        }
    }
    return lecture.draft;
}

} // namespace

/// It holds the version of the lecture that is not open, and the selection on either side.
class OpenLecture::UndoStep : public QUndoCommand {
public:
    UndoStep(OpenLecture &open, const QString &name, Lecture other, int selected)
        : QUndoCommand(name), m_open(open), m_other(std::move(other)), m_before(open.selected()),
          m_after(selected) {}

    void redo() override { m_open.take(std::exchange(m_other, m_open.latest()), m_after); }
    void undo() override { m_open.take(std::exchange(m_other, m_open.latest()), m_before); }

private:
    OpenLecture &m_open;
    Lecture m_other;
    int m_before;
    int m_after;
};

OpenLecture::OpenLecture(Lesson &lesson) : m_lesson(lesson) {
    connect(&lesson, &Lesson::partWanted, this, &OpenLecture::select);
}

Lecture OpenLecture::latest() const {
    Lecture lecture = m_lecture;
    lessonAt(lecture, m_selected) = m_lesson.latest();
    return lecture;
}

void OpenLecture::replace(const Lecture &lecture) {
    m_lecture = lecture;
    m_selected = lecture.hasScenes() ? 0 : draft;
    m_lesson.setPart(m_selected);
    m_lesson.replace(lessonAt(m_lecture, m_selected));
    emit selectionChanged();
    emit changed();
}

void OpenLecture::select(int scene) {
    if (scene != m_selected) {
        take(latest(), scene);
    }
}

void OpenLecture::add(const Scene &scene) {
    Lecture lecture = latest();
    if (lecture.scenes.size() >= limits::scenes) {
        throw InputError(Tr::tr("A lecture may have at most %L1 scenes.").arg(limits::scenes));
    }
    const int place = m_selected == draft ? static_cast<int>(lecture.scenes.size()) : m_selected + 1;
    lecture.scenes.insert(place, scene);
    // The draft stays in hand, so that going on to the next example leaves this scene as it is.
    apply(Tr::tr("Add a scene"), lecture, m_selected == draft && scene.lesson ? draft : place);
}

void OpenLecture::change(int place, const Scene &scene) {
    Lecture lecture = latest();
    lecture.scenes[place] = scene;
    apply(Tr::tr("Change the scene"), lecture, place);
}

void OpenLecture::remove(int place) {
    Lecture lecture = latest();
    lecture.scenes.remove(place);
    apply(Tr::tr("Remove the scene"), lecture, std::min(place, static_cast<int>(lecture.scenes.size()) - 1));
}

void OpenLecture::move(int from, int to) {
    Lecture lecture = latest();
    lecture.scenes.move(from, to);
    apply(Tr::tr("Move the scene"), lecture, to);
}

void OpenLecture::setTitle(const QString &title) {
    Lecture lecture = latest();
    lecture.title = title.simplified();
    apply(Tr::tr("Name the lecture"), lecture, m_selected);
}

void OpenLecture::replaceDraft(const LessonContent &content) {
    Lecture lecture = latest();
    lecture.draft = content;
    select(draft);
    apply(Tr::tr("Start another draft"), lecture, draft);
}

void OpenLecture::apply(const QString &name, const Lecture &lecture, int selected) {
    if (lecture != latest()) {
        m_lesson.undoStack().push(new UndoStep(*this, name, lecture, selected));
    }
}

void OpenLecture::take(Lecture lecture, int selected) {
    m_lecture = std::move(lecture);
    const bool isOther = std::exchange(m_selected, selected) != selected;
    const LessonContent content = lessonAt(m_lecture, selected);
    m_lesson.setPart(selected);
    const bool turns = content != m_lesson.latest();
    if (turns) {
        m_lesson.turnTo(content);
    }
    if (isOther || turns) {
        emit selectionChanged();
    }
    emit changed();
}

} // namespace bayesboard
