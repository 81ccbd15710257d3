#pragma once

#include "model/lesson/lesson_content.h"
#include <QMap>
#include <optional>

namespace bayesboard {

/// Names a step of a solution across edits and languages.
struct StepName {
    QString kind;
    QString subject;
    /// Among the steps of this kind and subject.
    int turn = 0;

    bool operator==(const StepName &) const = default;
    bool operator<(const StepName &other) const {
        return std::tie(kind, subject, turn) < std::tie(other.kind, other.subject, other.turn);
    }
};

/// What a teacher has chosen for one step of a scene.
struct StepChoice {
    /// Absent if it is left to the step.
    std::optional<bool> isShown;
    bool asksFirst = false;
    /// In place of the step's own sentence.
    QString caption;

    bool operator==(const StepChoice &) const = default;
};

/// The codes of the pages, as files and --page have them.
inline QStringList pageCodes() {
    return {"probability", "naive-bayes", "what-if", "evaluate", "network"};
}

/// One part of a lecture: a page of a lesson, or a few lines of text.
struct Scene {
    QString title;
    /// Absent for a scene of text.
    std::optional<LessonContent> lesson;
    QString page = "naive-bayes";
    /// What the page's topic has been told beyond the lesson, such as how to test.
    QMap<QString, QString> options;
    QMap<StepName, StepChoice> steps;
    /// The numbers of the lesson before it stay beside its own.
    bool showsBefore = false;
    /// It then opens by asking the room what will change.
    bool startsWithGuess = false;
    QString text;
    /// For the teacher's eyes only.
    QString notes;

    bool operator==(const Scene &) const = default;
};

/// All that a window has open. Without scenes it is just one lesson, the draft.
struct Lecture {
    /// The lesson that is being worked on apart from the scenes.
    LessonContent draft = LessonContent();
    QList<Scene> scenes;
    QString title;

    bool hasScenes() const { return !scenes.isEmpty(); }
    /// That of the nearest scene before this one that has a lesson, or null.
    const LessonContent *lessonBefore(qsizetype scene) const {
        while (--scene >= 0) {
            if (const std::optional<LessonContent> &lesson = scenes[scene].lesson) {
                return &*lesson;
            }
        }
        return nullptr;
    }
    bool operator==(const Lecture &) const = default;
};

} // namespace bayesboard
