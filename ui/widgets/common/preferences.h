#pragma once

#include "model/explain/board/bars.h"
#include "model/topics/naive_bayes/likelihoods.h"
#include "ui/widgets/theme/look.h"

#include <QByteArray>
#include <QVariantMap>

namespace bayesboard {

/// What is remembered from one start to the next.
struct Preferences {
    Look look;
    /// Empty to follow the system.
    QString language;
    /// When presenting, each number waits for a click.
    bool askFirst = false;
    NumberStyle numberStyle = NumberStyle::Fractions;
    Scale scoreScale = Scale::Linear;
    QByteArray geometry;
    /// What was open when the window last closed. Empty for the first example.
    QString lastLesson;
    /// Whether the window has ever been closed.
    bool hasRun = false;
    /// The dividers that the user has dragged, by name.
    QVariantMap dividers;

    static Preferences load();
    void save() const;
};

constexpr qreal smallestZoom = 0.75;
constexpr qreal largestZoom = 2.5;

} // namespace bayesboard
