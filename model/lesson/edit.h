#pragma once

#include "model/lesson/lesson_content.h"

#include <functional>

namespace bayesboard {

/// A change to a lesson, and its name in the Undo menu. The change may throw an InputError.
struct Edit {
    QString name;
    std::function<void(LessonContent &)> change;
};

} // namespace bayesboard
