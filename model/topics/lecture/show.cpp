#include "model/topics/lecture/show.h"

#include "model/base/tr.h"
#include "model/explain/slides/before_after.h"
#include "model/explain/slides/table_panels.h"
#include "model/explain/slides/typed_text.h"
#include "model/lesson/case_edits.h"
#include <QCoreApplication>

namespace bayesboard {

Show::Show(const Lecture &lecture, const Place &start, const std::optional<CountedTable> &counted,
           bool isAsking)
    : m_prepared(lecture), m_edited(lecture), m_counted(counted), m_isAsking(isAsking) {
    connect(&m_now, &PresentedLesson::solved, this, &Show::followSolution);
    goTo(start);
}

Show::Place Show::place() const {
    return {m_scene, m_now.page(), topic().player().name(), topic().player().withheld(), m_isGuessing};
}

Slide Show::slide() const {
    Slide slide{.title = scene().title, .text = typedBlocks(scene().text)};
    QStringList position;
    if (sceneCount() > 1) {
        position << Tr::tr("Scene %1 of %2").arg(m_scene + 1).arg(sceneCount());
    }
    if (scene().lesson) {
        const StepPlayer &player = topic().player();
        slide = m_isGuessing ? guessSlide() : m_now.slide();
        slide.heading = scene().title;
        if (PresentedLesson *earlier = m_isGuessing ? nullptr : before();
            earlier && earlier->topic().player().goTo(player.name())) {
            addBefore(slide, earlier->slide());
        }
        if (const QString caption = choiceAt(player.index()).caption;
            !caption.isEmpty() && !slide.isQuestion) {
            slide.sentence = {{caption}};
        }
        if (const QList<int> steps = shownSteps(); steps.contains(player.index()) && !m_isGuessing) {
            position << Tr::tr("Step %1 of %2").arg(steps.indexOf(player.index()) + 1).arg(steps.size());
        }
    }
    //: %1 is the step's position, such as "Step 3 of 12"
    slide.position =
        m_isAsking ? Tr::tr("%1, asking first").arg(position.join("  ·  ")) : position.join("  ·  ");
    return slide;
}

std::unique_ptr<Show> Show::twin() const {
    auto other = std::make_unique<Show>(m_prepared, Place{m_scene}, m_counted, m_isAsking);
    other->lesson().expect({m_now.lesson().table(), m_now.lesson().counts()});
    other->lesson().attempt(edits::replaceContent({}, m_now.lesson().content()));
    other->m_edited = m_edited;

    other->m_showsAll = m_showsAll;
    other->goTo(place());
    return other;
}

void Show::wait() {
    lesson().finishCounting();
    topic().wait();
    if (PresentedLesson *earlier = before()) {
        earlier->topic().wait();
    }
    // Some topics announce their results through the event loop.
    QCoreApplication::sendPostedEvents(&topic());
}

bool Show::next() {
    // The scene's steps are still to come, and the click must not pass them by.
    if (m_onSolved && topic().isSolving()) {
        return true;
    }
    StepPlayer &player = topic().player();
    const QList<int> steps = shownSteps();
    if (std::exchange(m_isGuessing, false)) {
        emit changed();
    } else if (player.withheld() > 0) {
        player.next();
        emit changed();
    } else if (const auto later = std::ranges::upper_bound(steps, player.index()); later != steps.end()) {
        arriveAt(*later);
    } else if (m_scene + 1 < sceneCount()) {
        goTo({m_scene + 1});
    } else {
        return false;
    }
    return true;
}

bool Show::back() {
    const QList<int> steps = shownSteps();
    if (const auto here = std::ranges::lower_bound(steps, topic().player().index()); here != steps.begin()) {
        m_isGuessing = false;
        arriveAt(*std::prev(here), 0);
    } else if (!m_isGuessing && scene().startsWithGuess && before()) {
        goTo({m_scene});
    } else if (m_scene > 0) {
        enter(m_scene - 1);
        goToEnd();
    } else {
        return false;
    }
    return true;
}

void Show::goTo(const Place &place) {
    enter(place.scene);
    m_now.setPage(place.page.isEmpty() ? scene().page : place.page);
    m_isGuessing =
        place.isGuessing.value_or(place.step.kind.isEmpty() && scene().startsWithGuess) && before();
    m_onSolved = [this, place] {
        if (topic().player().goTo(place.step)) {
            arriveAt(topic().player().index(), place.withheld);
        } else {
            arriveAt(shownSteps().value(0));
        }
    };
    followSolution();
}

void Show::goToEnd() {
    m_isGuessing = false;
    m_onSolved = [this] {
        const QList<int> steps = shownSteps();
        arriveAt(steps.value(steps.size() - 1), 0);
    };
    followSolution();
}

void Show::showPage(const QString &page) {
    if (scene().lesson && page != m_now.page()) {
        m_left[m_now.page()] = place();
        goTo(m_left.value(page, {.scene = m_scene, .page = page, .isGuessing = false}));
    }
}

void Show::setAsking(bool asking) {
    m_isAsking = asking;
    arriveAt(topic().player().index(),
             asking && topic().player().index() == shownSteps().value(0) ? std::nullopt : std::optional(0));
}

void Show::setShowsAll(bool shows) {
    m_showsAll = shows;
    emit changed();
}

Lecture Show::edited() const {
    Lecture lecture = m_edited;
    if (m_scene >= 0 && scene().lesson) {
        lecture.scenes[m_scene].lesson = m_now.lesson().latest();
    }
    return lecture;
}

void Show::putSceneBack() {
    if (const std::optional<LessonContent> &prepared = scene().lesson) {
        lesson().attempt(edits::replaceContent(Tr::tr("Put the scene back"), *prepared));
    }
}

QList<int> Show::shownSteps() const {
    const QList<LazyStep> &steps = topic().player().solution().steps;
    const QList<StepName> &names = topic().player().names();
    const bool isOwnPage = m_now.page() == scene().page;
    QList<int> shown;
    for (int index = 0; scene().lesson && index < steps.size(); ++index) {
        if (m_showsAll || (isOwnPage ? scene().steps.value(names[index]).isShown : std::nullopt)
                              .value_or(!steps[index].isExtra)) {
            shown << index;
        }
    }
    return shown;
}

StepChoice Show::choiceAt(int index) const {
    return m_now.page() == scene().page ? scene().steps.value(topic().player().names().value(index))
                                        : StepChoice();
}

void Show::enter(int scene) {
    if (scene == m_scene) {
        return;
    }
    m_edited = edited();
    m_scene = scene;
    m_left.clear();
    m_before.reset();
    m_seen = m_edited.scenes.at(scene).lesson.value_or(LessonContent());
    if (m_counted) {
        lesson().expect(*m_counted);
    }
    m_now.load(m_seen, this->scene());
    m_counted = {lesson().table(), lesson().counts()};
}

void Show::arriveAt(int index, std::optional<int> withheld) {
    StepPlayer &player = topic().player();
    const QList<StepName> ahead = player.names().mid(index + 1);
    player.setAsking(m_isAsking || std::ranges::any_of(ahead, [this](const StepName &name) {
                         return scene().steps.value(name).asksFirst;
                     }));
    player.goTo(index);
    if (withheld) {
        player.withhold(*withheld);
    } else if (m_isAsking || choiceAt(index).asksFirst) {
        player.withhold();
    }
    emit changed();
}

void Show::followSolution() {
    if (std::exchange(m_seen, lesson().content()) != m_seen) {
        m_isGuessing = m_isAsking && isSceneEdited();
    }
    if (m_onSolved && topic().player().stepCount() > 0) {
        std::exchange(m_onSolved, {})();
    } else {
        emit changed();
    }
}

PresentedLesson *Show::before() const {
    const std::optional<LessonContent> &prepared = scene().lesson;
    const LessonContent *earlier = prepared && isSceneEdited() ? &*prepared
                                   : scene().showsBefore       ? m_prepared.lessonBefore(m_scene)
                                                               : nullptr;
    if (!earlier || !prepared) {
        return nullptr;
    }
    if (!m_before || m_before->lesson().content() != *earlier) {
        m_before = std::make_unique<PresentedLesson>();
        if (m_counted) {
            m_before->lesson().expect(*m_counted);
        }
        m_before->load(*earlier, scene());
        connect(m_before.get(), &PresentedLesson::solved, this, &Show::changed);
    }
    if (m_before->page() != m_now.page()) {
        m_before->setPage(m_now.page());
    }
    return m_before.get();
}

Slide Show::guessSlide() const {
    Slide slide{.title = Tr::tr("Guess first"),
                .sentence = {{Tr::tr("What will this change do to the answer?")}},
                .isQuestion = true};
    const PresentedLesson *earlier = before();
    if (const std::optional<handout::Chart> answer =
            earlier ? earlier->topic().answerChart() : std::nullopt) {
        slide.panels << chartPanel(guessChart(*answer));
    }
    if (earlier) {
        slide.text = changesBetween(earlier->lesson().content(), m_now.lesson().content());
    }
    return slide;
}

} // namespace bayesboard
