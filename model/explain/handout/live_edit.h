#pragma once

#include "model/lesson/edit.h"
#include <QStringList>

namespace bayesboard {

/// What a click on a part of a slide offers to change.
struct LiveEdit {
    /// What it is about: "Sore, row 4".
    QString name;
    QString text;
    /// Those to choose from. An empty one is unknown.
    QStringList values;
    /// Whether any other may be typed.
    bool takesTyping = true;
    std::function<Edit(const QString &text)> set;
};

/// Made when it is clicked. Empty for a part that cannot be changed.
using LiveEditor = std::function<LiveEdit()>;

} // namespace bayesboard
