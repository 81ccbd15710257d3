#pragma once

#include "model/lesson/lesson_content.h"

#include <functional>

namespace bayesboard {

/// A gesture that no edit has had yet.
inline int newGesture() {
    static int last = 0;
    return ++last;
}

/// A change to a lesson, and its name in the Undo menu. The change may throw an InputError.
struct Edit {
    QString name;
    std::function<void(LessonContent &)> change;
    /// Edits in a row that share a gesture other than 0, such as one drag, are one undo step.
    int gesture = 0;
};

} // namespace bayesboard
