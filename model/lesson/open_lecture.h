#pragma once

#include "model/lesson/lecture.h"
#include "model/lesson/lesson.h"

namespace bayesboard {

/// The scenes of the open document. The Lesson holds the selected scene's lesson, or the draft, and its undo
/// stack has the steps of them all.
class OpenLecture : public QObject {
    Q_OBJECT

public:
    /// In place of a scene's number.
    static constexpr int draft = -1;

    explicit OpenLecture(Lesson &lesson);

    Lesson &lesson() const { return m_lesson; }
    /// With every edit made so far.
    Lecture latest() const;
    bool hasScenes() const { return m_lecture.hasScenes(); }
    const QString &title() const { return m_lecture.title; }
    int selected() const { return m_selected; }
    /// Null for the draft. Its lesson may be behind the edits.
    const Scene *selectedScene() const {
        return m_selected == draft ? nullptr : &m_lecture.scenes.at(m_selected);
    }

    /// Starts on another document at its first scene, forgetting the undo steps.
    void replace(const Lecture &lecture);
    void select(int scene);

    // Each is one undo step.
    /// After the selected scene, and then selected; or from the draft, at the end. Throws an InputError past
    /// the limit.
    void add(const Scene &scene);
    void change(int place, const Scene &scene);
    void remove(int place);
    void move(int from, int to);
    void setTitle(const QString &title);
    void replaceDraft(const LessonContent &content);
    void apply(const QString &name, const Lecture &lecture, int selected);

signals:
    /// The scenes or the selection. An edit of the lesson is the Lesson's to announce.
    void changed();
    /// Another scene, or the draft, is now in the Lesson.
    void selectionChanged();

private:
    class UndoStep;

    void take(Lecture lecture, int selected);

    Lesson &m_lesson;
    Lecture m_lecture;
    int m_selected = draft;
};

} // namespace bayesboard
