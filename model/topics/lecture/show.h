#pragma once

#include "model/topics/lecture/presented_lesson.h"

namespace bayesboard {

/// A lecture being given: where it is, and the slide for that. Edits go to a scratch copy of each scene.
class Show : public QObject {
    Q_OBJECT

public:
    struct Place {
        int scene = 0;
        /// Empty for the scene's own.
        QString page;
        /// Without a kind, the first that is shown.
        StepName step = StepName();
        /// The answers that are kept back, or absent for as many as the step asks.
        std::optional<int> withheld;
        /// The room is guessing what a change will do.
        std::optional<bool> isGuessing;

        bool operator==(const Place &) const = default;
    };

    /// The lecture has scenes. `counted` spares the counting of a large table.
    explicit Show(const Lecture &lecture, const Place &start, const std::optional<CountedTable> &counted = {},
                  bool isAsking = false);

    Lesson &lesson() { return m_now.lesson(); }
    Topic &topic() const { return m_now.topic(); }
    /// As it was prepared.
    const Scene &scene() const { return m_prepared.scenes.at(m_scene); }
    int sceneCount() const { return static_cast<int>(m_prepared.scenes.size()); }
    Place place() const;
    Slide slide() const;
    /// Another at the same place and with the same edits, to look ahead in.
    std::unique_ptr<Show> twin() const;
    /// Blocks until any work in the background has ended.
    void wait();

    // Each says whether there was anywhere to go.
    bool next();
    bool back();
    void goTo(const Place &place);
    /// To the last step of the scene that is shown.
    void goToEnd();
    /// Another page of the scene's lesson, with all its steps.
    void showPage(const QString &page);

    /// Every step then asks first, and the room guesses at each edit.
    void setAsking(bool asking);
    bool isAsking() const { return m_isAsking; }
    /// Also the steps that the scene leaves out.
    void setShowsAll(bool shows);
    bool showsAll() const { return m_showsAll; }

    /// With the edits made in front of the class.
    Lecture edited() const;
    bool hasEdits() const { return edited() != m_prepared; }
    bool isSceneEdited() const { return scene().lesson && scene().lesson != m_now.lesson().latest(); }
    /// As an edit, which can be undone.
    void putSceneBack();

signals:
    void changed();

private:
    QList<int> shownSteps() const;
    StepChoice choiceAt(int index) const;
    void enter(int scene);
    void arriveAt(int index, std::optional<int> withheld = {});
    void followSolution();
    /// Null unless a change is on show.
    PresentedLesson *before() const;
    Slide guessSlide() const;

    const Lecture m_prepared;
    Lecture m_edited;
    int m_scene = -1;
    PresentedLesson m_now;
    /// By page, where the scene's other pages were left.
    QMap<QString, Place> m_left;
    /// What the scene's lesson was when the room last saw it.
    LessonContent m_seen = LessonContent();
    std::optional<CountedTable> m_counted;
    mutable std::unique_ptr<PresentedLesson> m_before;
    /// What to do once the steps, which are still being worked out, have come.
    std::function<void()> m_onSolved;
    bool m_isGuessing = false;
    bool m_isAsking = false;
    bool m_showsAll = false;
};

} // namespace bayesboard
