#pragma once

#include "model/explain/solution/panel.h"
#include "model/explain/solution/step_player.h"

namespace bayesboard {

// The lesson's own numbers on a slide, where a click can change them.

/// The training rows, lit as the step has them: all of them, then only the columns in question, then only the
/// rows. For a lesson without rows, its givenPanel.
Panel rowsPanel(const StepPlayer &player, bool withCase = false);
/// The given numbers of storyOf() the lesson: all of them, then only those that the case is about.
Panel givenPanel(const LessonContent &content);
/// With only as many bars as a room can take in.
Panel chartPanel(handout::Chart chart);

/// Of the whole case.
handout::Chart posteriorChart(const Derivation &derivation);

} // namespace bayesboard
