#pragma once

#include "model/explain/slides/slide.h"
#include "model/explain/solution/topic.h"
#include <map>

namespace bayesboard {

/// A copy of a lesson, apart from the window's, with its pages' topics as a room gets them.
class PresentedLesson : public QObject {
    Q_OBJECT

public:
    PresentedLesson() = default;
    /// With the scene's lesson, on its page.
    explicit PresentedLesson(const Scene &scene) { load(scene.lesson.value_or(LessonContent()), scene); }

    Lesson &lesson() { return m_lesson; }
    const Lesson &lesson() const { return m_lesson; }
    /// On the scene's page, with its options.
    void load(const LessonContent &content, const Scene &scene);
    const QString &page() const { return m_page; }
    void setPage(const QString &page);
    /// Of that page. Each keeps its step while another page shows.
    Topic &topic() const { return *m_topics.at(m_page); }
    /// The current step.
    Slide slide() const;

signals:
    /// The solution, and not just the step.
    void solved();

private:
    Lesson m_lesson;
    std::map<QString, std::unique_ptr<Topic>> m_topics;
    QString m_page;
};

} // namespace bayesboard
