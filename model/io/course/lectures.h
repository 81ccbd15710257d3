#pragma once

#include "model/lesson/lecture.h"

namespace bayesboard {

// The scenes of each lecture of the course, in the language in use.

QList<Scene> probabilityScenes();
QList<Scene> naiveBayesScenes();
QList<Scene> beyondCountsScenes();
QList<Scene> evaluationScenes();
QList<Scene> networkScenes();
QList<Scene> inferenceScenes();

} // namespace bayesboard
